"""The running game: steals, pickoffs, wild pitches, passed balls and balks."""

import numpy as np

from engine.game.draws import Purpose, running_draw, running_move_draw
from engine.game.half import Half, is_automatic, on_mound, runner_on
from engine.game.setup import HitterSetup
from engine.game.transitions import DRAWS, OTHER_RUNNING, STEAL, Move, index_at, tilted, tilted_draw
from engine.jit.decorators import routine, step
from engine.rng import bits

# By the bases occupied: where the man who would steal stands.
STEALS_FROM = np.array([0, 1, 2, 2, 3, 1, 3, 3], np.uint8)


@step
def _thief(half: Half) -> HitterSetup:
    return runner_on(half, STEALS_FROM[half.game.state & 7])


@step
def running_chances(half: Half) -> tuple[float, float]:
    """The chances that the next play is a steal attempt, and another play of the running game."""
    transitions, state = half.setup.transitions, half.game.state
    odds = _thief(half).steal_attempt * on_mound(half).steal_attempt
    other = transitions.other_limit[state] / DRAWS
    steal = transitions.running_limit[state] / DRAWS - other
    return tilted(steal, odds) * is_automatic(half, half.batting), other


@step
def draw_running(half: Half, draws: np.uint64) -> tuple[bool, bool]:
    """Whether the running game makes the next play, and whether that is a steal attempt."""
    transitions, state, team = half.setup.transitions, half.game.state, half.batting
    if transitions.running_limit[state] == 0:
        return False, False
    if team.running_plays:
        draws = bits(team.rng_key, team.plate_appearances, Purpose.RUNNING + 2 * team.running_plays)
    draw = running_draw(draws)
    # Multiplying the odds of an attempt raises its chance by no more than that factor.
    odds = _thief(half).steal_attempt * on_mound(half).steal_attempt
    if draw >= transitions.running_limit[state] * max(odds, np.float32(1)):
        return False, False
    steal, other = running_chances(half)
    return draw + 0.5 < (steal + other) * DRAWS, draw >= transitions.other_limit[state]


@routine
def draw_running_move(half: Half, is_steal: bool) -> Move:
    """Draw how a steal attempt, or another play of the running game, turns out."""
    transitions, team = half.setup.transitions, half.batting
    draw = running_move_draw(team.rng_key, team.plate_appearances, team.running_plays)
    if is_steal and half.setup.has_tilts:
        draw = tilted_draw(
            draw, 1.0, 1.0, _thief(half).steal_success * on_mound(half).steal_success
        )
    return transitions.moves[
        index_at(transitions, STEAL if is_steal else OTHER_RUNNING, half.game.state, draw)
    ]
