"""A season's summary and its tables, each read when it is first asked for."""

from collections.abc import Callable, Iterable
from datetime import date
from pathlib import Path

import msgspec
import pandas as pd

from datastore.files.disk_cache import DiskCache
from datastore.files.folders import BUNDLED
from datastore.files.versions import Document, Format
from datastore.seasons.cache import Cache
from datastore.seasons.table import Table
from engine.errors import BenchcoachError

SUMMARY_FILE = "season.json"
# About a month of play: from here on a season is the default, and fits its own league tables.
ENOUGH_GAMES = 400


class DamagedFileError(BenchcoachError):
    def __init__(self, path: Path) -> None:
        fix = (
            "reinstall benchcoach"
            if path.is_relative_to(BUNDLED)
            else "run `benchcoach data rebuild`"
        )
        if not path.parent.exists():
            fix = "its season was updated or removed meanwhile, so start benchcoach again"
        super().__init__(f"{path} is damaged or missing; {fix}")
        self.path = path


class MissingTableError(BenchcoachError):
    """A feature needs a kind of data that this season lacks."""


def _with_table_versions(summary: Document) -> Document:
    """Version 1 listed only the tables that it built; it left these out if the log lacked data."""
    optional = ["contact", "count_options", "player_options", "reliever_exits", "repertoires"]
    listed = msgspec.convert(summary.get("tables", []), list[str])
    return summary | {"table_versions": dict.fromkeys(listed + optional, 1)}


FORMAT = Format(_with_table_versions)


class Summary(msgspec.Struct, kw_only=True):
    version: int = FORMAT.version
    season: int
    source: str
    games: int
    first_day: date
    last_day: date
    games_with_pitches: int
    tracked_games: int
    automatic_runner: bool
    problems: int
    tables: list[str] = []  # those that are stored
    table_versions: dict[str, int] = {}  # those too that the log could not give
    borrowed: dict[str, int] = {}  # table -> the season it came from

    @property
    def borrowings(self) -> list[str]:
        """Sentences that say which tables were borrowed from which seasons."""
        by_lender: dict[int, list[str]] = {}
        for table, lender in self.borrowed.items():
            by_lender.setdefault(lender, []).append(table.replace("_", " "))
        return [
            f"{self.season} borrows {year}'s tables where it lacks data: {', '.join(names)}."
            for year, names in by_lender.items()
        ]

    def is_current(self, table: Table) -> bool:
        return self.table_versions.get(table.name) == table.version


class Season(Cache):
    """A season's tables, which are shared and so must not be changed."""

    def __init__(
        self,
        summary: Summary,
        load: Callable[[Table], pd.DataFrame | None],
        disk: DiskCache | None = None,
    ) -> None:
        super().__init__(disk, str(summary.season))
        self.summary = summary
        self.year = summary.season
        self._load = load
        self._tables: dict[Table, pd.DataFrame | None] = {}

    def table_if_any(self, table: Table) -> pd.DataFrame | None:
        if table not in self._tables:
            self._tables[table] = self._load(table)
        return self._tables[table]

    def has(self, table: Table) -> bool:
        return self.table_if_any(table) is not None

    def table(self, table: Table) -> pd.DataFrame:
        if (rows := self.table_if_any(table)) is None:
            raise MissingTableError(f"{self.year} has no {table.name.replace('_', ' ')} data")
        return rows


def read_summary(folder: Path) -> Summary:
    path = folder / SUMMARY_FILE
    try:
        return msgspec.convert(FORMAT.decode(path.read_bytes(), folder), Summary)
    except (OSError, ValueError) as error:
        raise DamagedFileError(path) from error


def read_table(folder: Path, table: Table) -> pd.DataFrame:
    path = folder / f"{table.name}.parquet"
    try:
        return pd.read_parquet(path, page_checksum_verification=True)
    except (OSError, ValueError) as error:
        raise DamagedFileError(path) from error


def write_tables(season: Season, tables: Iterable[Table], folder: Path, summary: Summary) -> None:
    """Write those tables, and `summary` with them added to its lists."""
    folder.mkdir(parents=True, exist_ok=True)
    stored, versions = set(summary.tables), dict(summary.table_versions)
    for table in tables:
        versions[table.name] = table.version
        stored.discard(table.name)
        if (rows := season.table_if_any(table)) is not None:
            stored.add(table.name)
            rows.to_parquet(
                folder / f"{table.name}.parquet",
                index=False,
                compression="zstd",
                compression_level=9,
                write_page_checksum=True,
            )
    summary = msgspec.structs.replace(
        summary, tables=sorted(stored), table_versions=dict(sorted(versions.items()))
    )
    (folder / SUMMARY_FILE).write_bytes(msgspec.json.format(msgspec.json.encode(summary)))
