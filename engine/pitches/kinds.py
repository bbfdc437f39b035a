"""Kinds of pitch, and the counts that they are thrown in."""

from enum import IntEnum

import numpy as np

from engine.baseball import COUNTS, Call, Event


class Family(IntEnum):
    """Pitches that are aimed alike and that batters answer alike."""

    FOUR_SEAM = 0
    SINKER = 1
    CUTTER = 2
    BREAKING = 3
    OFFSPEED = 4


# By Statcast's code.
PITCH_TYPES = {
    "FF": ("four-seam fastball", Family.FOUR_SEAM),
    "SI": ("sinker", Family.SINKER),
    "FC": ("cutter", Family.CUTTER),
    "SL": ("slider", Family.BREAKING),
    "ST": ("sweeper", Family.BREAKING),
    "SV": ("slurve", Family.BREAKING),
    "CU": ("curveball", Family.BREAKING),
    "KC": ("knuckle curve", Family.BREAKING),
    "CH": ("changeup", Family.OFFSPEED),
    "FS": ("splitter", Family.OFFSPEED),
    "KN": ("knuckleball", Family.OFFSPEED),
    "EP": ("eephus", Family.OFFSPEED),
    "FA": ("slow fastball", Family.FOUR_SEAM),
}
CODES = tuple(PITCH_TYPES)
NAMES = tuple(name for name, _ in PITCH_TYPES.values())
FAMILY_OF = np.array([family for _, family in PITCH_TYPES.values()], np.uint8)
TYPES, FAMILIES = len(PITCH_TYPES), len(Family)

# A count is balls * 3 + strikes, so a pitch never lowers it.
A_BALL, A_STRIKE = 3, 1
THREE_BALLS = 9
# The first six of `Call`: ball, called strike, whiff, foul, in play, hit batter.
CALLS = 6
GOES_ON, IN_PLAY = -1, -2  # in place of the event that a call ends the plate appearance with


def _result(count: int, call: int) -> tuple[int, int]:
    """The event that a call ends the plate appearance with, or GOES_ON and the next count."""
    if call == Call.BALL:
        return (GOES_ON, count + A_BALL) if count < THREE_BALLS else (Event.WALK, 0)
    if call in (Call.IN_PLAY, Call.HIT_BATTER):
        return IN_PLAY if call == Call.IN_PLAY else Event.HIT_BY_PITCH, 0
    if count % 3 < 2:
        return GOES_ON, count + A_STRIKE
    return (GOES_ON, count) if call == Call.FOUL else (Event.STRIKEOUT, 0)


# [count, call]
_RESULTS = np.array([[_result(count, call) for call in Call] for count in range(COUNTS)], np.int8)
ENDINGS, NEXT_COUNTS = _RESULTS[..., 0].copy(), _RESULTS[..., 1].copy()
