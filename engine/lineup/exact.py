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
from engine.compiled import kernel, step
from engine.league import League
from engine.lineup.chain import (
    BASES,
    ENDINGS,
    LEFT_AT_PLATE,
    chain_of,
    check_chances,
    stints_by_outs,
)
from engine.lineup.stats import RUN_BINS, Batting

_NEGLIGIBLE = 1e-15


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
    batters, _ = _play_out(chain.steps(chances)[..., None], leaving, 1)
    passes = batters @ chain.passes.sum(axis=0)
    made = passes[..., chain.move_state] * chain.move_chances(chances)
    return Batting.of(league, made.sum(axis=0))


def run_distribution(league: League, chances: Floats, changes: Changes = ()) -> tuple[float, ...]:
    """The chance of each number of runs; the last of the RUN_BINS is that many or more."""
    leaving = _leaving(changes)
    check_chances(chances, len(leaving), SLOTS)
    _, shares = _play_out(chain_of(league).steps_by_runs(chances), leaving, RUN_BINS - 1)
    return (*shares.tolist(), max(0.0, 1 - float(shares.sum())))


def _leaving(changes: Changes) -> Floats:
    """[stint, outs]: the chance that a stint which has lasted until so many outs ends there."""
    if not isinstance(changes, Exits):
        return (stints_by_outs(changes) > np.arange(len(changes) + 1)[:, None]).astype(float)
    still_in = np.cumsum(changes.games[::-1])[::-1]
    return np.array([changes.games / np.maximum(still_in, 1), np.zeros(GAME_OUTS + 1)])


@kernel
def _play_out(steps: Floats, leaving: Floats, bins: int) -> tuple[Floats, Floats]:
    """Expected batters by [stint, slot, state], and the chance of each final score below `bins`."""
    stints = len(steps)
    # A state is numbered through the game here: outs * 8 + bases.
    standing = np.zeros((stints, SLOTS, GAME_OUTS * BASES + 1, bins))
    batters = np.zeros((stints, SLOTS, STATES))
    standing[0, 0, 0, 0] = 1
    for outs in range(GAME_OUTS):
        for stint in range(stints):
            if leaving[stint, outs] > 0:
                _hand_over(standing[stint], standing[stint + 1], outs, leaving[stint, outs])
            while _bat_around(steps[stint], standing[stint], batters[stint], outs) > _NEGLIGIBLE:
                pass
    finals = np.zeros(bins)
    for stint in range(stints):
        for slot in range(SLOTS):
            _add(finals, standing[stint, slot, -1], 1.0)
    return batters, finals


@step
def _add(to: Floats, chances: Floats, share: float) -> None:
    for runs in range(len(to)):
        to[runs] += share * chances[runs]


@step
def _hand_over(leaver: Floats, reliever: Floats, outs: int, share: float) -> None:
    """Games already past this out count change pitchers too: a double play skips no exit."""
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
        for state in range(first, first + BASES):
            here = standing[slot, inning_start + state]
            chance = _total(here)
            if chance == 0:
                continue
            batters[slot, state] += chance
            for ending in range(first, ENDINGS):
                next_up = slot if ending == LEFT_AT_PLATE else (slot + 1) % SLOTS
                there = standing[next_up, inning_start + min(ending, INNING_OVER)]
                for runs in range(steps.shape[3]):
                    if steps[slot, state, ending, runs] > 0:
                        _add(there[runs:], here, steps[slot, state, ending, runs])
            here[:] = 0
    wrapped = 0.0
    for state in range(first, first + BASES):
        wrapped += _total(standing[0, inning_start + state])
    return wrapped


@step
def _total(chances: Floats) -> float:
    total = 0.0
    for runs in range(len(chances)):
        total += chances[runs]
    return total
