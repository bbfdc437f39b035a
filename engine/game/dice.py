"""A plate appearance's random numbers, each kept for one purpose."""

from enum import IntEnum

import numpy as np

from engine.compiled import step
from engine.game.half import Half
from engine.game.setup import PITCH_QUANTILES
from engine.luck import bits, uniform


class Luck(IntEnum):
    DICE = 0
    DECISION = 1
    RELIEVE = 2
    RELIEVER = 3
    MOP_UP = 4
    LIFT = 5
    PINCH_HITTER = 6
    RUNNING = 16  # two for each play of the running game
    PITCH_BY_PITCH = 64  # from here up


@step
def luck(half: Half, purpose: int) -> float:
    return uniform(half.batting.luck, half.batting.plate_appearances, purpose)


@step
def happens(half: Half, purpose: int, odds: float) -> bool:
    return luck(half, purpose) * (1 + odds) < odds


@step
def roll(half: Half) -> np.uint64:
    """The four draws that every plate appearance needs, in one word."""
    return bits(half.batting.luck, half.batting.plate_appearances, Luck.DICE.value)


@step
def _fraction(dice: np.uint64, start: int, length: int) -> np.float32:
    whole = np.int32(dice >> np.uint64(start) & np.uint64((1 << length) - 1))
    return np.float32(whole) * np.float32(1 / (1 << length))


@step
def outcome_draw(dice: np.uint64) -> np.float32:
    return _fraction(dice, 44, 20)


@step
def move_draw(dice: np.uint64) -> np.float32:
    return _fraction(dice, 24, 20)


@step
def running_draw(dice: np.uint64) -> np.float32:
    return _fraction(dice, 6, 18)


@step
def pitches_draw(dice: np.uint64) -> np.uint64:
    return dice & np.uint64(PITCH_QUANTILES - 1)


@step
def take_turn(draw: float, chance: float) -> tuple[bool, float]:
    """Whether a draw comes under a chance, and what is left of it as a new uniform draw.

    If each candidate in turn displaces the choice with the chance weight / total so far, one draw
    chooses among them in proportion to their weights.
    """
    if draw < chance:
        return True, min(draw / chance, 1 - 1e-12)
    return False, (draw - chance) / (1 - chance)
