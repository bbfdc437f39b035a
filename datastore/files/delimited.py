"""Tables of text, as sites serve them and as spreadsheets save them again."""

import csv
import io
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Self, TypeAlias

import pandas as pd

from datastore.files.unpacking import File
from engine.errors import BadInputError

Cells: TypeAlias = "pd.Series[str]"
Column: TypeAlias = "pd.Series[Any]"

# How R, databases and spreadsheets write an empty cell.
MISSING = ("", "NA", "N/A", "n/a", "#N/A", "NULL", "null", "NaN", "nan", "None")

_SEPARATORS = ",;\t|"
_NUMBER = r"([-+]?([0-9]{1,9}\.?[0-9]*|\.[0-9]+)([eE][-+]?0?[0-9]|[eE]-[0-9]{2})?)?"
_GROUPING = "[.,'’ \xa0\u202f]"
_WHOLE = f"[0-9]{{1,9}}|[0-9]{{1,3}}({_GROUPING}[0-9]{{3}}){{1,2}}"
_DATE_FORMS = (
    "%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%m/%d/%Y", "%d/%m/%Y", "%m/%d/%y", "%d/%m/%y", "%d.%m.%Y",
    "%d-%b-%Y", "%d-%b-%y", "%d %b %Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y",
)  # fmt: skip


def text_of(content: bytes) -> str:
    return content.decode("utf-8-sig", errors="replace")


@dataclass(frozen=True)
class Header:
    """A table's row of column names, which may lie under a title."""

    line: int
    separator: str
    columns: list[str]

    @classmethod
    def find(cls, opening: str, wanted: Collection[str]) -> Self | None:
        for line, text in enumerate(opening.splitlines()):
            separator = max(_SEPARATORS, key=text.count)
            columns = [_column_name(cell) for cell in text.split(separator)]
            if set(wanted) <= set(columns):
                return cls(line, separator, columns)
        return None


def read_delimited(
    file: File, header: Header, needed: Collection[str], optional: Collection[str] = ()
) -> pd.DataFrame:
    """Those columns as trimmed text, indexed by line number, without empty rows.

    An optional column that the file lacks is empty.
    """
    if lacking := [name for name in needed if name not in header.columns]:
        raise BadInputError(f"{file.name} lacks the column {', '.join(lacking)}")
    places = {header.columns.index(name): name for name in {*needed, *optional} & {*header.columns}}
    try:
        rows = pd.read_csv(
            io.BytesIO(file.content),
            sep=header.separator,
            header=None,
            names=range(len(header.columns)),
            index_col=False,
            skiprows=header.line + 1,
            usecols=list(places),
            dtype=str,
            na_filter=False,
            skip_blank_lines=False,
            skipinitialspace=True,
            encoding="utf-8-sig",
            encoding_errors="replace",
        )
    except (ValueError, csv.Error) as error:
        raise BadInputError(f"can't read {file.name} as a table: {str(error).strip()}") from None
    rows = pd.DataFrame({name: rows[place].str.strip() for place, name in sorted(places.items())})
    rows.index += header.line + 2
    filled = rows[(rows != "").any(axis="columns")]
    return filled.reindex(columns=[*needed, *optional], fill_value="")


def numbers_in(file: File, cells: Cells) -> Column:
    """Measures under a thousand, so that a comma can only be a decimal point. Empty is NaN."""
    plain = cells.str.replace(",", ".").str.replace("−", "-")
    _refuse(file, cells, ~plain.str.fullmatch(_NUMBER), "a number")
    return plain.replace("", None).astype(float)


def digits_in(cells: Cells) -> Cells:
    """Whole numbers as plain digits, though saved as 592450.0 or 592,450. Others become empty."""
    whole = cells.str.replace(r"[.,]0{1,2}$", "", regex=True)
    digits = whole.str.replace(_GROUPING, "", regex=True)
    return digits.where(whole.str.fullmatch(_WHOLE), "")


def wholes_in(file: File, cells: Cells) -> Column:
    digits = digits_in(cells)
    _refuse(file, cells, digits == "", "a whole number")
    return digits.astype(int)


def dates_in(file: File, cells: Cells) -> Column:
    """Dates in one spelling throughout, unless it leaves day and month in doubt."""
    days = cells.str.replace(r"[ T][0-9]{1,2}:.*", "", regex=True)
    readings = [pd.to_datetime(days, format=form, errors="coerce") for form in _DATE_FORMS]
    best = max(readings, key=lambda reading: reading.count())
    _refuse(file, cells, best.isna(), "a date like 2024-04-01")
    for other in readings:
        if other.notna().all():
            _refuse(file, cells, other != best, "clear in its day and month; write 2024-04-01")
    return best.astype("datetime64[ms]")


def _refuse(file: File, cells: Cells, wrong: Column, kind: str) -> None:
    if wrong.any():
        line, cell = cells.index[wrong][0], cells[wrong].iloc[0][:30]
        raise BadInputError(f"{file.name}, line {line}: {cells.name} {cell!r} is not {kind}")


def _column_name(cell: str) -> str:
    return "_".join(cell.replace('"', "").lower().split())
