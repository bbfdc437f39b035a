"""How a league's plays unfold: the tables that the solver and every simulation share."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from engine.arrays import Floats, Ints
from engine.baseball import OUTCOMES, PLATE_EVENTS
from engine.records import Float64, Int8, Record, Records

# The row of `League.cells` that holds the running game, after the plate events.
RUNNING = PLATE_EVENTS


class LeagueMove(Record):
    """One way that an event can turn out from one base-out state."""

    chance: Float64  # given its cell
    event: Int8
    batter_end: Int8  # a Base; NOBODY in the running game
    first_end: Int8
    second_end: Int8
    third_end: Int8
    next_state: Int8  # INNING_OVER after the third out
    outs_made: Int8
    runs: Int8
    rbi: Int8
    errors: Int8
    stolen: Int8  # the runners who stole, as a mask of the bases they left
    caught: Int8  # likewise, those caught stealing
    reached_on_error: bool
    sacrifice_fly: bool
    double_play: bool


@dataclass(frozen=True, eq=False)
class League:
    """A season's advancement, running game and situational shifts.

    In state s the running game makes a play with chance `running[s]`, and is then tried again
    from the new state; otherwise the batter's plate appearance ends. Every running play advances
    or retires somebody, so the chain is finite.
    """

    moves: Records[LeagueMove]  # within a cell, from worst to best for the batting side
    cells: Ints  # [plate event or RUNNING, state] -> (start, stop) in moves; empty if impossible
    running: Floats  # [state]
    shifts: Floats  # [state, outcome]: what the state multiplies each outcome's chance by
    decisions: Floats  # [state, 3]: chances of an intentional walk, a bunt, interference
    woba_weights: Floats  # [outcome]
    run_expectancy: Floats  # [state]

    def without_situation(self) -> Self:
        return replace(
            self, shifts=np.ones_like(self.shifts), decisions=np.zeros_like(self.decisions)
        )

    def by_state(self, chances: Floats) -> Floats:
        """Turn [..., outcome] chances into [..., state, plate event] chances."""
        shifted = chances[..., None, :OUTCOMES] * self.shifts
        undecided = 1 - self.decisions.sum(axis=1, keepdims=True)
        shifted *= undecided / shifted.sum(axis=-1, keepdims=True)
        decided = np.broadcast_to(self.decisions, (*shifted.shape[:-1], self.decisions.shape[1]))
        return np.concatenate([shifted, decided], axis=-1)
