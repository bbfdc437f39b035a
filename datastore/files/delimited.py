"""Tables of text, as sites serve them and as spreadsheets save them again."""

import csv
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple, Self, TypeAlias

import pandas as pd

from datastore.files.unpacking import File
from engine.errors import BadInputError

Cells: TypeAlias = "pd.Series[str]"
Column: TypeAlias = "pd.Series[Any]"

# How people, R, JavaScript, databases and spreadsheets write an empty cell, in lower case.
MISSING = (
    "na", "n/a", "#n/a", "null", "nan", "none", "undefined", "#div/0!",
    "-", "--", "---", "- - -", "–", "—",
)  # fmt: skip
OPENING_BYTES = 20_000  # a header must lie within these

_SEPARATORS = ",;\t|"
_NUMBER = r"[-+]?([0-9]{1,9}\.?[0-9]*|\.[0-9]+)([eE][-+]?0?[0-9]|[eE]-[0-9]{2})?"
_GROUPING = "[.,'’ ]"
_WHOLE = f"[0-9]{{1,9}}|[0-9]{{1,3}}({_GROUPING}[0-9]{{3}}){{1,2}}"
_DATE_FORMS = (
    "%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%m/%d/%Y", "%d/%m/%Y", "%m/%d/%y", "%d/%m/%y", "%d.%m.%Y",
    "%d-%b-%Y", "%d-%b-%y", "%d %b %Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y",
)  # fmt: skip
# Rows become columns this many at a time, since Python's strings take far more memory.
_BATCH = 10_000


def opening_of(file: File) -> str:
    """The first lines of a UTF-8 file, by which its kind is told."""
    return file.content[:OPENING_BYTES].decode(errors="ignore")


@dataclass(frozen=True)
class Header:
    """A table's row of column names, which may lie under a title."""

    line: int  # counted from 0; -1 for a table without a header
    separator: str
    columns: list[str]

    @classmethod
    def candidates(cls, opening: str) -> Iterator[Self]:
        """Each line read as a header, with its names in lower case and spaces as underscores."""
        for line, text in enumerate(map(bytes.decode, opening.encode().splitlines())):
            separator = max(_SEPARATORS, key=text.count)
            names = ["_".join(cell.lower().split()) for cell in _cells_of(text, separator)]
            yield cls(line, separator, names)

    @classmethod
    def find(cls, opening: str, wanted: Collection[str]) -> Self | None:
        return next(
            (each for each in cls.candidates(opening) if {*wanted} <= {*each.columns}), None
        )


class OddRow(NamedTuple):
    where: str  # "zips.csv, line 12"
    reason: str

    def __str__(self) -> str:
        return f"{self.where}: {self.reason}"


class Rows:
    """The rows of a UTF-8 table. One with a cell that can't be read is noted, to be passed over."""

    def __init__(
        self, file: File, header: Header, needed: Collection[str], optional: Collection[str] = ()
    ) -> None:
        """`cells` is those columns' trimmed text by line number; a missing column is empty."""
        if lacking := [name for name in needed if name not in header.columns]:
            raise BadInputError(f"{file.name} lacks the column {', '.join(lacking)}")
        self._name = file.name
        self._odd: dict[int, tuple[str, str]] = {}  # the kind of fault and its reason, by line
        present = [name for name in (*needed, *optional) if name in header.columns]
        absent = {name: "" for name in optional if name not in header.columns}
        self.cells = self._read(file, header, present).assign(**absent)

    def where(self, line: int) -> str:
        return f"{self._name}, line {line}"

    def converted(self, name: str, convert: Callable[[Cells], Column], kind: str = "") -> Column:
        """Convert a column, each spelling once. A cell that becomes NaN is not a `kind`."""
        cells = self.cells[name]
        spellings = cells.drop_duplicates()
        values = convert(spellings).take(cells.factorize()[0]).set_axis(cells.index)
        if kind:
            for line, cell in cells[values.isna() & (cells != "")].items():
                self.pass_over(line, f"{name} {cell[:30]!r} is not {kind}", fault=name)
        return values

    def numbers(self, name: str) -> Column:
        return self.converted(name, numbers_in, "a number")

    def wholes(self, name: str) -> Column:
        """A column that every row must fill with a whole number; 0 in the rows that don't."""
        self._require(name)
        wholes = self.converted(name, lambda cells: numbers_in(digits_in(cells)), "a whole number")
        return wholes.fillna(0).astype(int)

    def dates(self, name: str) -> Column:
        """A column that every row must fill with a date, all spelled alike."""
        self._require(name)
        return self.converted(name, self._dates_in, "a date like 2024-04-01")

    def pass_over(self, line: Any, reason: str, fault: str = "") -> None:
        """Note an odd row. Rows with the same `fault` are counted as having one cause."""
        self._odd.setdefault(line, (fault or reason, reason))

    @property
    def sound(self) -> "pd.Index[int]":
        """The lines of the rows that are not odd."""
        return self.cells.index.difference(list(self._odd))

    def odd_rows(self, needs_most: bool = True) -> list[OddRow]:
        """The rows passed over. If too few are left, the file is refused for the usual cause.

        It needs at least half its rows to be sound or, unless it `needs_most`, a single one.
        """
        odd = sorted(self._odd.items())
        if odd and len(self.cells) - len(odd) < (len(odd) if needs_most else 1):
            ((usual, count),) = Counter(fault for _, (fault, _) in odd).most_common(1)
            line, reason = next((line, reason) for line, (fault, reason) in odd if fault == usual)
            likewise = f" (likewise {count - 1:,} more of its {len(self.cells):,} rows)"
            raise BadInputError(f"{self.where(line)}: {reason}{likewise * (count > 1)}")
        return [OddRow(self.where(line), reason) for line, (_, reason) in odd]

    def _read(self, file: File, header: Header, names: list[str]) -> pd.DataFrame:
        places, width = [header.columns.index(name) for name in names], len(header.columns)
        records = _records(file.content.splitlines(keepends=True), header)
        batches = [pd.DataFrame(columns=names, index=pd.Index([], dtype=int), dtype=str)]
        while batch := dict(islice(records, _BATCH)):
            for line, cells in batch.items():
                if len(cells) < width:
                    cells += [""] * (width - len(cells))
                elif "".join(cells[width:]).strip():
                    self.pass_over(line, "it has more cells than the header has names")
            columns = list(zip(*batch.values(), strict=False))
            text = {name: columns[place] for name, place in zip(names, places, strict=True)}
            batches.append(pd.DataFrame(text, index=list(batch), dtype=str))
        table = pd.concat(batches).apply(lambda cells: cells.str.strip())
        lowered = table.apply(lambda cells: cells.str.lower())
        return table.mask(lowered.isin(MISSING), "")

    def _require(self, name: str) -> None:
        for line in self.cells.index[self.cells[name] == ""]:
            self.pass_over(line, f"it has no {name}")

    def _dates_in(self, cells: Cells) -> Column:
        days = cells.str.replace(r"[ T][0-9]{1,2}:.*", "", regex=True)
        readings = [pd.to_datetime(days, format=form, errors="coerce") for form in _DATE_FORMS]
        best = max(readings, key=lambda reading: reading.count())
        for other in readings:
            in_doubt = other.notna() & best.notna() & (other != best)
            if other.count() == best.count() and in_doubt.any():
                raise BadInputError(
                    f"{self.where(cells.index[in_doubt][0])}: {cells.name} "
                    f"{cells[in_doubt].iloc[0][:30]!r} is not clear in its day and month; "
                    "write 2024-04-01"
                )
        return best.astype("datetime64[ms]")


def numbers_in(cells: Cells) -> Column:
    """Read numbers, taking a comma as a decimal point. Any other cell becomes NaN."""
    plain = cells.str.normalize("NFKC").str.replace(",", ".").str.replace("−", "-")
    return plain.where(plain.str.fullmatch(_NUMBER)).astype(float)


def digits_in(cells: Cells) -> Cells:
    """Whole numbers as plain digits, though saved as 592450.0 or 592,450. Others become empty."""
    whole = cells.str.normalize("NFKC").str.replace(r"[.,]0{1,2}$", "", regex=True)
    digits = whole.str.replace(_GROUPING, "", regex=True)
    return digits.where(whole.str.fullmatch(_WHOLE), "")


def _records(lines: list[bytes], header: Header) -> Iterator[tuple[int, list[str]]]:
    """Each row's line number and cells, without empty rows or repeats of the header.

    A row whose quotes don't pair up is read alone, so that it can't swallow the rows after it.
    """
    heading = lines[header.line].strip() if header.line >= 0 else None
    line = header.line + 1
    while (start := line) < len(lines):
        rest = (lines[each].decode() for each in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=header.separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                if (
                    any(map(str.strip, cells))
                    and lines[line].strip(b"\xef\xbb\xbf \r\n") != heading
                ):
                    yield line + 1, cells
                line = start + reader.line_num
        except csv.Error:
            yield line + 1, _cells_of(lines[line].decode(), header.separator)
            line += 1


def _cells_of(line: str, separator: str) -> list[str]:
    text = line.rstrip("\r\n")[: csv.field_size_limit()]
    return next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
