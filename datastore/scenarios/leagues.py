"""A league on disk: one SQLite file with its set-up and every result, written a day at a time."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from typing import Self, TypeVar

import msgspec

from datastore.files.disk import disk_errors, write_atomically
from datastore.files.folders import data_folder
from datastore.files.versions import Format
from datastore.scenarios.game_results import GameResult
from datastore.scenarios.saved import checked_name
from engine.errors import BadInputError, BenchcoachError

FORMAT = Format()
Stored = TypeVar("Stored")
_SCHEMA = """
    CREATE TABLE documents (name TEXT PRIMARY KEY, json BLOB NOT NULL);
    CREATE TABLE games (number INTEGER PRIMARY KEY, json BLOB NOT NULL);
"""


class LeagueClub(msgspec.Struct, frozen=True):
    name: str
    league: str
    division: str


class LeagueSetup(msgspec.Struct, frozen=True):
    """What a league began with. Its results can be read without its season being at hand."""

    season: int
    code: str  # of a scenario that holds its settings and roster moves
    clubs: dict[str, LeagueClub]
    schedule: list[tuple[date, str, str, str]]  # day, away, home and park
    own_club: str = ""  # whose games the app stops at
    version: int = FORMAT.version


class LeagueFile:
    """An open league. Without a path it lives in memory, as a guest's does."""

    def __init__(self, name: str, path: Path | None) -> None:
        self.name, self.path = name, path
        with self._errors():
            target = f"{path.absolute().as_uri()}?mode=rw" if path else ":memory:"
            self._database = sqlite3.connect(target, uri=True, check_same_thread=False)

    @classmethod
    def create(cls, name: str, setup: LeagueSetup, *, in_memory: bool = False) -> Self:
        name = checked_name(name)
        if not in_memory and _path_of(name):
            raise BadInputError(
                f"there is a league {name!r} already; choose another name or delete it"
            )
        draft = cls(name, None)
        draft._database.executescript(_SCHEMA)
        draft.keep("setup", setup)
        if in_memory:
            return draft
        with closing(draft):
            write_atomically(path := _folder() / f"{name}.league", draft._database.serialize())
        return cls(name, path)

    @classmethod
    def open(cls, name: str) -> Self:
        path = _existing(name)
        return cls(path.stem, path)

    def close(self) -> None:
        self._database.close()

    def setup(self) -> LeagueSetup:
        with self._errors():
            return msgspec.convert(
                FORMAT.decode(self._document("setup") or b"", self.path), LeagueSetup
            )

    def read(self, name: str, kind: type[Stored]) -> Stored | None:
        with self._errors():
            content = self._document(name)
            return msgspec.json.decode(content, type=kind) if content else None

    def keep(self, name: str, document: object) -> None:
        """Store a document, unless one of that name is there already."""
        with self._errors(), self._database as database:
            database.execute(
                "INSERT OR IGNORE INTO documents VALUES (?, ?)",
                (name, msgspec.json.encode(document)),
            )

    def results(self, first: int = 0) -> list[GameResult]:
        with self._errors():
            rows = self._database.execute(
                "SELECT json FROM games WHERE number >= ? ORDER BY number", (first,)
            )
            return [msgspec.json.decode(content, type=GameResult) for (content,) in rows]

    def add(self, first: int, results: Sequence[GameResult]) -> None:
        """Store all of these games, numbered from `first`, or none of them."""
        rows = enumerate(map(msgspec.json.encode, results), first)
        with self._errors(), self._database as database:
            database.executemany("INSERT INTO games VALUES (?, ?)", rows)

    def _document(self, name: str) -> bytes | None:
        found = self._database.execute(
            "SELECT json FROM documents WHERE name = ?", (name,)
        ).fetchone()
        return found and found[0]

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.IntegrityError:
            raise BenchcoachError(
                f"another benchcoach is playing {self.name!r}; its results are kept"
            ) from None
        except sqlite3.OperationalError as error:
            raise BenchcoachError(f"can't use the league {self.name!r}: {error}") from error
        except (sqlite3.Error, ValueError) as error:
            raise BenchcoachError(f"{self.path} is damaged, or not a league") from error


def league_names() -> list[str]:
    """List the stored leagues, the one played last first."""
    paths = sorted(_folder().glob("*.league"), key=lambda path: -path.stat().st_mtime)
    return [path.stem for path in paths]


def delete_league(name: str) -> None:
    with disk_errors(f"delete the league {name!r}"):
        _existing(name).unlink()


def _existing(name: str) -> Path:
    if path := _path_of(name):
        return path
    raise BadInputError(f"no league {name[:80]!r}; `benchcoach league` lists them")


def _path_of(name: str) -> Path | None:
    """Find a league's file in any letter case, since some disks ignore case."""
    found = (each for each in league_names() if each.casefold() == name.strip().casefold())
    return next((_folder() / f"{each}.league" for each in found), None)


def _folder() -> Path:
    return data_folder() / "leagues"
