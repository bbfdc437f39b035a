from typing import Literal

from datastore.files.result_table import ResultTable, Style
from datastore.pipeline.install import rebuild, remove
from datastore.pipeline.inventory import Holding, holdings, holdings_table
from datastore.reports.season_totals import headline
from engine.errors import BadInputError
from tui.cli.library import user_library
from tui.cli.output import TABLES, Output, notice


def command(
    action: Literal["list", "rebuild", "remove", "problems"] = "list",
    year: int | None = None,
    *,
    output: Output = TABLES,
) -> None:
    """List the seasons at hand and check their files; rebuild or remove one.

    Args:
        action: rebuild makes a season's tables again from its stored game log. remove deletes
            your copy of a season and its downloads. problems lists what could not be read.
        year: The season. Without it, rebuild takes every damaged one.
    """
    if action == "rebuild":
        _rebuild([held.year for held in holdings() if held.damaged] if year is None else [year])
    elif action != "list" and year is None:
        raise BadInputError(f"say which season, as in `benchcoach data {action} 2026`")
    elif action == "remove" and year is not None:
        remove(year)
        notice(f"Removed your copy of {year}.")
    elif action == "problems" and year is not None:
        return _show_problems(year, output)
    listed = [held for held in holdings() if action != "list" or year in (None, held.year)]
    notice(*(advice for held in listed for advice in held.advice))
    return output.show([_document(held) for held in listed], [holdings_table(listed)])


def _rebuild(years: list[int]) -> None:
    if not years:
        notice("No season is damaged; name a year to rebuild it anyway.")
    for year in years:
        installed = rebuild(year)
        notice(*installed.notes, f"Rebuilt {headline(installed.season)}")


def _show_problems(year: int, output: Output) -> None:
    problems = user_library().log(year).problems
    rows = [[problem.where, problem.what] for problem in problems]
    columns = dict.fromkeys(["Where", "What"], Style.TEXT)
    output.show(problems, [ResultTable(f"{year}-problems", f"Problems in {year}", columns, rows)])


def _document(held: Holding) -> dict[str, object]:
    fields = ("source", "games", "first_day", "last_day", "tracked_games")
    return {
        "season": held.year,
        "state": held.state,
        **{name: getattr(held.summary, name, None) for name in fields},
        "bytes": held.size,
        "damaged": [str(path) for path in held.damaged],
    }
