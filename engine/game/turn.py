"""The order of play: the managers' changes, the running game, then the plate appearance."""

import numpy as np

from engine.arrays import Record
from engine.baseball import Event
from engine.game.bullpen import manage_pitching
from engine.game.draws import roll
from engine.game.half import Half, half_of, moment
from engine.game.plate import draw_ordered_bunt, draw_outcome, draw_pitches, draw_plate_move
from engine.game.rules import make_play
from engine.game.running import draw_running, draw_running_move
from engine.game.state import Order
from engine.game.tactics import UNDECIDED, draw_decision, manage_batting
from engine.jit.decorators import kernel, step


@kernel
def advance(setup: Record, game: Record, plays: int) -> None:
    """Make that many plays, or finish the game. With none, only the managers' changes are made."""
    while not game.over:
        half = half_of(setup, game)
        while True:
            manage(half)
            if plays == 0:
                return
            dice = roll(half)
            move = _draw_move(half, dice)
            move = make_play(half, move, draw_pitches(half, move.event, dice))
            plays -= 1
            if (plays == 0) | game.over:
                game.move = move
                return
            if game.new_inning:
                break


@step
def manage(half: Half) -> None:
    """Let both managers make their changes, once for each batter."""
    if not half.game.managed:
        half.game.managed, half.game.moment = True, moment(half)
        manage_pitching(half)
        manage_batting(half)


@step
def _draw_move(half: Half, dice: np.uint64) -> Record:
    order = half.game.order
    is_running, is_steal = order == Order.STEAL, True
    if order == Order.NONE:
        is_running, is_steal = draw_running(half, dice)
    if is_running:
        return draw_running_move(half, is_steal)
    event = decided_event(half)
    if event == UNDECIDED:
        event = draw_outcome(half, dice)
    return draw_plate_move(half, event, dice)


@step
def decided_event(half: Half) -> int:
    """How an order or a decision ends this plate appearance, or UNDECIDED."""
    if half.game.order == Order.NONE:
        return draw_decision(half)
    if half.game.order == Order.BUNT:
        return draw_ordered_bunt(half)
    return Event.INTENTIONAL_WALK.value
