"""The order of play: the managers' changes, the running game, then the plate appearance."""

import numpy as np

from engine.baseball import Event
from engine.game.bench import consider_double_switch, manage_batting, manage_fielders
from engine.game.bullpen import manage_pitching
from engine.game.draws import play_draws
from engine.game.half import Half, half_of, moment
from engine.game.plate import draw_ordered_bunt, draw_outcome, draw_pitches, draw_plate_move
from engine.game.rules import make_play
from engine.game.running import draw_running, draw_running_move
from engine.game.setup import NOBODY, Setup
from engine.game.state import GameState, Order
from engine.game.tactics import UNDECIDED, draw_decision
from engine.game.transitions import Move
from engine.jit.decorators import kernel, step
from engine.jit.intrinsics import as_int64


@kernel
def advance(setup: Setup, game: GameState, plays: int) -> None:
    """Make that many plays, or finish the game. With none, only the managers' changes are made."""
    while not game.over:
        half = half_of(setup, game)
        while True:
            manage(half)
            if plays == 0:
                return
            draws = play_draws(half)
            move = _draw_move(half, draws)
            move = make_play(half, move, draw_pitches(half, move.event, draws))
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
        if half.game.new_inning:
            manage_fielders(half)
        _manage_mound(half)
        manage_batting(half)


@step
def _manage_mound(half: Half) -> None:
    team = half.fielding
    pitcher, was_batted_for = team.pitcher, team.needs_pitcher
    in_his_slot = as_int64(team.slots[max(team.pitchers_slot, 0)].hitter)
    manage_pitching(half)
    if (team.pitchers_slot != NOBODY) & (team.pitcher != pitcher):
        consider_double_switch(half, in_his_slot if was_batted_for else NOBODY)


@step
def _draw_move(half: Half, draws: np.uint64) -> Move:
    order = half.game.order
    is_running, runner_goes = order == Order.STEAL, True
    if order == Order.NONE:
        is_running, runner_goes = draw_running(half, draws)
    if is_running:
        return draw_running_move(half, runner_goes)
    event = decided_event(half)
    if event == UNDECIDED:
        event = draw_outcome(half, draws)
    return draw_plate_move(half, event, draws)


@step
def decided_event(half: Half) -> int:
    """The event with which an order or a decision ends this plate appearance, or UNDECIDED."""
    if half.game.order == Order.NONE:
        return draw_decision(half)
    if half.game.order == Order.BUNT:
        return draw_ordered_bunt(half)
    return Event.INTENTIONAL_WALK.value
