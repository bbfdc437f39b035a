"""What has been imported, as tables and as a summary."""

from collections.abc import Sequence

from datastore.files.result_table import Cell, ResultTable, Style
from datastore.files.wording import counted
from datastore.models.rates.imported.store import Projection, imported_names, read_lines
from datastore.pipeline.projections.importing import Imported
from datastore.pipeline.projections.reading import Row
from datastore.seasons.pooling import HITTER, PITCHER
from engine.errors import BenchcoachError

COLUMNS = {"Name": Style.TEXT} | dict.fromkeys(
    ["Hitters", "Pitchers", "Splits", "Roles"], Style.WHOLE
)
EXAMPLES = 3  # named in each line of a summary


def contents() -> ResultTable:
    """A row for each name; splits and roles count the players who have them."""
    rows: list[list[Cell]] = []
    for name in imported_names():
        try:
            rows.append([name, *_sizes(read_lines(name)), ""])
        except BenchcoachError as error:
            rows.append([name, None, None, None, None, str(error)])
    return ResultTable(
        "projections", "Imported projections", COLUMNS | {"Problem": Style.TEXT}, rows
    )


def findings(imported: Imported) -> list[ResultTable]:
    """Every row of an import that was left out or needed a guess, the busiest players first."""

    def table(name: str, title: str, noted: Sequence[tuple[Row, str]], note: str) -> ResultTable:
        columns = dict.fromkeys(filter(None, ["Name", "Team", "Where", note]), Style.TEXT)
        noted = sorted(noted, key=lambda each: -each[0].line.plate_appearances)
        rows = [(row.line.name, row.line.team, row.where, text) for row, text in noted]
        return ResultTable(name, title, columns, [row[: len(columns)] for row in rows])

    new, handless = (
        [(row, "") for row in rows] for rows in (imported.unmatched, imported.assumed_hands)
    )
    reasons = dict.fromkeys(["Where", "Reason"], Style.TEXT)
    return [
        ResultTable("passed_over", "Passed over", reasons, imported.passed_over),
        table("ambiguous", "Left out until given an MLBAMID", imported.ambiguous, "Candidates"),
        table("repeated", "Repeats left out", imported.repeated, "Note"),
        table("unusual", "Imported, but beyond any real player", imported.unusual, "Figures"),
        table("variants", "Matched on a likeness", imported.variants, "Player"),
        table("unmatched", "Added as new players", new, ""),
        table("assumed_hands", "Assumed right-handed, lacking Bats or Throws", handless, ""),
    ]


def summary(name: str, imported: Imported) -> list[str]:
    """A line for what was stored, and one with examples for each kind of finding."""
    hitters, pitchers, *_ = _sizes(imported.lines)
    sizes = [counted(*each) for each in ((hitters, HITTER), (pitchers, PITCHER)) if each[0]]
    stored = f"Lines imported: {len(imported.lines):,}, for {' and '.join(sizes)}."
    return [
        f"{stored} Play with them by --model {name}",
        *(_in_brief(table) for table in findings(imported) if table.rows),
    ]


def _in_brief(table: ResultTable) -> str:
    if "Reason" in table.columns:
        examples = [f"{where}: {reason}" for where, reason in table.rows[:EXAMPLES]]
    else:
        examples = [
            " ".join([str(row[0]), *(f"[{note}]" for note in row[3:])]) for row in table.rows
        ]
    more = len(table.rows) - EXAMPLES
    return f"{table.title}: {'; '.join(examples[:EXAMPLES])}{f'; and {more:,} more' * (more > 0)}."


def _sizes(lines: Sequence[Projection]) -> list[int]:
    return [
        len({line.id for line in lines if line.role == HITTER}),
        len({line.id for line in lines if line.role == PITCHER}),
        len({line.id for line in lines if line.against}),
        len({line.id for line in lines if line.usage}),
    ]
