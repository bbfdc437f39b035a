"""The game in progress, kept as its scenario and the user's moves, and resumed by replay."""

from contextlib import suppress
from datetime import datetime
from typing import Annotated

import msgspec

from datastore.analysis.watch.broadcast import Broadcast, Command, Handover
from datastore.files.disk import disk_errors, write_atomically
from datastore.files.folders import data_folder
from datastore.scenarios.codes import encode
from datastore.scenarios.opening import open_code
from datastore.seasons.library import Library
from datastore.simulation.prepared_game import prepare
from engine.baseball import AWAY, HOME
from engine.errors import BenchcoachError
from engine.scenario import Scenario

VERSION = 1
CHANGED = "the season's tables or the simulation have changed, and it no longer plays out as it did"


class Versioned(msgspec.Struct):
    version: int


class SavedGame(Versioned):
    standing: str  # for the user, should it not open
    scenario: str  # its code
    steps: Annotated[int, msgspec.Meta(ge=0)]
    interventions: list[Handover | Command]
    checksum: int


class GameFile:
    """It never replaces or removes a game that it did not itself resume or write."""

    def __init__(self) -> None:
        self._path = data_folder() / "game.json"
        self._known: bytes | None = None

    def resume(self, library: Library) -> Broadcast | None:
        if (content := self._content()) is None:
            return None
        which = "The saved game"
        try:
            saved = _decoded(content)
            which += f" ({saved.standing})"
            broadcast = _replayed(library, saved)
        except BenchcoachError as error:
            raise BenchcoachError(
                f"{which} can't be resumed: {error}. Its file is kept, in {self._path.parent}."
            ) from error
        self._known = content
        return broadcast

    def scenario(self, library: Library) -> Scenario | None:
        """That of the saved game, if there is one that can be read."""
        with suppress(BenchcoachError):
            if content := self._content():
                return open_code(library, _decoded(content).scenario)
        return None

    def keep(self, broadcast: Broadcast) -> None:
        """A game that is over, or not begun, leaves nothing to resume."""
        there = self._content()
        if not broadcast.is_in_progress:
            if there is not None and there == self._known:
                with disk_errors(f"remove {self._path}"):
                    self._path.unlink()
            return
        if there not in (None, self._known):
            with disk_errors(f"move {self._path}"):
                self._path.rename(self._path.with_stem(f"game {datetime.now():%Y-%m-%d %H%M%S%f}"))
        content = msgspec.json.format(msgspec.json.encode(_saved(broadcast)))
        write_atomically(self._path, content)
        self._known = content

    def _content(self) -> bytes | None:
        with disk_errors(f"read {self._path}"):
            return self._path.read_bytes() if self._path.exists() else None


def _saved(broadcast: Broadcast) -> SavedGame:
    return SavedGame(
        VERSION,
        broadcast.narrator.standing(broadcast.game),
        encode(broadcast.prepared.scenario),
        broadcast.steps,
        broadcast.interventions,
        broadcast.checksum,
    )


def _decoded(content: bytes) -> SavedGame:
    try:
        if msgspec.json.decode(content, type=Versioned).version > VERSION:
            raise BenchcoachError("it was saved by a newer benchcoach")
        return msgspec.json.decode(content, type=SavedGame)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BenchcoachError(f"it is damaged ({error})") from error


def _replayed(library: Library, saved: SavedGame) -> Broadcast:
    broadcast = Broadcast(prepare(library, open_code(library, saved.scenario)))
    for move in saved.interventions:
        _play_to(broadcast, move.step)
        if isinstance(move, Handover):
            broadcast.hand_over(tuple(side for side in (AWAY, HOME) if side in move.sides))
        elif move.side in broadcast.managed and move.choice in broadcast.live.choices(move.side):
            broadcast.choose(move.side, move.choice)
        else:
            raise BenchcoachError(CHANGED)
    _play_to(broadcast, saved.steps)
    if broadcast.checksum != saved.checksum:
        raise BenchcoachError(CHANGED)
    return broadcast


def _play_to(broadcast: Broadcast, steps: int) -> None:
    while broadcast.steps < steps:
        if broadcast.live.over:
            raise BenchcoachError(CHANGED)
        broadcast.step()
