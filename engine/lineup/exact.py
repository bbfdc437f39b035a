"""The exact solver: the chance of every way a game can stand, carried forward an out at a time.

Outs never come off the board, so the chain over (outs, stint, slot, bases, runs) is solved one
out count after another, batting around until next to no chance is left at that count.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.arrays import Floats
from engine.baseball import GAME_OUTS, INNING_OVER, SLOTS, STATES
from engine.jit.decorators import kernel, step
from engine.league import League
from engine.lineup.chain import (
    BASES,
    ENDINGS,
    LEFT_AT_PLATE,
    STEP_RUNS,
    chain_of,
    check_chances,
    stints_by_outs,
)
from engine.lineup.stats import RUN_BINS, Batting

_NEGLIGIBLE = 1e-13


@dataclass(frozen=True)
class Exits:
    """When a starter leaves, in place of one fixed change: `games[outs]` for outs 0 to 27."""

    games: tuple[int, ...]

    def __post_init__(self) -> None:
        if len(self.games) != GAME_OUTS + 1 or min(self.games) < 0 or not any(self.games):
            raise ValueError(f"exits need a count of games for each of 0 to {GAME_OUTS} outs")

    @classmethod
    def of(cls, games: Sequence[int] | np.ndarray) -> Self:
        return cls(tuple(int(count) for count in games))

    @property
    def mean(self) -> float:
        return float(np.average(np.arange(GAME_OUTS + 1), weights=self.games))


Changes = Sequence[int] | Exits


def solve(league: League, chances: Floats, changes: Changes = ()) -> Batting:
    """The averages that the simulation would reach over endless games."""
    chain, leaving = chain_of(league), _leaving(changes)
    check_chances(chances, len(leaving), SLOTS)
    rows = chain.rows(chances)
    batters, _ = _play(chain.unscored.given(rows), leaving, 1)
    passes = batters @ chain.unscored.passes[..., 0]
    return Batting.of(league, chain.by_move((passes[..., None] * rows).sum(axis=0)))


def run_distribution(league: League, chances: Floats, changes: Changes = ()) -> tuple[float, ...]:
    """The chance of each number of runs; the last of the RUN_BINS is that many or more."""
    chain, leaving = chain_of(league), _leaving(changes)
    check_chances(chances, len(leaving), SLOTS)
    _, shares = _play(chain.scored.given(chain.rows(chances)), leaving, RUN_BINS - 1)
    return (*shares.tolist(), max(0.0, 1 - float(shares.sum())))


def _leaving(changes: Changes) -> Floats:
    """The chance, by [stint, outs], that a stint which has lasted so long ends there."""
    if not isinstance(changes, Exits):
        return (stints_by_outs(changes) > np.arange(len(changes) + 1)[:, None]).astype(float)
    still_in = np.cumsum(changes.games[::-1])[::-1]
    return np.array([changes.games / np.maximum(still_in, 1), np.zeros(GAME_OUTS + 1)])


def _play(steps: Floats, leaving: Floats, bins: int) -> tuple[Floats, Floats]:
    """Expected batters by [stint, slot, state], and the chance of each final score below `bins`."""
    # Here states are numbered through the game, as outs * 8 + bases.
    standing = np.zeros((len(steps), SLOTS, GAME_OUTS * BASES + 1, bins))
    batters = np.zeros((len(steps), SLOTS, STATES))
    standing[0, 0, 0, 0] = 1
    _play_out(steps, leaving, standing, batters)
    return batters, standing[:, :, -1].sum(axis=(0, 1))


@kernel
def _play_out(steps: Floats, leaving: Floats, standing: Floats, batters: Floats) -> None:
    """Carry `standing` to the end of the game, adding up the expected `batters` on the way."""
    for outs in range(GAME_OUTS):
        for stint in range(len(steps)):
            if leaving[stint, outs] > 0:
                _hand_over(standing[stint], standing[stint + 1], outs, leaving[stint, outs])
            while _bat_around(steps[stint], standing[stint], batters[stint], outs) > _NEGLIGIBLE:
                pass


@step
def _hand_over(leaver: Floats, reliever: Floats, outs: int, share: float) -> None:
    """Move a share of games to the reliever, with any that a double play took past this out."""
    for slot in range(SLOTS):
        for state in range(outs * BASES, (outs // 3 + 1) * STATES + 1):
            for runs in range(leaver.shape[2]):
                reliever[slot, state, runs] += share * leaver[slot, state, runs]
                leaver[slot, state, runs] *= 1 - share


@step
def _bat_around(steps: Floats, standing: Floats, batters: Floats, outs: int) -> float:
    """Bring each slot to the plate once at this out count; returns the chance that wraps around."""
    inning_start, first = outs // 3 * STATES, outs % 3 * BASES
    for slot in range(SLOTS):
        up, on_deck = standing[slot, inning_start:], standing[(slot + 1) % SLOTS, inning_start:]
        for state in range(first, first + BASES):
            chance = _total(up[state])
            if chance > 0:
                batters[slot, state] += chance
                _bat(steps[slot, state], up[state], on_deck, up[INNING_OVER], first)
    wrapped = 0.0
    for state in range(first, first + BASES):
        wrapped += _total(standing[0, inning_start + state])
    return wrapped


@step
def _bat(steps: Floats, here: Floats, on_deck: Floats, up_again: Floats, first: int) -> None:
    if len(here) == 1:  # not keeping score, which is several times as quick
        chance = here[0]
        for ending in range(LEFT_AT_PLATE):
            on_deck[ending, 0] += chance * steps[ending, 0]
        up_again[0] += chance * steps[LEFT_AT_PLATE, 0]
    else:
        for ending in range(first, ENDINGS):
            there = up_again if ending == LEFT_AT_PLATE else on_deck[ending]
            for runs in range(STEP_RUNS):
                if steps[ending, runs] > 0:
                    _add(there[runs:], here, steps[ending, runs])
    for runs in range(len(here)):
        here[runs] = 0


@step
def _add(to: Floats, chances: Floats, share: float) -> None:
    for runs in range(len(to)):
        to[runs] += share * chances[runs]


@step
def _total(chances: Floats) -> float:
    total = 0.0
    for runs in range(len(chances)):
        total += chances[runs]
    return total
