"""The plate appearance: its chances as things stand, its outcome, and where everybody ends up."""

import numpy as np

from engine.baseball import OUTCOMES, PLATE_EVENTS, SLOTS, Base, Event
from engine.game.draws import (
    Purpose,
    form_draws,
    move_draw,
    outcome_draw,
    pitches_draw,
    play_draws,
    running_draw,
)
from engine.game.half import Half, at_plate, is_automatic, is_occupied, on_mound, runner_on
from engine.game.setup import FATIGUE_SHAPE, OUTCOME_DRAWS, STARTER, STARTER_INNINGS, WORST_TO_BEST
from engine.game.stats import Pit
from engine.game.transitions import DRAWS, Move, index_at, is_possible, tilted_draw
from engine.jit.decorators import routine, step
from engine.jit.intrinsics import as_int64
from engine.jit.simd import count_up_to
from engine.jit.vectors import Vector, count_at_most, in_order, last, load, running_totals, store
from engine.rng import bits

_RANKED = tuple(WORST_TO_BEST.tolist())
REDRAWS = 8


@step
def weigh_outcomes(half: Half) -> None:
    """Set `game.weights` in proportion to the eleven outcomes' chances for the batter now up."""
    store(half.game.weights, _weights(half))


@step
def _weights(half: Half) -> Vector:
    setup, (staffs_day, his_day) = half.setup, form_draws(half)
    chances = on_mound(half).chances[half.batting.slots[half.batting.up].hitter]
    if half.fielding.pitcher != STARTER:
        stage = setup.in_relief[half.game.moment]
    else:
        line, per_pitch = half.fielding.pitching[STARTER], half.fielding_roster.fatigue_per_pitch
        inning = min(half.game.inning, STARTER_INNINGS) - 1
        turn = min(int(np.uint16(line[Pit.BATTERS])) // SLOTS, FATIGUE_SHAPE[0] - 1)
        band = min((line[Pit.PITCHES] + 0.5) * per_pitch, FATIGUE_SHAPE[1] - 1)
        stage = half.fielding_roster.in_start[np.uint8(inning), turn, np.uint8(band)]
    form, shifts = setup.forms[staffs_day, his_day], setup.transitions.shifts[half.game.state]
    weights = load(chances, OUTCOMES) * load(form, OUTCOMES) * load(stage, OUTCOMES)
    defense = load(setup.per_hit_saved, OUTCOMES) * half.fielding.extra_hits_saved + 1
    return weights * (load(shifts, OUTCOMES) * defense)


@step
def draw_outcome(half: Half, draws: np.uint64) -> int:
    if not half.setup.has_shifts:
        limits = on_mound(half).limits[half.batting.slots[half.batting.up].hitter]
        return WORST_TO_BEST[count_up_to(limits, outcome_draw(draws))]
    limits = running_totals(in_order(_weights(half), _RANKED))
    target = np.float32((outcome_draw(draws) + 0.5) / OUTCOME_DRAWS) * last(limits)
    return WORST_TO_BEST[count_at_most(limits, target)]


@routine
def draw_ordered_bunt(half: Half) -> int:
    """Draw how a bunt that the user ordered turns out. It need not be a sacrifice."""
    draw = outcome_draw(play_draws(half)) / OUTCOME_DRAWS
    for event in range(PLATE_EVENTS):
        draw -= half.setup.ordered_bunt[event]
        if draw < 0 and is_possible(half.setup.transitions, event, half.game.state):
            return event
    return Event.GROUND_BALL.value


@step
def draw_pitches(half: Half, event: int, draws: np.uint64) -> int:
    return half.setup.pitch_counts[event, pitches_draw(draws)]


@step
def draw_plate_move(half: Half, event: int, draws: np.uint64) -> Move:
    """Draw where everybody ends up after that event, with these runners and fielders."""
    transitions, state, draw = half.setup.transitions, half.game.state, move_draw(draws)
    if half.setup.has_tilts:
        clean = transitions.clean[np.uint8(event), state]
        draw = tilted_draw(draw, clean, half.fielding.error_odds, _runners_odds(half, event))
    index = index_at(transitions, event, state, draw)
    if transitions.moves[index].stolen | transitions.moves[index].caught:
        index = _if_runner_goes(half, as_int64(event), index)
    return transitions.moves[index]


@routine
def _if_runner_goes(half: Half, event: int, index: int) -> int:
    """Keep a move with a steal on the last pitch only as often as the score would send a runner."""
    transitions, team = half.setup.transitions, half.batting
    goes = half.setup.habits.steal[half.game.moment] * is_automatic(half, team)
    for purpose in range(Purpose.RUNNER_STAYS.value, Purpose.RUNNER_STAYS + REDRAWS):
        draws = bits(team.rng_key, team.plate_appearances, purpose)
        move = transitions.moves[index]
        if not (move.stolen | move.caught) or running_draw(draws) < goes * DRAWS:
            break
        index = index_at(transitions, event, half.game.state, move_draw(draws))
    return index


@step
def _runners_odds(half: Half, event: int) -> float:
    """What the speed of the man who matters most multiplies the odds of a better move by."""
    game = half.game
    if (event == Event.GROUND_BALL) & is_occupied(game, Base.FIRST):
        return 1 / at_plate(half).double_play
    if (event == Event.SINGLE) & is_occupied(game, Base.SECOND):
        return runner_on(half, Base.SECOND).extra_base
    if ((event == Event.SINGLE) | (event == Event.DOUBLE)) & is_occupied(game, Base.FIRST):
        return runner_on(half, Base.FIRST).extra_base
    return 1.0
