"""The running game: steals, pickoffs, wild pitches, passed balls and balks."""

import numpy as np

from engine.arrays import Record
from engine.compiled import routine, step
from engine.game.dice import Luck, luck
from engine.game.half import Half, is_automatic, on_mound, runner_on
from engine.game.playbook import ALMOST_ONE, OTHER_RUNNING, STEAL, move_at, tilted

# By the bases occupied: where the man who would steal stands.
STEALS_FROM = np.array([0, 1, 2, 2, 3, 1, 3, 3], np.uint8)


@step
def _thief(half: Half) -> Record:
    return runner_on(half, STEALS_FROM[half.game.state & 7])


@step
def running_chances(half: Half) -> tuple[float, float]:
    """The chances that the next play is a steal attempt, and another play of the running game."""
    book, state = half.setup.book, half.game.state
    odds = _thief(half).steal_attempt * on_mound(half).steal_attempt
    steal = tilted(book.steal[state], odds) * is_automatic(half, half.batting)
    return steal, book.other_running[state]


@step
def running_luck(half: Half, which: int) -> float:
    return luck(half, Luck.RUNNING + 2 * half.batting.running_plays + which)


@routine
def draw_running_move(half: Half, is_steal: bool) -> Record:
    """How a steal attempt turns out, or another play of the running game."""
    book, draw = half.setup.book, running_luck(half, 1)
    if is_steal:
        draw = tilted(draw, _thief(half).steal_success * on_mound(half).steal_success)
    cell = book.cells[STEAL if is_steal else OTHER_RUNNING, half.game.state]
    return move_at(book, cell, min(np.float32(draw), ALMOST_ONE))
