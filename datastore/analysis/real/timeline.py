"""A real game put through the engine: where it stood after every entry of its record."""

from collections.abc import Sequence
from copy import copy
from itertools import takewhile
from operator import eq
from typing import Self

from msgspec import structs

from datastore.analysis.real.moves import Move, moves_in
from datastore.analysis.real.play_by_play import PlayByPlay
from datastore.analysis.real.scenario import RealScenario, real_scenario
from datastore.record.entries import Entry, Play
from datastore.record.game import GameRecord
from datastore.record.scorebook import Scorebook
from datastore.seasons.library import Library
from datastore.simulation.pitch_level import live_game
from datastore.simulation.prepared_game import prepare
from datastore.simulation.recording import Recorder
from datastore.simulation.restoring import after_real_entry, prepare_for
from engine.scenario import Settings


class Timeline:
    """`moments[n]` is the game after n entries. Only `odds` and the moves' grades ever change."""

    def __init__(self, library: Library, settings: Settings, source: PlayByPlay) -> None:
        self._library, self._settings = library, settings
        self.corrected: list[int] = []  # the plays, from 0, that differ from the timeline before
        self._begin(source, real_scenario(library, settings, source))

    def revised(self, source: PlayByPlay) -> Self:
        """The timeline of a later account of the game. What still holds is not worked out again."""
        new, real = copy(self), real_scenario(self._library, self._settings, source)
        if source.is_behind and real.record and len(real.record.entries) < len(self.record.entries):
            new.source, new.corrected = source, []
            return new
        if real.record and (real.scenario, real.record.teams) == self._cast:
            new.source, new.notices = source, real.notices
            new.record = structs.replace(real.record, teams=self.record.teams)
            same = takewhile(bool, map(eq, self.record.entries, new.record.entries))
            new._play_from(sum(same))
        else:
            new._begin(source, real)
        pairs = zip(_rulings(self.record.entries), _rulings(new.record.entries), strict=False)
        new.corrected = [at for at, (old, now) in enumerate(pairs) if old != now]
        return new

    def record_until(self, entries: int) -> GameRecord:
        """A copy of the record as it stood after that many entries, which may be written on."""
        return _copied(self.record, entries)

    def _begin(self, source: PlayByPlay, real: RealScenario) -> None:
        self.source, self.notices = source, real.notices
        self._cast = real.scenario, real.record and real.record.teams
        record = real.record and _copied(real.record, len(real.record.entries))
        library, scenario = self._library, real.scenario
        self.prepared = (
            prepare_for(library, scenario, record) if record else prepare(library, scenario)
        )
        self.recorder = Recorder(self.prepared, record)
        self.record = self.recorder.record
        self.record.origin = self.record.origin or source.origin
        self.moments = [live_game(self.prepared)]
        self.odds: dict[int, float] = {}  # the home team's chance, by the number of plays made
        self.moves: list[Move] = []
        self._play_from(0)

    def _play_from(self, kept: int) -> None:
        entries = self.record.entries
        book = Scorebook.of(structs.replace(self.record, entries=entries[:kept]))
        self.moments = self.moments[: kept + 1]
        for entry in entries[kept:]:
            self.moments.append(after_real_entry(self.recorder, self.moments[-1], book, entry))
        plays = len(_rulings(entries[:kept]))
        self.odds = {made: chance for made, chance in self.odds.copy().items() if made <= plays}
        old = [move for move in self.moves if move.entry < kept]
        self.moves = old + list(moves_in(self.recorder, entries, self.moments, kept))


def _rulings(entries: Sequence[Entry]) -> list[tuple[int, ...]]:
    return [entry.ruling for entry in entries if isinstance(entry, Play)]


def _copied(record: GameRecord, entries: int) -> GameRecord:
    away, home = (structs.replace(team, players=list(team.players)) for team in record.teams)
    decisions = dict(record.decisions) if entries == len(record.entries) else {}
    kept = record.entries[:entries]
    return structs.replace(record, teams=(away, home), entries=kept, decisions=decisions)
