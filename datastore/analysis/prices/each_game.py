"""Every simulated game's own lines, a few at a time, and the fantasy points that they come to."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from datastore.analysis.prices.scoring_table import ScoringTable
from datastore.simulation.prepared_game import PreparedGame
from engine.arrays import Bools, Floats, Ints
from engine.background import Progress, in_chunks, no_progress
from engine.game.bulk import finished_games
from engine.game.setup import NOBODY
from engine.game.state import GameState, first_pitch
from engine.game.stats import Pit
from engine.records import Records

CHUNK = 1_000
BATTING, PITCHING = ROLES = ("batting", "pitching")
RANGE = (0.1, 0.5, 0.9)


class Entrant(NamedTuple):
    """Someone who may play. A man who both bats and pitches is two."""

    side: int
    role: str
    number: int  # among his squad's hitters or pitchers
    id: str
    name: str


@dataclass(frozen=True, eq=False)
class PlayedGames:
    numbers: range
    states: Records[GameState]

    def line(self, man: Entrant) -> Ints:
        """His counts by [game, Bat or Pit]."""
        return self.states["teams"][man.role][:, man.side, man.number]

    def played(self, man: Entrant) -> Bools:
        if man.role == PITCHING:
            return self.line(man)[:, Pit.GAMES] > 0
        return self.states["teams"]["entered_slot"][:, man.side, man.number] != NOBODY

    def points(self, man: Entrant, scoring: ScoringTable) -> Floats:
        weights = scoring.batting if man.role == BATTING else scoring.pitching
        return (self.line(man) @ weights).round(2)


class FantasyLine(NamedTuple):
    """A player's points over all the games, with none for a game that he sits out."""

    man: Entrant
    plays: float  # the share of games
    mean: float
    low: float  # at each share of RANGE
    median: float
    high: float


class FantasyTally:
    """Counts the games with each number of points, so memory does not grow with the games."""

    def __init__(self, prepared: PreparedGame, scoring: ScoringTable) -> None:
        self._men, self._scoring = entrants(prepared), scoring
        self._games: dict[Entrant, Counter[float]] = defaultdict(Counter)
        self._played: Counter[Entrant] = Counter()

    def add(self, games: PlayedGames) -> None:
        for man in self._men:
            points, counts = np.unique(games.points(man, self._scoring), return_counts=True)
            self._games[man].update(dict(zip(points.tolist(), counts.tolist(), strict=True)))
            self._played[man] += int(games.played(man).sum())

    def lines(self) -> list[FantasyLine]:
        """Those who ever played, the best first."""
        lines = [self._line(man) for man in self._men if self._played[man]]
        return sorted(lines, key=lambda line: -line.mean)

    def _line(self, man: Entrant) -> FantasyLine:
        points, games = np.transpose(sorted(self._games[man].items()))
        total = float(games.sum())
        spread = points[np.searchsorted(games.cumsum(), np.multiply(RANGE, total))] + 0.0  # no -0
        mean = float(points @ games / total)
        return FantasyLine(man, self._played[man] / total, mean, *spread.tolist())


def entrants(prepared: PreparedGame) -> list[Entrant]:
    return [
        Entrant(side, role, number, player.id, names[number])
        for side, squad in enumerate(prepared.squads)
        for role, players, names in (
            (BATTING, squad.hitters, squad.hitter_names),
            (PITCHING, squad.pitchers, squad.pitcher_names),
        )
        for number, player in enumerate(players)
    ]


def each_game(
    prepared: PreparedGame, *, threads: int | None = None, progress: Progress = no_progress
) -> AsyncIterator[PlayedGames]:
    """Yield, in order, the same games that `game_results` adds up from the first pitch."""
    setup, settings = prepared.setup, prepared.scenario.settings

    def play(numbers: range) -> PlayedGames:
        start = first_pitch(setup)
        return PlayedGames(numbers, finished_games(setup, start, settings.seed, numbers))

    return in_chunks(play, settings.games, CHUNK, threads=threads, progress=progress)
