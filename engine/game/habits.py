"""A manager's habits: tables of odds, fitted elsewhere, and how a game's moment indexes them."""

from enum import IntEnum

import numpy as np

from engine.arrays import Floats, Ints
from engine.baseball import STATES
from engine.records import Float32, Record, array

# A moment is (inning, half, the batting side's lead). Innings count back from the last scheduled
# one, which is always 9, and all extra innings are 10.
LAST_INNING = 10
MAX_LEAD = 10
MOMENT_SHAPE = (LAST_INNING, 2, 2 * MAX_LEAD + 1)
MOMENTS = LAST_INNING * 2 * (2 * MAX_LEAD + 1)

SITUATIONS = 36  # kinds of moment that call for different relievers
MAX_WORK = 18  # batters faced by a reliever, beyond which his odds of leaving stay as they are
MAX_DAMAGE = 4  # likewise, runs allowed

# Hands, after LEFT and RIGHT.
SWITCH = 2
MIXED = 3  # a pool of players


class Edge(IntEnum):
    """Who has the platoon advantage."""

    BATTER = 0
    PITCHER = 1
    UNKNOWN = 2


# [bats, throws]
EDGES = np.array([[1, 0, 2, 2], [0, 1, 2, 2], [0, 0, 0, 0], [2, 2, 2, 2]], np.uint8)


class Habits(Record):
    """Odds of each move. A leading axis of 2 is in mid-inning (0) or before an inning (1)."""

    walk: Floats = array(np.float32, MOMENTS, STATES)
    walk_by_edge: Floats = array(np.float32, len(Edge))
    walk_to_face_pitcher: Float32
    bunt: Floats = array(np.float32, MOMENTS, STATES)
    lift: Floats = array(np.float32, MOMENTS, STATES)  # for a pinch hitter
    lift_by_edge: Floats = array(np.float32, len(Edge))
    lift_reliever: Float32
    pinch_hitter_by_edge: Floats = array(np.float32, len(Edge))
    relieve_by_state: Floats = array(np.float32, 2, STATES)
    relieve_by_damage: Floats = array(np.float32, 2, MAX_DAMAGE + 1)
    relieve_by_edge: Floats = array(np.float32, 2, len(Edge))
    reliever_by_edge: Floats = array(np.float32, 2, len(Edge))
    mop_up: Floats = array(np.float32, 2, MOMENTS)  # that a new pitcher is a position player
    situation: Ints = array(np.uint8, MOMENTS)
