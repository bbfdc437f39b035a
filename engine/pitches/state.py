"""What a pitch-level game adds to the rulebook's state: the plate appearance in progress."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Record
from engine.baseball import COUNTS, OUTCOMES
from engine.jit.records import layout
from engine.pitches.kinds import CALLS

# From the catcher's view, like Statcast: x is feet toward first base, and z is feet off the ground.
PITCH = layout(
    ("count", np.uint8),  # before it
    ("bats", np.uint8),
    ("type", np.uint8),
    ("region", np.uint8),
    ("grade", np.uint8),
    ("call", np.uint8),
    ("velocity", np.float32),
    ("horizontal_break", np.float32),  # inches
    ("vertical_break", np.float32),
    ("target_x", np.float32),
    ("target_z", np.float32),
    ("x", np.float32),
    ("z", np.float32),
    ("quality", np.float32),
)

BALL = layout(
    ("trajectory", np.uint8),
    ("bunt", np.bool_),
    ("fielder", np.uint8),  # a Position; NONE for a home run
    ("exit_velocity", np.float32),
    ("launch_angle", np.float32),
    ("spray", np.float32),  # degrees from center field; negative toward left
    ("distance", np.float32),  # feet to where it lands, first bounces or is caught
)

# What one step of the game did. Each part is stale unless its flag is set.
NEWS = layout(
    ("pitched", np.bool_),
    ("batted", np.bool_),
    ("played", np.bool_),  # the game's `move` is the play
    ("pitch", PITCH),
    ("ball", BALL),
)

AT_BAT = layout(
    ("count", np.uint8),
    ("pitches", np.uint16),  # to this batter
    ("unbilled", np.uint16),  # since the last play, and so not yet in the box score
    ("rolls", np.uint32),  # random numbers used since the last play
    ("bats", np.uint8),
    ("same_hand", np.uint8),
    ("fatigue", np.uint8),
    ("pickoff_due", np.bool_),  # or a balk: the next play is made without a pitch
    # What `calibration` works out after each play
    ("calibrated", np.bool_),
    ("decided", np.int8),  # the event that a decision has settled on, or UNDECIDED
    ("leans", np.float32, (OUTCOMES,)),
    ("worth", np.float32, (COUNTS, CALLS)),
    ("expected", np.float32, (COUNTS,)),
    ("per_opening", np.float32),
    ("per_wide_ball", np.float32),
    ("running_spent", np.float32),
    ("news", NEWS),
)


class Duel(NamedTuple):
    """One pitcher against one batter: what the compiled steps are given."""

    physics: Record
    arm: Record
    bat: Record
    at_bat: Record
    luck: np.uint64
