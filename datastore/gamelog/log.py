"""A season's game log, and what went wrong in reading it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Self

import msgspec
import pandas as pd

from datastore.files.versions import Format
from datastore.gamelog.schema import MISSING, SCHEMA

FORMAT = Format()
PER_GAME = ("games", "starters", "substitutions", "plays", "pitches")


@dataclass(frozen=True)
class Problem:
    """Something that a source could not read, and left out."""

    where: str  # a file and line, or a game and inning
    what: str

    def __str__(self) -> str:
        return f"{self.where}: {self.what}"


@dataclass(frozen=True)
class _Header:
    season: int
    source: str
    problems: tuple[Problem, ...]
    version: int = FORMAT.version


@dataclass(frozen=True, eq=False)
class GameLog:
    """The tables of `schema`, for one regular season or one postseason."""

    season: int
    source: str  # "retrosheet" or "mlb"
    games: pd.DataFrame
    starters: pd.DataFrame
    substitutions: pd.DataFrame
    plays: pd.DataFrame
    pitches: pd.DataFrame
    people: pd.DataFrame
    teams: pd.DataFrame
    parks: pd.DataFrame
    problems: tuple[Problem, ...] = ()

    @property
    def is_postseason(self) -> bool:
        return bool((self.games["round"] != "").any())

    def only(self, games: Collection[str]) -> Self:
        """The log of those games alone."""
        tables = {name: getattr(self, name) for name in PER_GAME}
        return replace(
            self,
            **{
                name: rows[rows["game"].isin(games)].reset_index(drop=True)
                for name, rows in tables.items()
            },
        )

    def before(self, day: date) -> Self:
        return self.only(self.games.loc[self.games["date"] < pd.Timestamp(day), "game"])

    def write(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for name in SCHEMA:
            getattr(self, name).to_parquet(folder / f"{name}.parquet", compression="zstd")
        header = _Header(self.season, self.source, self.problems)
        (folder / "log.json").write_bytes(msgspec.json.encode(header))

    @classmethod
    def read(cls, folder: Path) -> Self:
        """Read a stored log. Columns added since it was written hold their missing values."""
        header = msgspec.convert(FORMAT.decode((folder / "log.json").read_bytes(), folder), _Header)
        tables = {
            name: conform(pd.read_parquet(folder / f"{name}.parquet"), columns)
            for name, columns in SCHEMA.items()
        }
        return cls(header.season, header.source, problems=header.problems, **tables)


def conform(rows: pd.DataFrame, columns: Mapping[str, str]) -> pd.DataFrame:
    """Give a table the schema's columns and types, filling those that its source lacks."""
    lacking = {name: MISSING[kind] for name, kind in columns.items() if name not in rows}
    return rows.assign(**lacking)[list(columns)].astype(dict(columns)).reset_index(drop=True)
