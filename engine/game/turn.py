"""The order of play: the managers' changes, the running game, then the plate appearance."""

import numpy as np

from engine.arrays import Record
from engine.baseball import Event
from engine.compiled import kernel, step
from engine.game.bullpen import manage_pitching
from engine.game.dice import roll, running_draw
from engine.game.half import Half, half_of
from engine.game.plate import draw_ordered_bunt, draw_outcome, draw_pitches, draw_plate_move
from engine.game.rules import make_play
from engine.game.running import draw_running_move, running_chances, running_luck
from engine.game.state import Order
from engine.game.tactics import UNDECIDED, draw_decision, manage_batting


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
        half.game.managed = True
        manage_pitching(half)
        manage_batting(half)


@step
def _draw_move(half: Half, dice: np.uint64) -> Record:
    order = half.game.order
    is_running, is_steal = order == Order.STEAL, True
    if order == Order.NONE:
        is_running, is_steal = _draw_running(half, dice)
    if is_running:
        return draw_running_move(half, is_steal)
    event = decided_event(half)
    if event == UNDECIDED:
        event = draw_outcome(half, dice)
    return draw_plate_move(half, event, dice)


@step
def _draw_running(half: Half, dice: np.uint64) -> tuple[bool, bool]:
    """Whether the running game makes the next play, and whether that is a steal attempt."""
    book, state = half.setup.book, half.game.state
    draw = np.float32(running_luck(half, 0)) if half.batting.running_plays else running_draw(dice)
    if not half.setup.has_tilts and draw >= book.steal[state] + book.other_running[state]:
        return False, False
    steal, other = running_chances(half)
    return float(draw) < steal + other, float(draw) >= other


@step
def decided_event(half: Half) -> int:
    """How an order or a decision ends this plate appearance, or UNDECIDED."""
    if half.game.order == Order.NONE:
        return draw_decision(half)
    if half.game.order == Order.BUNT:
        return draw_ordered_bunt(half)
    return Event.INTENTIONAL_WALK.value
