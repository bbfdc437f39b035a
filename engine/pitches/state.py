"""What a pitch-level game adds to the rulebook's state: the plate appearance in progress."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats
from engine.baseball import COUNTS, OUTCOMES
from engine.pitches.kinds import CALLS
from engine.pitches.physics import Physics
from engine.pitches.player_parameters import HitterParameters, PitcherParameters
from engine.records import Float32, Int8, Record, UInt8, UInt16, UInt32, array


class PitchRecord(Record):
    """A pitch from the catcher's view, like Statcast: x is feet toward first base, z feet up."""

    count: UInt8  # before it
    bats: UInt8
    type: UInt8
    region: UInt8
    grade: UInt8
    call: UInt8
    velocity: Float32
    horizontal_break: Float32  # inches
    vertical_break: Float32
    target_x: Float32
    target_z: Float32
    x: Float32
    z: Float32
    quality: Float32


class BallRecord(Record):
    """A ball in play, and who handled it."""

    trajectory: UInt8
    bunt: bool
    fielder: UInt8  # a Position; NONE for a home run
    exit_velocity: Float32
    launch_angle: Float32
    spray: Float32  # degrees from center field; negative toward left
    distance: Float32  # feet to where it lands, first bounces or is caught


class StepRecord(Record):
    """What one step of the game did. Each part is stale unless its flag is set."""

    pitched: bool
    batted: bool
    played: bool  # the game's `move` is the play
    pitch: PitchRecord
    ball: BallRecord


class AtBat(Record):
    """The plate appearance in progress."""

    count: UInt8
    pitches: UInt16  # to this batter
    unrecorded: UInt16  # since the last play, and so not yet in the box score
    draws_used: UInt32  # random numbers used since the last play
    bats: UInt8
    same_hand: UInt8
    fatigue: UInt8
    pickoff_due: bool  # or a balk: the next play is made without a pitch
    # What `calibration` works out after each play
    calibrated: bool
    decided: Int8  # the event that a decision has settled on, or UNDECIDED
    ratios: Floats = array(np.float32, OUTCOMES)
    worth: Floats = array(np.float32, COUNTS, CALLS)
    expected: Floats = array(np.float32, COUNTS)
    per_opening: Float32
    per_wide_ball: Float32
    running_spent: Float32
    last_step: StepRecord


class Matchup(NamedTuple):
    """One pitcher against one batter: what the compiled steps are given."""

    physics: Physics
    arm: PitcherParameters
    bat: HitterParameters
    at_bat: AtBat
    rng_key: np.uint64
