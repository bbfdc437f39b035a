"""One pitch: its type, velocity and break, where it was meant to go, and where it went."""

import numpy as np

from engine.arrays import Record
from engine.jit.decorators import step
from engine.jit.simd import count_up_to
from engine.pitches.kinds import FAMILY_OF
from engine.pitches.physics import GRADE_EDGES
from engine.pitches.quantile_tables import MISSES, NORMAL, card, fraction, toss
from engine.pitches.state import Duel
from engine.pitches.zone import in_lanes, region_of, target_of
from engine.rng import bits

_GRADE_EDGES = in_lanes(GRADE_EDGES)
# By hand: a left-hander's arm, and a left-handed batter, are on first base's side of the plate.
_TOWARD_FIRST = np.array([1, -1], np.float32)


@step
def roll_again(duel: Duel) -> np.uint64:
    duel.at_bat.rolls += 1
    return bits(duel.luck, 0, duel.at_bat.rolls)


@step
def draw(duel: Duel) -> np.float32:
    return fraction(roll_again(duel))


@step
def throw(duel: Duel) -> Record:
    """A pitch on its way, yet to be called."""
    at_bat, pitch, dice = duel.at_bat, duel.at_bat.news.pitch, roll_again(duel)
    kind = np.uint8(count_up_to(duel.arm.usage[at_bat.same_hand, at_bat.count], fraction(dice)))
    pitch.count, pitch.bats, pitch.type = at_bat.count, at_bat.bats, kind
    velocity, movement = _release(duel, pitch, kind, dice)
    control = _locate(duel, pitch, kind, dice)
    pitch.quality = (velocity + movement + control) * np.float32(1 / 3)
    pitch.grade = count_up_to(_GRADE_EDGES, pitch.quality)
    return pitch


@step
def _release(duel: Duel, pitch: Record, kind: np.uint8, dice: np.uint64) -> tuple[float, float]:
    """Returns its velocity and movement as normal scores among the league's of that type."""
    stuff, norm = duel.arm.stuff[duel.at_bat.fatigue, kind], duel.physics.norms[kind]
    velocity = stuff.velocity + stuff.velocity_sd * NORMAL[card(dice, 0)]
    run = stuff.run + stuff.run_sd * NORMAL[card(dice, 1)]
    rise = stuff.rise + stuff.rise_sd * NORMAL[card(dice, 2)]
    pitch.velocity, pitch.vertical_break = velocity, rise
    pitch.horizontal_break = run * _TOWARD_FIRST[duel.arm.throws]
    movement = run * norm.per_run + rise * norm.per_rise - norm.movement
    return (velocity - norm.velocity) / norm.velocity_sd, movement


@step
def _locate(duel: Duel, pitch: Record, kind: np.uint8, dice: np.uint64) -> float:
    """Returns the control that it shows, as a normal score."""
    at_bat = duel.at_bat
    aim = duel.physics.aims[at_bat.count, FAMILY_OF[kind], at_bat.same_hand]
    target_away, target_height = target_of(aim, toss(dice))
    miss, outward = aim.miss * duel.arm.scatter, -_TOWARD_FIRST[at_bat.bats]
    away = target_away + miss * MISSES[card(dice, 3), 0]
    height = target_height + miss * MISSES[card(dice, 3), 1]
    pitch.target_x, pitch.target_z = outward * target_away, target_height
    pitch.x, pitch.z, pitch.region = outward * away, height, region_of(away, height)
    return duel.physics.control[pitch.region]
