"""A table of results, which the command line prints and the app shows or exports."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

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

    def for_export(self) -> Self:
        """Innings are held as outs, even under "IP". This adds columns that say what they hold."""
        columns, rows = dict(self.columns), [list(row) for row in self.rows]
        for at, (heading, style) in enumerate(self.columns.items()):
            if style is Style.INNINGS:
                whose = heading.removesuffix("IP")
                columns |= {f"{whose}Outs": Style.WHOLE, f"{whose}Innings": Style.THOUSANDTHS}
                for row in rows:
                    outs = row[at]
                    row += [outs, round(outs / 3, 3) if isinstance(outs, int | float) else None]
        return replace(self, columns=columns, rows=rows)

    def export_headings(self) -> list[str]:
        """On screen a chance is a percentage; in an export it is from 0 to 1."""
        return [heading.removesuffix(" %") for heading in self.columns]

    def records(self) -> list[dict[str, Cell]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]

    def lower_records(self) -> list[dict[str, Cell]]:
        """Return the rows by their headings in lower case, as keys of JSON."""
        return [dict(zip(map(str.lower, self.columns), row, strict=True)) for row in self.rows]

    def as_csv(self) -> str:
        text, table = io.StringIO(), self.for_export()
        csv.writer(text).writerows(
            map(inert, row) for row in (table.export_headings(), *table.rows)
        )
        return text.getvalue()


def inert(cell: Cell) -> Cell:
    """Make a cell safe to export: no control characters, and no text that reads as a formula."""
    if not isinstance(cell, str):
        return cell
    text = plain(cell)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def percent(share: float) -> str:
    """Format a share as a percentage, rounding to even so that opposites add up to 100."""
    return f"{round(round(1000 * share, 6), 0) / 10:z.1f}"


def plain(text: str) -> str:
    """Replace control characters, which a terminal would obey, with spaces."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else " " for each in text)
