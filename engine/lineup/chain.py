"""A League's moves as the matrices of a Markov chain with one step for each batter."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from engine.arrays import Floats, Ints
from engine.baseball import GAME_OUTS, INNING_OVER, OUTCOMES, STATES
from engine.errors import BadInputError
from engine.league import RUNNING, League
from engine.stats.log5 import IS_OUT

BASES = 8
# A step ends in a base-out state, in INNING_OVER, or with the third out made on the bases,
# in which case the same hitter leads off the next inning.
LEFT_AT_PLATE = INNING_OVER + 1
ENDINGS = LEFT_AT_PLATE + 1
STEP_RUNS = 5  # one step scores 0 to 4

FEWEST_OUTS = 0.01  # per plate appearance; below it a game runs to thousands of batters


@dataclass(frozen=True, eq=False)
class Steps:
    """One step of the chain (the running game, then the batter), for any hitter's chances."""

    passes: Floats  # [state, state, runs so far]: expected passes through the second state
    plate: Floats  # [state, runs so far, plate event, ending, runs in all]
    left_at_plate: Floats  # [state, runs in all]

    def given(self, rows: Floats) -> Floats:
        """Turn `Chain.rows` into a step's chances by [..., state, ending, runs]."""
        events = rows.reshape(-1, STATES, RUNNING + 1)[..., :RUNNING].swapaxes(0, 1)
        batting = events[:, None] @ self.plate.reshape(*self.plate.shape[:3], -1)
        passes = self.passes.reshape(STATES, -1)
        steps = (passes @ batting.reshape(passes.shape[1], -1)).reshape(*events.shape[:2], -1)
        steps = np.ascontiguousarray(steps.swapaxes(0, 1)).reshape(*rows.shape[:-1], ENDINGS, -1)
        steps[..., LEFT_AT_PLATE, :] = self.left_at_plate
        return steps

    def without_score(self) -> "Steps":
        return Steps(
            self.passes.sum(axis=-1, keepdims=True),
            self.plate[:, :1].sum(axis=-1, keepdims=True),
            self.left_at_plate.sum(axis=-1, keepdims=True),
        )


@dataclass(frozen=True, eq=False)
class Chain:
    league: League
    move_state: Ints  # [move]: the state it starts from
    move_row: Ints  # [move]: its plate event, or RUNNING
    row_runs: Floats  # [state, plate event or RUNNING]: on average
    scored: Steps
    unscored: Steps  # its axes of runs have one place

    def rows(self, chances: Floats) -> Floats:
        """Turn [..., outcome] chances into the next play's, by [..., state, event or RUNNING]."""
        running = self.league.running[:, None]
        batting = self.league.by_state(chances) * (1 - running)
        return np.concatenate([batting, np.broadcast_to(running, (*batting.shape[:-1], 1))], -1)

    def step_runs(self, rows: Floats) -> Floats:
        """The runs expected from one step, by [..., state]."""
        return (rows * self.row_runs).sum(axis=-1) @ self.unscored.passes[..., 0].T

    def by_move(self, rows: Floats) -> Floats:
        """Share each row among its moves: [..., state, row] -> [..., move]."""
        cells = self.move_state * (RUNNING + 1) + self.move_row
        shares = np.ascontiguousarray(self.league.moves["chance"])
        return rows.reshape(*rows.shape[:-2], -1).take(cells, axis=-1) * shares


@lru_cache(maxsize=16)
def chain_of(league: League) -> Chain:
    moves = league.moves
    move_row, move_state = np.zeros((2, len(moves)), np.intp)
    for row, state in np.ndindex(RUNNING + 1, STATES):
        cell = slice(*league.cells[row, state])
        move_row[cell], move_state[cell] = row, state
    results = np.zeros((STATES, RUNNING + 1, ENDINGS, STEP_RUNS))
    np.add.at(results, (move_state, move_row, moves["next_state"], moves["runs"]), moves["chance"])
    steps = _fold(results[:, RUNNING] * league.running[:, None, None], results[:, :RUNNING])
    row_runs = results.sum(axis=-2) @ np.arange(STEP_RUNS)
    return Chain(league, move_state, move_row, row_runs, steps, steps.without_score())


def _fold(running: Floats, plate: Floats) -> Steps:
    """Fold any number of running plays into the step.

    With R_r the running plays that score r, the passes that have scored r so far are
    N_0 = (I - R_0)^-1 and N_r = (N_0 R_r + … + N_(r-1) R_1) N_0.
    """
    goes_on, ends = running[:, :STATES], running[:, INNING_OVER]
    passes = [np.linalg.inv(np.eye(STATES) - goes_on[..., 0]).round(15)]
    for runs in range(1, STEP_RUNS - 1):
        passes.append(sum(passes[r] @ goes_on[..., runs - r] for r in range(runs)) @ passes[0])
    add_runs = [np.eye(STEP_RUNS, k=so_far) for so_far in range(len(passes))]
    return Steps(
        np.stack(passes, axis=-1),
        np.stack([plate @ add for add in add_runs], axis=1),
        np.sum([each @ ends @ add for each, add in zip(passes, add_runs, strict=True)], axis=0),
    )


def out_chance(chances: Floats) -> Floats:
    return chances @ IS_OUT


def check_chances(chances: Floats, stints: int, hitters: int) -> None:
    """Refuse chances that aren't [stint, hitter, outcome], or under which a game might not end."""
    if chances.shape != (stints, hitters, OUTCOMES):
        raise ValueError(f"expected chances shaped {stints, hitters, OUTCOMES}: {chances.shape}")
    if not (chances.min() >= 0 and np.abs(chances.sum(axis=-1) - 1).max() < 1e-6):
        raise ValueError("each hitter's chances must add up to 1")
    if out_chance(chances).min() < FEWEST_OUTS:
        raise BadInputError("a hitter almost never makes an out; raise the prior PA above 0")


def stints_by_outs(changes: Sequence[int]) -> Ints:
    """For each count of outs in the game, the stint that faces a batter who comes up then."""
    if list(changes) != sorted(changes):
        raise ValueError(f"pitching changes must be in order: {changes}")
    return np.searchsorted(changes, np.arange(GAME_OUTS + 1), side="right")
