"""A plate appearance's random numbers, each kept for one purpose."""

from enum import IntEnum

import numpy as np

from engine.arrays import Floats
from engine.game.half import Half
from engine.game.setup import FORM_BITS, NOBODY, OUTCOME_BITS
from engine.game.transitions import DRAW_BITS
from engine.jit.decorators import step
from engine.rng import bits, uniform


class Purpose(IntEnum):
    """What a random number is for. Each plate appearance has a number for every purpose."""

    PLAY = 0
    DECISION = 1
    RELIEVE = 2
    RELIEVER = 3
    MOP_UP = 4
    LIFT = 5
    PINCH_HITTER = 6
    RUNNING = 16  # two for each play of the running game
    INDIFFERENCE = 44
    DOUBLE_SWITCH = 45
    NEW_FIELDER = 46
    LIFT_PITCHER = 47
    RUNNER_STAYS = 56  # and the seven after it
    PITCH_BY_PITCH = 64  # from here up


@step
def draw_for(half: Half, purpose: int) -> float:
    return uniform(half.batting.rng_key, half.batting.plate_appearances, purpose)


@step
def happens(half: Half, purpose: int, odds: float) -> bool:
    return draw_for(half, purpose) * (1 + odds) < odds


@step
def play_draws(half: Half) -> np.uint64:
    """The four draws that every plate appearance needs, in one word. Each is a whole number."""
    return bits(half.batting.rng_key, half.batting.plate_appearances, Purpose.PLAY.value)


@step
def _field(draws: np.uint64, start: int, length: int) -> int:
    return np.uint32(draws >> np.uint64(start) & np.uint64((1 << length) - 1))  # type: ignore[return-value]


@step
def outcome_draw(draws: np.uint64) -> int:
    return _field(draws, 64 - OUTCOME_BITS, OUTCOME_BITS)


@step
def move_draw(draws: np.uint64) -> int:
    return _field(draws, 6 + DRAW_BITS, DRAW_BITS)


@step
def running_draw(draws: np.uint64) -> int:
    return _field(draws, 6, DRAW_BITS)


@step
def pitches_draw(draws: np.uint64) -> int:
    return _field(draws, 0, 6)


@step
def running_move_draw(key: np.uint64, plate_appearances: int, running_plays: int) -> int:
    return move_draw(bits(key, plate_appearances, Purpose.RUNNING + 2 * running_plays + 1))


@step
def form_draws(half: Half) -> tuple[int, int]:
    """Indices into `Setup.forms` for the two staffs' form today and the pitcher's own.

    They come from the game's random numbers, so no manager knows them, and reseeding redraws them.
    """
    key, his_place = half.batting.rng_key, FORM_BITS * (1 + (half.fielding.pitchers_used & 15))
    rivals_day = _field(half.fielding.rng_key, 0, FORM_BITS)
    return rivals_day << FORM_BITS | _field(key, 0, FORM_BITS), _field(key, his_place, FORM_BITS)


@step
def pick(totals: Floats, count: int, draw: float) -> int:
    """Draw an index below `count` from running totals of weights; NOBODY if all are zero."""
    target, passed = draw * totals[count - 1], 0
    for each in range(count):
        passed += totals[each] <= target
    return passed if passed < count else NOBODY
