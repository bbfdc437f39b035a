"""A League's moves as the matrices of a Markov chain with one step for each batter."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from engine.arrays import Floats, Ints
from engine.baseball import GAME_OUTS, INNING_OVER, OUTCOMES, PLATE_EVENTS, STATES, Event
from engine.errors import BadInputError
from engine.league import RUNNING, League

BASES = 8
# A step ends in a base-out state, in INNING_OVER, or with the third out made on the bases,
# in which case the same hitter leads off the next inning.
LEFT_AT_PLATE = INNING_OVER + 1
ENDINGS = LEFT_AT_PLATE + 1
STEP_RUNS = 5  # one step scores 0 to 4

FEWEST_OUTS = 0.01  # per plate appearance; below it a game runs to thousands of batters
_OUTS = [Event.STRIKEOUT, Event.GROUND_BALL, Event.LINE_DRIVE, Event.FLY_BALL, Event.POPUP]


@dataclass(frozen=True, eq=False)
class Chain:
    league: League
    move_state: Ints  # [move]: the state it starts from
    move_row: Ints  # [move]: its plate event, or RUNNING
    plate: Floats  # [state, plate event, ending, runs]
    passes: Floats  # [runs, state, state]: expected passes through each state before the batter
    left_at_plate: Floats  # [state, runs]

    def move_chances(self, chances: Floats) -> Floats:
        """[..., outcome] -> [..., move]: the chance that a move is the next from its state."""
        running = self.league.running[:, None]
        batting = self.league.by_state(chances) * (1 - running)
        rows = np.concatenate([batting, np.broadcast_to(running, (*batting.shape[:-1], 1))], -1)
        return rows[..., self.move_state, self.move_row] * self.league.moves["chance"]

    def steps_by_runs(self, chances: Floats) -> Floats:
        """[..., outcome] -> [..., state, ending, runs]: the running game, then the batter."""
        batting = self._batting(chances, self.plate)
        steps = np.zeros_like(batting)
        for early, passes in enumerate(self.passes):
            steps[..., early:] += _after(passes, batting)[..., : STEP_RUNS - early]
        steps[..., LEFT_AT_PLATE, :] = self.left_at_plate
        return steps

    def steps(self, chances: Floats) -> Floats:
        """[..., outcome] -> [..., state, ending], whatever the runs."""
        steps = self.passes.sum(axis=0) @ self._batting(chances, self.plate.sum(axis=-1))
        steps[..., LEFT_AT_PLATE] = self.left_at_plate.sum(axis=-1)
        return steps

    def _batting(self, chances: Floats, plate: Floats) -> Floats:
        events = self.league.by_state(chances) * (1 - self.league.running[:, None])
        by_state = events.reshape(-1, STATES, PLATE_EVENTS).swapaxes(0, 1)
        results = (by_state @ plate.reshape(STATES, PLATE_EVENTS, -1)).swapaxes(0, 1)
        return np.ascontiguousarray(results).reshape(*events.shape[:-1], *plate.shape[2:])


def _after(passes: Floats, batting: Floats) -> Floats:
    return (passes @ batting.reshape(*batting.shape[:-2], -1)).reshape(batting.shape)


@lru_cache(maxsize=16)
def chain_of(league: League) -> Chain:
    """Fold the running game into each step.

    With R_r the running plays that score r, the passes that score r in all are
    N_0 = (I - R_0)^-1 and N_r = (N_0 R_r + … + N_(r-1) R_1) N_0.
    """
    moves = league.moves
    move_row, move_state = np.zeros((2, len(moves)), np.intp)
    for row, state in np.ndindex(RUNNING + 1, STATES):
        cell = slice(*league.cells[row, state])
        move_row[cell], move_state[cell] = row, state
    results = np.zeros((STATES, RUNNING + 1, ENDINGS, STEP_RUNS))
    np.add.at(results, (move_state, move_row, moves["next_state"], moves["runs"]), moves["chance"])
    running = np.moveaxis(results[:, RUNNING] * league.running[:, None, None], -1, 0)
    goes_on, ends = running[..., :STATES], running[..., INNING_OVER]
    passes = [np.linalg.inv(np.eye(STATES) - goes_on[0]).round(15)]
    for runs in range(1, STEP_RUNS - 1):
        passes.append(sum(passes[r] @ goes_on[runs - r] for r in range(runs)) @ passes[0])
    left_at_plate = np.zeros((STATES, STEP_RUNS))
    for early, through in enumerate(passes):
        left_at_plate[:, early:] += through @ ends[: STEP_RUNS - early].T
    plate = np.ascontiguousarray(results[:, :RUNNING])
    return Chain(league, move_state, move_row, plate, np.array(passes), left_at_plate)


def out_chance(chances: Floats) -> Floats:
    return chances[..., _OUTS].sum(axis=-1)


def check_chances(chances: Floats, stints: int, hitters: int) -> None:
    """Refuse chances that aren't [stint, hitter, outcome], or under which a game might not end."""
    if chances.shape != (stints, hitters, OUTCOMES):
        raise ValueError(f"expected chances shaped {stints, hitters, OUTCOMES}: {chances.shape}")
    if not ((chances >= 0).all() and np.allclose(chances.sum(axis=-1), 1)):
        raise ValueError("each hitter's chances must add up to 1")
    if out_chance(chances).min() < FEWEST_OUTS:
        raise BadInputError("a hitter almost never makes an out; raise the prior PA above 0")


def stints_by_outs(changes: Sequence[int]) -> Ints:
    """[outs] -> the stint that faces a batter who comes up with so many outs in the game."""
    if list(changes) != sorted(changes):
        raise ValueError(f"pitching changes must be in order: {changes}")
    return np.searchsorted(changes, np.arange(GAME_OUTS + 1), side="right")
