"""Two-way bets on a game, and their chances in its simulations.

Every bet asks whether a count ends over or under a line. A moneyline is the home team's margin at a
line of 0, and a run line of -1.5 is that margin at 1.5.
"""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

import numpy as np

from datastore.analysis.game.results import GameResults, moneyline
from engine.arrays import Floats, Ints
from engine.baseball import AWAY, HOME, SLOTS
from engine.errors import BadInputError
from engine.game.setup import STARTER
from engine.game.stats import Bat, Pit
from engine.game.tally import EXCESS, MAX_COUNT, MAX_RUNS

_RUNS = np.indices((MAX_RUNS + 1, MAX_RUNS + 1))  # [side, away's runs, home's runs]
HITTERS_LINES = {Bat.HITS: 0.5, Bat.TOTAL_BASES: 1.5, Bat.HOME_RUNS: 0.5}


class Part(Enum):
    """A part of a game, by the field of `Scores` that counts its scores."""

    WHOLE = "finals"
    FIRST_FIVE = "first_five"
    FIRST_INNING = "first_inning"


class Distribution(NamedTuple):
    values: Ints
    games: Ints  # with each value; those in which the bet is void are left out


@dataclass(frozen=True)
class Margin:
    """The home team's runs less the visitors'."""

    part: Part = Part.WHOLE

    def distribution(self, results: GameResults) -> Distribution:
        return Distribution(_RUNS[HOME] - _RUNS[AWAY], results.tally.scores[self.part.value])


@dataclass(frozen=True)
class Runs:
    """One side's runs, or both sides' together."""

    part: Part = Part.WHOLE
    side: int | None = None

    def distribution(self, results: GameResults) -> Distribution:
        runs = _RUNS.sum(axis=0) if self.side is None else _RUNS[self.side]
        return Distribution(runs, results.tally.scores[self.part.value])


@dataclass(frozen=True)
class PlayerCount:
    """A stat of a player, or of TEAM_ROW, in the games that he plays."""

    side: int
    player: int
    stat: Bat | Pit

    def distribution(self, results: GameResults) -> Distribution:
        tally = results.tally.batting if isinstance(self.stat, Bat) else results.tally.pitching
        return Distribution(np.arange(EXCESS), tally[self.side, self.player, :EXCESS, self.stat])


Count = Margin | Runs | PlayerCount


class Price(NamedTuple):
    """One side of a bet. In a push, or if the player sits out, the stake comes back."""

    wins: float
    loses: float
    push: float

    @property
    def chance_if_settled(self) -> float | None:
        """What fair odds are made from, and what a book's odds imply."""
        return self.wins / (self.wins + self.loses) if self.wins or self.loses else None

    @property
    def fair_odds(self) -> int | None:
        return moneyline(self.chance_if_settled or 0)

    @property
    def other_side(self) -> "Price":
        return Price(self.loses, self.wins, self.push)


@dataclass(frozen=True)
class Bet:
    count: Count
    line: float = 0

    def price(self, results: GameResults) -> Price:
        """The price of the over, which for a margin is the home team's.

        At a quarter line, such as 8.25, half the stake is on each of the lines beside it.
        """
        values, games = self.count.distribution(results)
        beyond = 2 * (values - self.line)
        over, under = (float((games * side.clip(0, 1)).sum()) for side in (beyond, -beyond))
        total = results.games
        return Price(over / total, under / total, (total - over - under) / total)


A_RUN_IN_THE_FIRST = Bet(Runs(Part.FIRST_INNING), 0.5)


def checked_line(line: float) -> float:
    if abs(line) > MAX_COUNT or line % 0.25:
        raise BadInputError(
            f"a line goes by quarters, as 8 or 8.5, up to {MAX_COUNT}; not {line:g}"
        )
    return line


def mean_of(results: GameResults, count: Count) -> float:
    values, games = count.distribution(results)
    return float((values * games).sum() / games.sum())


def over_each_half(results: GameResults, count: Runs | PlayerCount) -> Floats:
    """The chances that a count is over 0.5, 1.5 and so on, in the games that settle it."""
    values, games = count.distribution(results)
    by_value = np.bincount(values.ravel(), games.ravel())
    return 1 - by_value.cumsum() / by_value.sum()


def evenest(results: GameResults, count: Runs | PlayerCount) -> Bet:
    """The bet at the half number that splits the games most evenly."""
    return Bet(count, int(np.abs(over_each_half(results, count) - 0.5).argmin()) + 0.5)


def main_bets(results: GameResults) -> list[Bet]:
    """The moneyline, the run line and the total."""
    return [Bet(Margin()), Bet(Margin(), -results.run_line(HOME)), evenest(results, Runs())]


def side_bets(results: GameResults) -> list[Bet]:
    """The team totals and, for games played from the first pitch, the early innings."""
    bets = [evenest(results, Runs(side=side)) for side in (AWAY, HOME)]
    if is_from_first_pitch(results):
        bets += [Bet(Margin(Part.FIRST_FIVE)), evenest(results, Runs(Part.FIRST_FIVE))]
        bets.append(A_RUN_IN_THE_FIRST)
    return bets


def usual_props(results: GameResults) -> list[Bet]:
    """The starters' strikeouts and outs, and each of the nine's hits, bases and home runs."""
    starters = [
        evenest(results, PlayerCount(side, STARTER, stat))
        for side in (AWAY, HOME)
        for stat in (Pit.STRIKEOUTS, Pit.OUTS)
        if results.tally.pitching[side, STARTER].any()
    ]
    return starters + [
        Bet(PlayerCount(side, slot, stat), line)
        for side in (AWAY, HOME)
        for slot in range(SLOTS)
        for stat, line in HITTERS_LINES.items()
    ]


def is_from_first_pitch(results: GameResults) -> bool:
    return results.prepared.scenario.situation is None
