"""Finished results, kept beside their scenario as the tables that were on show."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from datastore.files.disk import disk_errors
from datastore.files.json_text import as_json
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.files.versions import refuse_newer
from engine.errors import BenchcoachError
from engine.scenario import Settings

VERSION = 1


@dataclass(frozen=True)
class Results:
    basis: str
    by_tab: Mapping[str, Sequence[ResultTable]]
    code: str  # of the scenario that they answer

    def tables(self) -> list[ResultTable]:
        """Return every tab's tables, each named for its tab."""
        return [
            replace(table, name=re.sub(r"\W+", "_", f"{tab} {table.name}").lower())
            for tab, tables in self.by_tab.items()
            for table in tables
        ]


class _Table(msgspec.Struct):
    name: str
    title: str
    columns: dict[str, str]
    rows: list[list[Cell]]

    def __post_init__(self) -> None:
        if any(len(row) != len(self.columns) for row in self.rows):
            raise ValueError("rows and columns differ")


class _File(msgspec.Struct):
    version: int
    basis: str
    code: str
    tabs: dict[str, list[_Table]]


def basis_of(settings: Settings) -> str:
    """Say in one line which season, model, number of games and seed a result rests on."""
    return (
        f"{settings.season} season · {settings.model} model · "
        f"{settings.games:,} games · seed {settings.seed}"
    )


def encode_results(results: Results) -> bytes:
    def stored(table: ResultTable) -> _Table:
        styles = {heading: style.name.lower() for heading, style in table.columns.items()}
        return _Table(table.name, table.title, styles, [list(row) for row in table.rows])

    tabs = {tab: [*map(stored, tables)] for tab, tables in results.by_tab.items()}
    return as_json(_File(VERSION, results.basis, results.code, tabs))


def read_results(path: Path) -> Results:
    def restored(table: _Table) -> ResultTable:
        styles = {heading: Style[style.upper()] for heading, style in table.columns.items()}
        return ResultTable(table.name, table.title, styles, table.rows)

    try:
        with disk_errors(f"read {path}"):
            file = msgspec.json.decode(path.read_bytes(), type=_File)
        refuse_newer(path, file.version, VERSION)
        tabs = {tab: [*map(restored, tables)] for tab, tables in file.tabs.items()}
    except (ValueError, KeyError, msgspec.DecodeError) as error:
        raise BenchcoachError(f"{path} is damaged; save the scenario again") from error
    return Results(file.basis, tabs, file.code)
