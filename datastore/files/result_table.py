"""A table of results, which the command line prints and the app shows or exports."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

Cell = str | int | float | None


class Style(Enum):
    """How a column's values read on screen. CSV always has the plain number."""

    TEXT = auto()
    WHOLE = auto()  # 1,234
    TENTHS = auto()
    HUNDREDTHS = auto()
    THOUSANDTHS = auto()
    PRECISE = auto()  # 2.0186
    SIGNED = auto()  # +0.031
    ODDS = auto()  # +135
    RATE = auto()  # .312
    PERCENT = auto()  # 22.1, from 0.221
    INNINGS = auto()  # 5.2, from 17 outs


@dataclass(frozen=True)
class ResultTable:
    name: str  # of its CSV file
    title: str
    columns: dict[str, Style]
    rows: Sequence[Sequence[Cell]]

    def as_csv(self) -> str:
        text = io.StringIO()
        # On screen a chance is a percentage; here it is from 0 to 1.
        headings = [heading.removesuffix(" %") for heading in self.columns]
        csv.writer(text).writerows(map(inert, row) for row in (headings, *self.rows))
        return text.getvalue()


def inert(cell: Cell) -> Cell:
    """Quote text that starts like a formula, which a spreadsheet would otherwise run."""
    if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{cell}"
    return cell
