from pathlib import Path
from typing import Annotated, Any, Literal

from datastore.files.result_table import ResultTable
from datastore.models.rates.imported import store
from datastore.pipeline.projections.importing import import_projections
from datastore.reports import projections as listing
from engine.errors import BadInputError
from tui.cli.library import user_library
from tui.cli.options import WHOLE
from tui.cli.output import TABLES, Output, notice


def command(
    action: Literal["list", "import", "remove"] = "list",
    name: str | None = None,
    /,
    *files: Path,
    vs: Literal["L", "R", "l", "r"] | None = None,
    role: Literal["starter", "reliever"] | None = None,
    season: Annotated[int | None, WHOLE] = None,
    replace: bool = False,
    output: Output = TABLES,
) -> None:
    """List, import and remove your own projections, for use as --model NAME.

    Args:
        action: import adds files to NAME, making it if need be.
        name: Letters, digits, hyphens and underscores.
        files: ZiPS or Steamer CSV exports, or made-up players in the same columns.
        vs: The files are splits, against this hand.
        role: The files project pitchers in this role.
        season: Whose players to match names with first. Default: the newest with enough games.
        replace: Let the files change lines that NAME already has.
    """
    if action == "list":
        table = listing.contents()
        if not table.rows:
            notice("Nothing is imported yet; try `benchcoach projections import NAME FILE`.")
        output.show(_records(table), [table] if table.rows else [])
    elif name is None:
        raise BadInputError(f"say which projections: benchcoach projections {action} NAME")
    elif action == "remove":
        store.remove(name)
        notice(f"Removed {name}")
    else:
        library, name = user_library(), store.checked_name(name)
        matched = import_projections(
            library,
            name,
            files,
            year=library.default_year() if season is None else season,
            against=(vs or "").upper(),
            usage=role or "",
            replace=replace,
        )
        doubts = listing.doubts(matched)
        notice(f"Lines imported: {len(matched.lines):,}. Play with them by --model {name}")
        output.show(
            {"name": name, "lines": len(matched.lines)} | {d.name: _records(d) for d in doubts},
            [table for table in doubts if table.rows],
        )


def _records(table: ResultTable) -> list[dict[str, Any]]:
    return [dict(zip(map(str.lower, table.columns), row, strict=True)) for row in table.rows]
