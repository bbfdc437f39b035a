from pathlib import Path
from typing import Literal

from datastore.models.rates.imported import store
from datastore.pipeline.projections.importing import Imported, import_projections
from datastore.reports import projections as listing
from engine.errors import BadInputError
from tui.cli.library import user_library
from tui.cli.output import TABLES, Output, notice


def command(
    action: Literal["list", "import", "remove"] = "list",
    name: str | None = None,
    /,
    *files: Path,
    vs: Literal["L", "R", "l", "r"] | None = None,
    role: Literal["starter", "reliever"] | None = None,
    season: int | None = None,
    replace: bool = False,
    details: bool = False,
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
        details: List every row that was left out, added as new or guessed at, not just a few.
    """
    for_import = {"--vs": vs, "--role": role, "--season": season, "--replace": replace}
    given = [option for option, value in (for_import | {"--details": details}).items() if value]
    unused = [*given, *files, *([name] if name and action == "list" else [])]
    if unused and action != "import":
        raise BadInputError(f"`projections {action}` takes no {unused[0]}")
    if action == "list":
        table = listing.contents()
        if not table.rows:
            notice("Nothing is imported yet; try `benchcoach projections import NAME FILE`.")
        output.show(table.lower_records(), [table] if table.rows else [])
    elif name is None:
        raise BadInputError(f"say which projections: benchcoach projections {action} NAME")
    elif action == "remove":
        if output.csv:
            raise BadInputError("`projections remove` takes no --csv")
        store.remove(name)
        notice(f"Removed {name}")
        output.show({"removed": name}, [])
    else:
        library, name = user_library(), store.checked_name(name)
        imported = import_projections(
            library,
            name,
            files,
            year=library.default_year() if season is None else season,
            against=(vs or "").upper(),
            usage=role or "",
            replace=replace,
        )
        _show_import(name, imported, details, output)


def _show_import(name: str, imported: Imported, details: bool, output: Output) -> None:
    findings = listing.findings(imported)
    found = [table for table in findings if table.rows]
    notice(*listing.summary(name, imported))
    is_listed = details or output.is_data
    if not is_listed and any(len(table.rows) > listing.EXAMPLES for table in found):
        notice("For the full lists, run this again with --details or --csv DIR.")
    document = {"name": name, "lines": len(imported.lines)}
    output.show(
        document | {table.name: table.lower_records() for table in findings},
        found if details else [],
        details=[] if details else found,
    )
