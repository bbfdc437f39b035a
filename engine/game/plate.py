"""The plate appearance: its chances as things stand, its outcome, and where everybody ends up."""

import numpy as np

from engine.arrays import Record
from engine.baseball import OUTCOMES, PLATE_EVENTS, SLOTS, Base, Event
from engine.game.draws import form_draws, move_draw, outcome_draw, pitches_draw, roll
from engine.game.half import Half, at_plate, is_occupied, on_mound, runner_on
from engine.game.setup import OUTCOME_DRAWS, STARTER, TIRING_SHAPE, WORST_TO_BEST
from engine.game.stats import Pit
from engine.game.transitions import bent, index_at, is_possible
from engine.jit.decorators import routine, step
from engine.jit.simd import count_up_to
from engine.jit.vectors import Vector, count_at_most, in_order, last, load, running_totals, store

_RANKED = tuple(WORST_TO_BEST.tolist())


@step
def weigh_outcomes(half: Half) -> None:
    """Set `game.weights` in proportion to the eleven outcomes' chances for the batter now up."""
    store(half.game.weights, _weights(half))


@step
def _weights(half: Half) -> Vector:
    setup, (staffs_day, his_day) = half.setup, form_draws(half)
    chances = on_mound(half).chances[half.batting.slots[half.batting.up].hitter]
    tiring, per_pitch = setup.untiring[:], half.fielding_club.tiring_per_pitch
    if per_pitch and half.fielding.pitcher == STARTER:
        line = half.fielding.pitching[STARTER]
        turn = min(np.uint16(line[Pit.BATTERS]) // SLOTS, TIRING_SHAPE[0] - 1)
        band = min((line[Pit.PITCHES] + 0.5) * per_pitch, TIRING_SHAPE[1] - 1)
        tiring = setup.tiring[turn, np.uint8(band)]
    form, shifts = setup.forms[staffs_day, his_day], setup.book.shifts[half.game.state]
    weights = load(chances, OUTCOMES) * load(form, OUTCOMES) * load(tiring, OUTCOMES)
    return weights * load(shifts, OUTCOMES)


@step
def draw_outcome(half: Half, dice: np.uint64) -> int:
    if not half.setup.has_shifts:
        limits = on_mound(half).limits[half.batting.slots[half.batting.up].hitter]
        return WORST_TO_BEST[count_up_to(limits, outcome_draw(dice))]
    limits = running_totals(in_order(_weights(half), _RANKED))
    target = np.float32((outcome_draw(dice) + 0.5) / OUTCOME_DRAWS) * last(limits)
    return WORST_TO_BEST[count_at_most(limits, target)]


@routine
def draw_ordered_bunt(half: Half) -> int:
    """Unlike the bunts that a manager is credited with, one that is ordered can go wrong."""
    draw = outcome_draw(roll(half)) / OUTCOME_DRAWS
    for event in range(PLATE_EVENTS):
        draw -= half.setup.ordered_bunt[event]
        if draw < 0 and is_possible(half.setup.book, event, half.game.state):
            return event
    return Event.GROUND_BALL.value


@step
def draw_pitches(half: Half, event: int, dice: np.uint64) -> int:
    return half.setup.pitch_counts[event, pitches_draw(dice)]


@step
def draw_plate_move(half: Half, event: int, dice: np.uint64) -> Record:
    """A way that the event turns out, with these runners and fielders."""
    book, state, draw = half.setup.book, half.game.state, move_draw(dice)
    if half.setup.has_tilts:
        clean = book.clean[np.uint8(event), state]
        draw = bent(draw, clean, half.fielding_club.error_odds, _runners_odds(half, event))
    return book.moves[index_at(book, event, state, draw)]


@step
def _runners_odds(half: Half, event: int) -> float:
    """How the legs that matter most on this play tilt it."""
    game = half.game
    if (event == Event.GROUND_BALL) & is_occupied(game, Base.FIRST):
        return 1 / at_plate(half).double_play
    if (event == Event.SINGLE) & is_occupied(game, Base.SECOND):
        return runner_on(half, Base.SECOND).extra_base
    if ((event == Event.SINGLE) | (event == Event.DOUBLE)) & is_occupied(game, Base.FIRST):
        return runner_on(half, Base.FIRST).extra_base
    return 1.0
