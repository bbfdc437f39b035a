"""The running game: steals, defensive indifference, pickoffs, wild pitches, passed balls, balks."""

from typing import Any

import numpy as np

from engine.game.draws import Purpose, draw_for, running_draw, running_move_draw
from engine.game.half import Half, is_automatic, on_mound, runner_on
from engine.game.setup import HitterSetup
from engine.game.transitions import (
    DRAWS,
    INDIFFERENCE,
    OTHER_RUNNING,
    STEAL,
    Move,
    index_at,
    tilted,
    tilted_draw,
)
from engine.jit.decorators import routine, step
from engine.rng import bits

# By the bases occupied: where the man who would steal stands.
STEALS_FROM = np.array([0, 1, 2, 2, 3, 1, 3, 3], np.uint8)
MOST_INDIFFERENCE: Any = np.float32(0.5)


@step
def _thief(half: Half) -> HitterSetup:
    return runner_on(half, STEALS_FROM[half.game.state & 7])


@step
def _going_chances(half: Half) -> tuple[float, float]:
    """The chances that a runner goes and is played on, and that he goes and is ignored."""
    habits, now, state = half.setup.habits, half.game.moment, half.game.state
    battery = on_mound(half).steal_attempt * half.fielding.catchers_steal_attempt
    odds = _thief(half).steal_attempt * battery * habits.steal[now]
    transitions = half.setup.transitions
    ignored = transitions.indifference[state] * habits.indifference[now, state]
    return tilted(transitions.steal_attempt[state], odds), min(ignored, MOST_INDIFFERENCE)


@step
def running_chances(half: Half) -> tuple[float, float]:
    """The chances that on the next play a runner goes, and that it is another running play."""
    steal, ignored = _going_chances(half)
    other = half.setup.transitions.other_running[half.game.state]
    return (steal + ignored) * is_automatic(half, half.batting), other


@step
def draw_running(half: Half, draws: np.uint64) -> tuple[bool, bool]:
    """Whether the running game makes the next play, and whether that is a runner going."""
    team = half.batting
    if half.game.state & 7 == 0:
        return False, False
    if team.running_plays:
        draws = bits(team.rng_key, team.plate_appearances, Purpose.RUNNING + 2 * team.running_plays)
    draw = (running_draw(draws) + 0.5) / DRAWS
    goes, other = running_chances(half)
    return draw < goes + other, draw >= other


@routine
def draw_running_move(half: Half, runner_goes: bool) -> Move:
    """Draw what comes of a runner's going, or else another play of the running game."""
    transitions, team, row = half.setup.transitions, half.batting, OTHER_RUNNING
    draw = running_move_draw(team.rng_key, team.plate_appearances, team.running_plays)
    if runner_goes:
        steal, ignored = _going_chances(half)
        is_ignored = draw_for(half, Purpose.INDIFFERENCE.value) * (steal + ignored) < ignored
        row = INDIFFERENCE if is_ignored else STEAL
    if row == STEAL and half.setup.has_tilts:
        battery = on_mound(half).steal_success * half.fielding.catchers_steal_success
        draw = tilted_draw(draw, 1.0, 1.0, _thief(half).steal_success * battery)
    return transitions.moves[index_at(transitions, row, half.game.state, draw)]
