"""A season's tables: counts and fitted figures, read when first asked for."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Self

import msgspec
import pandas as pd

from datastore.files.disk import refuse_newer
from datastore.files.folders import BUNDLED
from datastore.seasons.cache import Cache
from datastore.seasons.league import assemble_league
from engine.errors import BenchcoachError
from engine.league import League

FORMAT_VERSION = 1
SUMMARY_FILE = "season.json"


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


class Summary(msgspec.Struct, kw_only=True):
    version: int = FORMAT_VERSION
    season: int
    source: str
    games: int
    first_day: date
    last_day: date
    games_with_pitches: int
    tracked_games: int
    automatic_runner: bool
    problems: int
    tables: list[str] = []
    borrowed: dict[str, int] = {}  # table -> the season it came from

    @property
    def borrowings(self) -> list[str]:
        """What was borrowed, in words."""
        by_lender: dict[int, list[str]] = {}
        for table, lender in self.borrowed.items():
            by_lender.setdefault(lender, []).append(table.replace("_", " "))
        return [
            f"{self.season} borrows {year}'s tables where it lacks data: {', '.join(names)}."
            for year, names in by_lender.items()
        ]


class Season(Cache):
    """Treat the tables as read-only: they are shared."""

    def __init__(self, summary: Summary, load: Callable[[str], pd.DataFrame | None]) -> None:
        super().__init__()
        self.summary = summary
        self.year = summary.season
        self._load = load
        self._tables: dict[str, pd.DataFrame | None] = {}

    def has(self, name: str) -> bool:
        if name not in self._tables:
            self._tables[name] = self._load(name)
        return self._tables[name] is not None

    def table(self, name: str) -> pd.DataFrame:
        if not self.has(name):
            raise MissingTableError(f"{self.year} has no {name.replace('_', ' ')} data")
        return self._tables[name]  # type: ignore[return-value]

    @property
    def league(self) -> League:
        return self.derived(assemble_league)

    @property
    def teams(self) -> tuple[str, ...]:
        return self.derived(_team_codes)

    def write(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for name in self.summary.tables:
            write_table(self.table(name), folder / f"{name}.parquet")
        write_summary(self.summary, folder)

    @classmethod
    def read(cls, folder: Path) -> Self:
        summary = read_summary(folder)

        def load(name: str) -> pd.DataFrame | None:
            path = folder / f"{name}.parquet"
            if name not in summary.tables and not path.exists():
                return None
            try:
                return pd.read_parquet(path, page_checksum_verification=True)
            except (OSError, ValueError) as error:
                raise DamagedFileError(path) from error

        return cls(summary, load)


def read_summary(folder: Path) -> Summary:
    path = folder / SUMMARY_FILE
    try:
        summary = msgspec.json.decode(path.read_bytes(), type=Summary)
    except (OSError, ValueError) as error:
        raise DamagedFileError(path) from error
    refuse_newer(folder, summary.version, FORMAT_VERSION)
    return summary


def write_summary(summary: Summary, folder: Path) -> None:
    (folder / SUMMARY_FILE).write_bytes(msgspec.json.format(msgspec.json.encode(summary)))


def write_table(table: pd.DataFrame, path: Path) -> None:
    table.to_parquet(
        path, index=False, compression="zstd", compression_level=9, write_page_checksum=True
    )


def _team_codes(season: Season) -> tuple[str, ...]:
    return tuple(season.table("teams")["team"])
