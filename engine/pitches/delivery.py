"""One pitch: its type, velocity and break, where it was meant to go, and where it went."""

from typing import Any

import numpy as np

from engine.jit.decorators import step
from engine.jit.simd import count_up_to
from engine.pitches.kinds import FAMILY_OF
from engine.pitches.physics import GRADE_EDGES
from engine.pitches.quantile_tables import MISSES, NORMAL, fraction, quantile_index, random_sign
from engine.pitches.state import Matchup, PitchRecord
from engine.pitches.zone import region_of, simd_padded, target_of
from engine.rng import bits

_THIRD: Any = np.float32(1 / 3)
_GRADE_EDGES = simd_padded(GRADE_EDGES)
# By hand: a left-hander's arm, and a left-handed batter, are on first base's side of the plate.
_TOWARD_FIRST = np.array([1, -1], np.float32)


@step
def next_bits(matchup: Matchup) -> np.uint64:
    matchup.at_bat.draws_used += 1
    return bits(matchup.rng_key, 0, matchup.at_bat.draws_used)


@step
def draw(matchup: Matchup) -> np.float32:
    return fraction(next_bits(matchup))


@step
def throw(matchup: Matchup) -> PitchRecord:
    """Draw a pitch's type, speed, break and location. It is yet to be called."""
    at_bat, pitch, draws = matchup.at_bat, matchup.at_bat.last_step.pitch, next_bits(matchup)
    kind = np.uint8(count_up_to(matchup.arm.usage[at_bat.same_hand, at_bat.count], fraction(draws)))
    pitch.count, pitch.bats, pitch.type = at_bat.count, at_bat.bats, int(kind)
    velocity, movement = _release(matchup, pitch, kind, draws)
    control = _locate(matchup, pitch, kind, draws)
    pitch.quality = (velocity + movement + control) * _THIRD
    pitch.grade = count_up_to(_GRADE_EDGES, pitch.quality)
    return pitch


@step
def _release(
    matchup: Matchup, pitch: PitchRecord, kind: np.uint8, draws: np.uint64
) -> tuple[float, float]:
    """Draw velocity and break, and return them as normal scores among pitches of that type."""
    stuff, norm = matchup.arm.stuff[matchup.at_bat.fatigue, kind], matchup.physics.norms[kind]
    velocity = stuff.velocity + stuff.velocity_sd * NORMAL[quantile_index(draws, 0)]
    run = stuff.run + stuff.run_sd * NORMAL[quantile_index(draws, 1)]
    rise = stuff.rise + stuff.rise_sd * NORMAL[quantile_index(draws, 2)]
    pitch.velocity, pitch.vertical_break = velocity, rise
    pitch.horizontal_break = run * _TOWARD_FIRST[matchup.arm.throws]
    movement = run * norm.per_run + rise * norm.per_rise - norm.movement
    return (velocity - norm.velocity) / norm.velocity_sd, movement


@step
def _locate(matchup: Matchup, pitch: PitchRecord, kind: np.uint8, draws: np.uint64) -> float:
    """Draw the target and the location, and return the control shown as a normal score."""
    at_bat = matchup.at_bat
    aim = matchup.physics.aims[at_bat.count, FAMILY_OF[kind], at_bat.same_hand]
    target_away, target_height = target_of(aim, random_sign(draws))
    miss, outward = aim.miss * matchup.arm.scatter, -_TOWARD_FIRST[at_bat.bats]
    away = target_away + miss * MISSES[quantile_index(draws, 3), 0]
    height = target_height + miss * MISSES[quantile_index(draws, 3), 1]
    pitch.target_x, pitch.target_z = outward * target_away, target_height
    pitch.x, pitch.z, pitch.region = outward * away, height, region_of(away, height)
    return matchup.physics.control[pitch.region]
