"""What many games of one Scenario came to."""

import asyncio
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

import numpy as np

from datastore.seasons.library import Library
from datastore.simulation.pitch_level import games_of, pitch_by_pitch
from datastore.simulation.prepared_game import PreparedGame, prepare
from engine.arrays import Floats, Ints
from engine.background import Progress, no_progress
from engine.baseball import AWAY, HOME
from engine.game.bulk import simulate
from engine.game.tally import MAX_RUNS, Tally
from engine.pitches import bulk as pitch_bulk
from engine.scenario import Scenario

RUN_LINE = 1.5


class Total(NamedTuple):
    line: float  # the half run that splits the games most evenly
    over: float


@dataclass(frozen=True, eq=False)
class GameResults:
    """Players are numbered as in the prepared game's squads, and TEAM_ROW is the whole side."""

    prepared: PreparedGame
    tally: Tally

    @property
    def games(self) -> int:
        return int(self.tally.scores.games)

    def win(self, side: int) -> float:
        """The side's chance of winning. A game called as a tie counts half."""
        wins = self.tally.scores.wins
        return float(0.5 + (wins[side] - wins[1 - side]) / (2 * self.games))

    @property
    def win_error(self) -> float:
        """The standard error, with a win and a loss added so that it is never nil."""
        share = (self.win(HOME) * self.games + 1) / (self.games + 2)
        return sqrt(share * (1 - share) / self.games)

    @property
    def ties(self) -> float:
        return float(1 - self.tally.scores.wins.sum() / self.games)

    def per_game(self, name: str) -> Floats:
        """Any field of `engine.game.tally.Scores`, such as runs, line_score or finals."""
        return self.tally.scores[name] / self.games

    def runs(self, side: int) -> float:
        return float(self.per_game("runs")[side])

    def run_distribution(self, side: int) -> Floats:
        return self.per_game("finals").sum(axis=1 - side)

    def covers(self, side: int, handicap: float) -> float:
        """The chance that the side wins with that many runs added, such as -1.5."""
        margins = np.arange(-MAX_RUNS, MAX_RUNS + 1) * (1 if side == HOME else -1)
        return float(self.per_game("margins")[margins + handicap > 0].sum())

    def run_line(self, side: int) -> float:
        """The side's handicap: -1.5 runs for the favourite, +1.5 for the underdog."""
        return -RUN_LINE if side == favourite_of(self.win(HOME))[0] else RUN_LINE

    @property
    def total(self) -> Total:
        over = 1 - self.per_game("totals").cumsum()
        runs = int(np.abs(over - 0.5).argmin())
        return Total(runs + 0.5, max(float(over[runs]), 0))

    def batting(self, side: int, hitter: int) -> Floats:
        """A hitter's average line, by Bat."""
        return self.tally.means(self.tally.batting[side, hitter])

    def pitching(self, side: int, pitcher: int) -> Floats:
        return self.tally.means(self.tally.pitching[side, pitcher])

    def batting_shares(self, side: int, hitter: int) -> Floats:
        """[Bat, count]: the share of games in which he has exactly that many."""
        return self.tally.shares(self.tally.batting[side, hitter])

    def pitching_shares(self, side: int, pitcher: int) -> Floats:
        return self.tally.shares(self.tally.pitching[side, pitcher])


def at_least(shares: Floats | Ints) -> Floats:
    """From shares of exactly each count, along the last axis, to those of that count or more."""
    return np.flip(np.flip(shares, -1).cumsum(axis=-1, dtype=float), -1)


def favourite_of(home_chance: float) -> tuple[int, float]:
    """Return the side that is likelier to win, and its chance. At even odds it is the hosts."""
    return (HOME, home_chance) if home_chance >= 0.5 else (AWAY, 1 - home_chance)


def moneyline(chance: float) -> int | None:
    """Fair American odds; there are none on a certainty."""
    if not 0 < chance < 1:
        return None
    odds = chance / (1 - chance)
    return round(-100 * odds if odds > 1 else 100 / odds)


async def game_results(
    library: Library,
    scenario: Scenario,
    *,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> GameResults:
    prepared = await asyncio.to_thread(prepare, library, scenario)
    games = scenario.settings.games
    play = await asyncio.to_thread(games_of, prepared)
    tally = await simulate(play, games, threads=threads, progress=progress)
    return GameResults(prepared, tally)


async def pitch_level_results(
    library: Library,
    scenario: Scenario,
    *,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> GameResults:
    prepared = await asyncio.to_thread(prepare, library, scenario)
    play = await asyncio.to_thread(pitch_by_pitch, prepared)
    games = scenario.settings.games
    return GameResults(
        prepared,
        await simulate(play, games, chunk=pitch_bulk.CHUNK, threads=threads, progress=progress),
    )
