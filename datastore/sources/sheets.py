"""Tables of text, as sites serve them and as spreadsheets save them again."""

import csv
import io
from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

import pandas as pd

from datastore.sources.files import File
from engine.errors import BadInputError

_SEPARATORS = ",;\t|"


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


def read_sheet(
    file: File, header: Header, needed: Collection[str], optional: Collection[str] = ()
) -> pd.DataFrame:
    """Those columns as trimmed text, indexed by line number, without empty rows."""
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
    return rows[(rows != "").any(axis="columns")]


def _column_name(cell: str) -> str:
    return "_".join(cell.replace('"', "").lower().split())
