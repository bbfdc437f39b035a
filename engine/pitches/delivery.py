"""One pitch: its type, velocity and break, where it was meant to go, and where it went."""

import numpy as np

from engine.arrays import Floats, Record
from engine.baseball import LEFT
from engine.compiled import step
from engine.luck import bits
from engine.pitches.decks import MISSES, NORMAL, RING_CARDS, RING_CONTROL, RINGS, card, halves
from engine.pitches.kinds import FAMILY_OF, TYPES
from engine.pitches.physics import GRADE_EDGES
from engine.pitches.state import Duel
from engine.pitches.zone import region_of


@step
def roll_again(duel: Duel) -> np.uint64:
    duel.at_bat.rolls += 1
    return bits(duel.luck, 0, duel.at_bat.rolls)


@step
def throw(duel: Duel) -> Record:
    """A pitch on its way, yet to be called."""
    arm, at_bat, pitch = duel.arm, duel.at_bat, duel.at_bat.news.pitch
    choice, execution = halves(roll_again(duel))
    pitch.count, pitch.bats = at_bat.count, at_bat.bats
    pitch.type = _reached(arm.usage[at_bat.same_hand, at_bat.count], TYPES - 1, choice)
    ring, dice = _reached(arm.rings, RINGS - 1, execution), roll_again(duel)
    velocity, movement = _release(duel, pitch, dice)
    _locate(duel, pitch, ring, dice)
    pitch.quality = (velocity + movement + RING_CONTROL[ring]) / 3
    pitch.grade = _reached(GRADE_EDGES, len(GRADE_EDGES), pitch.quality)
    return pitch


@step
def _reached(limits: Floats, how_many: int, value: float) -> int:
    reached = 0
    for index in range(how_many):
        reached += limits[index] <= value
    return reached


@step
def _release(duel: Duel, pitch: Record, dice: np.uint64) -> tuple[float, float]:
    """Returns its velocity and movement as normal scores among the league's of that type."""
    stuff, norm = duel.arm.stuff[duel.at_bat.fatigue, pitch.type], duel.physics.norms[pitch.type]
    velocity = stuff.velocity + stuff.velocity_sd * NORMAL[card(dice, 0)]
    run = stuff.run + stuff.run_sd * NORMAL[card(dice, 1)]
    rise = stuff.rise + stuff.rise_sd * NORMAL[card(dice, 2)]
    pitch.velocity, pitch.vertical_break = velocity, rise
    pitch.horizontal_break = run if duel.arm.throws == LEFT else -run
    movement = run * norm.per_run + rise * norm.per_rise - norm.movement
    return (velocity - norm.velocity) / norm.velocity_sd, movement


@step
def _locate(duel: Duel, pitch: Record, ring: int, dice: np.uint64) -> None:
    aim = duel.physics.aims[pitch.count, FAMILY_OF[pitch.type], duel.at_bat.same_hand]
    corner, seed = divmod(np.int64(card(dice, 3)), RING_CARDS)
    toward = 2 * (corner & 1) - 1
    target_away = aim.away + toward * aim.offset_away
    target_height = aim.height + toward * aim.offset_height
    away = target_away + aim.miss * MISSES[ring * RING_CARDS + seed, 0]
    height = target_height + aim.miss * MISSES[ring * RING_CARDS + seed, 1]
    outward = -1 if pitch.bats == LEFT else 1
    pitch.target_x, pitch.target_z = outward * target_away, target_height
    pitch.x, pitch.z, pitch.region = outward * away, height, region_of(away, height)
