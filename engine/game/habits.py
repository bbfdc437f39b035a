"""A manager's habits: tables of odds, fitted elsewhere, and how a game's moment indexes them."""

from enum import IntEnum

import numpy as np

from engine.arrays import Floats, Ints
from engine.baseball import SLOTS, STATES, Base
from engine.records import Record, array

# A moment is (inning, half, the batting side's lead). Innings count back from the last scheduled
# one, which is always 9, and all extra innings are 10.
LAST_INNING = 10
MAX_LEAD = 10
MOMENT_SHAPE = (LAST_INNING, 2, 2 * MAX_LEAD + 1)
MOMENTS = LAST_INNING * 2 * (2 * MAX_LEAD + 1)

SITUATIONS = 36  # kinds of moment that call for different relievers
MAX_WORK = 18  # batters faced by a reliever, beyond which his odds of leaving stay as they are
MAX_DAMAGE = 4  # likewise, runs allowed

ROUT = 5  # the lead from which a bench is used to rest the regulars, not to win
ON_DECK_GAPS = (-0.12, -0.07, -0.04, -0.02, 0.0, 0.02)  # bands of his wOBA less the batter's
BATTED_FOR = 2  # as the occasion of a pitching change, after in mid-inning and before an inning

# Hands, after LEFT and RIGHT.
SWITCH = 2
MIXED = 3  # a pool of players


class Edge(IntEnum):
    """Who has the platoon advantage."""

    BATTER = 0
    PITCHER = 1
    UNKNOWN = 2


class Substitution(IntEnum):
    """The ways that a man comes off the bench. The first two are numbered as the pitcher's hand."""

    BAT_AGAINST_LEFT = 0
    BAT_AGAINST_RIGHT = 1
    BAT_AGAINST_POOL = 2
    RUN = 3
    FIELD = 4
    DOUBLE_SWITCH = 5


# [bats, throws]
EDGES = np.array([[1, 0, 2, 2], [0, 1, 2, 2], [0, 0, 0, 0], [2, 2, 2, 2]], np.uint8)


class Habits(Record):
    """Odds of each move. A leading axis of 2 is in mid-inning (0) or before an inning (1)."""

    walk: Floats = array(np.float32, MOMENTS, STATES)
    walk_by_edge: Floats = array(np.float32, len(Edge))
    walk_by_on_deck: Floats = array(np.float32, len(ON_DECK_GAPS) + 1)
    bunt: Floats = array(np.float32, MOMENTS, STATES)
    steal: Floats = array(np.float32, MOMENTS)  # multiplies the league's odds of an attempt
    indifference: Floats = array(np.float32, MOMENTS, STATES)  # likewise, its chance
    lift_reliever: Floats = array(np.float32, MOMENTS)
    # These multiply a pair's weight in `TeamSetup.substitutes`
    pinch_hit: Floats = array(np.float32, MOMENTS, STATES)
    pinch_run: Floats = array(np.float32, MOMENTS, 3)  # by the runners ahead of him
    pinch_run_by_base: Floats = array(np.float32, Base.HOME, 2)  # just reached or not; at most 1
    new_fielder: Floats = array(np.float32, MOMENTS)
    double_switch: Floats = array(np.float32, MOMENTS)
    # By the occasion, and the batters ahead of the pitcher's slot; and of the fielder's slot
    switch_by_due: Floats = array(np.float32, BATTED_FOR + 1, SLOTS)
    switch_out: Floats = array(np.float32, SLOTS)
    relieve_by_state: Floats = array(np.float32, 2, STATES)
    relieve_by_damage: Floats = array(np.float32, 2, MAX_DAMAGE + 1)
    relieve_by_edge: Floats = array(np.float32, 2, len(Edge))
    reliever_by_edge: Floats = array(np.float32, 2, len(Edge))
    mop_up: Floats = array(np.float32, 2, MOMENTS)  # that a new pitcher is a position player
    situation: Ints = array(np.uint8, MOMENTS)
