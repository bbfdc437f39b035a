"""What has been imported, as tables."""

from collections.abc import Sequence

from datastore.files.result_table import Cell, ResultTable, Style
from datastore.models.rates.imported.store import Projection, imported_names, read_lines
from datastore.pipeline.projections.matching import Matched
from datastore.seasons.pooling import HITTER, PITCHER
from engine.errors import BenchcoachError

COLUMNS = {"Name": Style.TEXT} | dict.fromkeys(
    ["Hitters", "Pitchers", "Splits", "Roles"], Style.WHOLE
)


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


def doubts(matched: Matched) -> list[ResultTable]:
    """The rows that were matched with nobody, and those that could be several people."""
    columns = dict.fromkeys(["Name", "Team", "Where"], Style.TEXT)
    unmatched = [(row.line.name, row.line.team, row.where) for row in matched.unmatched]
    ambiguous = [
        (
            row.line.name,
            row.line.team,
            row.where,
            ", ".join(f"{person.id} ({person.team})" for person in people),
        )
        for row, people in matched.ambiguous
    ]
    return [
        ResultTable("unmatched", "Unmatched, and added as new players", columns, unmatched),
        ResultTable(
            "ambiguous",
            "Ambiguous, and left out: give each his MLBAMID",
            columns | {"Candidates": Style.TEXT},
            ambiguous,
        ),
    ]


def _sizes(lines: Sequence[Projection]) -> list[int]:
    return [
        len({line.id for line in lines if line.role == HITTER}),
        len({line.id for line in lines if line.role == PITCHER}),
        len({line.id for line in lines if line.against}),
        len({line.id for line in lines if line.usage}),
    ]
