"""`game.json`: the game in progress, as its scenario and its record."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Struct

from datastore.files.disk import disk_errors, write_atomically
from datastore.files.folders import data_folder
from datastore.record.entries import SideIndex
from datastore.record.game import GameRecord
from datastore.scenarios.codes import encode
from datastore.scenarios.opening import open_code
from datastore.seasons.library import Library
from engine.errors import BenchcoachError
from engine.scenario import Scenario

VERSION = 2


class SavedGame(Struct):
    version: int
    sitting: datetime  # when the app that wrote it was opened
    scenario: str  # its code
    managed: tuple[SideIndex, ...]
    record: GameRecord


class Handover(Struct, tag="handover"):
    """In version 1: after that many steps, the user began to manage just these sides."""

    step: int
    sides: tuple[int, ...]


class CommandChoice(Struct):
    action: str
    player: int
    base: int


class Command(Struct, tag="command"):
    """In version 1: after that many steps, the user made this move."""

    step: int
    side: int
    choice: CommandChoice


class SavedGameV1(Struct):
    """It holds no plays, only what is needed to simulate them again."""

    standing: str  # "Giants 1, Yankees 0, bottom 2"
    scenario: str
    steps: Annotated[int, msgspec.Meta(ge=0)]  # pitches, and plays without one
    interventions: list[Handover | Command]
    checksum: int  # of every count and play


class _Versioned(Struct):
    version: int


class GameFile:
    """It never replaces or removes a game that it did not itself write or `take_over`.

    Another game in the way is renamed for the sitting that wrote it, so that two apps on one data
    folder keep one file each.
    """

    def __init__(self) -> None:
        self.path = data_folder() / "game.json"
        self._sitting = datetime.now()
        self._read: bytes | None = None
        self._own: bytes | None = None

    def read(self) -> SavedGame | SavedGameV1 | None:
        self._read = self._content()
        return None if self._read is None else _decoded(self._read)

    def take_over(self) -> None:
        """The game last read is being played on, so later saves may replace it."""
        self._own = self._read

    def scenario(self, library: Library) -> Scenario | None:
        """That of the saved game, if there is one that can be read."""
        with suppress(BenchcoachError):
            if saved := self.read():
                return open_code(library, saved.scenario)
        return None

    def write(self, scenario: Scenario, managed: tuple[int, ...], record: GameRecord) -> None:
        if (there := self._content()) not in (None, self._own):
            with disk_errors(f"move {self.path}"):
                self.path.replace(self._set_aside(_sitting_of(there)))
        saved = SavedGame(VERSION, self._sitting, encode(scenario), managed, record)
        write_atomically(self.path, content := msgspec.json.encode(saved))
        self._own = content
        self._remove(self._set_aside(self._sitting))

    def clear(self) -> None:
        """Remove this app's game, which is over or has been given up."""
        if self._own is not None and self._content() == self._own:
            self._remove(self.path)
        self._remove(self._set_aside(self._sitting))

    def _set_aside(self, sitting: datetime) -> Path:
        return self.path.with_stem(f"game {sitting:%Y-%m-%d %H%M%S%f}")

    def _remove(self, path: Path) -> None:
        with disk_errors(f"remove {path}"):
            if path.exists():
                path.unlink()

    def _content(self) -> bytes | None:
        with disk_errors(f"read {self.path}"):
            return self.path.read_bytes() if self.path.exists() else None


def _decoded(content: bytes) -> SavedGame | SavedGameV1:
    try:
        version = msgspec.json.decode(content, type=_Versioned).version
        if version > VERSION:
            raise BenchcoachError("it was saved by a newer benchcoach")
        if version == VERSION:
            return msgspec.json.decode(content, type=SavedGame)
        return msgspec.json.decode(content, type=SavedGameV1)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BenchcoachError(f"it is damaged ({error})") from error


def _sitting_of(content: bytes | None) -> datetime:
    """Now, for a file that does not say."""
    with suppress(BenchcoachError):
        if isinstance(saved := _decoded(content or b""), SavedGame):
            return saved.sitting
    return datetime.now()
