"""Everything about a game that does not change as it is played, as one record."""

import numpy as np

from engine.arrays import Floats, Ints
from engine.baseball import INNINGS, OUTCOMES, PLATE_EVENTS, SLOTS, Event
from engine.game.habits import MAX_WORK, MIXED, SITUATIONS, Habits
from engine.game.transitions import Transitions, transitions_of
from engine.hook.trees import Hook
from engine.jit.simd import SIMD_WIDTH
from engine.league import League
from engine.records import Float32, Int8, Int16, Record, Records, UInt8, array
from engine.scenario import MAX_RESERVES

MAX_HITTERS = SLOTS + MAX_RESERVES + 1  # the last is for relievers who have to bat
MAX_PITCHERS = MAX_RESERVES + 4  # with a starter, a follower, a pooled bullpen, a position player
MAX_INNINGS = 30  # a game still level after this many is a tie
MIN_OUT_CHANCE = 0.02  # so that every inning ends

NOBODY = -1
STARTER = 0
NO_LIMIT = 10_000
FATIGUE_SHAPE = (4, 14)  # turns through the order, bands of pitches
PITCHES_PER_BAND = 10
FORM_BITS = 3
FORMS = 1 << FORM_BITS  # kinds of day that a staff, or a pitcher, can have
PITCH_QUANTILES = 64
OUTCOME_BITS = 15
OUTCOME_DRAWS = 1 << OUTCOME_BITS

# Drawing outcomes in this order makes a better hitter do at least as well on the same draw.
WORST_TO_BEST = np.array(
    [
        *(Event.STRIKEOUT, Event.POPUP, Event.LINE_DRIVE, Event.FLY_BALL, Event.GROUND_BALL),
        *(Event.WALK, Event.HIT_BY_PITCH, Event.SINGLE, Event.DOUBLE, Event.TRIPLE, Event.HOME_RUN),
    ],
    np.uint8,
)


class HitterSetup(Record):
    """A hitter's side of the plate, and what he multiplies the league's or manager's odds by."""

    bats: UInt8
    steal_attempt: Float32
    steal_success: Float32
    extra_base: Float32
    double_play: Float32
    walked: Float32
    bunts: Float32
    lifted: Float32
    pinch_hits: Float32  # his weight among the bench


class PitcherSetup(Record):
    """How a pitcher is used, and each opposing hitter's chances against him."""

    throws: UInt8
    outs: Int16  # the plan takes him out after this many
    steal_attempt: Float32  # with his catcher
    steal_success: Float32
    appeal: Floats = array(np.float32, SITUATIONS)  # his weight in the bullpen
    leash: Floats = array(np.float32, 2, MAX_WORK + 1)  # odds of leaving, by batters faced
    leash_by_situation: Floats = array(np.float32, 2, SITUATIONS)
    # Each opposing hitter's chances against him
    chances: Floats = array(np.float32, MAX_HITTERS, OUTCOMES)
    limits: Ints = array(np.uint16, MAX_HITTERS, SIMD_WIDTH)  # the same, summed from worst to best


class TeamSetup(Record):
    """Hitters are the starting nine, then the bench. Pitchers are the starter, then the others."""

    hitter_count: Int8
    pitcher_count: Int8
    pitchers_slot: Int8  # NOBODY with a designated hitter
    relievers_bat: Int8  # the hitter who stands for any reliever at the plate
    follower: Int8  # who comes in after the starter, whatever the score
    pooled_bullpen: Int8  # who pitches when no named reliever is left
    position_player: Int8
    has_hook: bool
    fatigue_per_pitch: Float32  # the starter's, in bands of `fatigue`; 0 if he doesn't tire
    error_odds: Float32
    hitters: Records[HitterSetup] = array(HitterSetup, MAX_HITTERS)
    pitchers: Records[PitcherSetup] = array(PitcherSetup, MAX_PITCHERS)
    hook: Hook


class Setup(Record):
    """The rules in force, the two teams and the league's tables."""

    innings: Int8
    automatic_runner: bool
    minimum_batters: Int8
    # What need not be worked out when it is off
    has_shifts: bool  # by base-out state, fatigue or form
    has_tilts: bool  # by runners or by fielders
    has_decisions: bool  # intentional walks, bunts or interference happen unasked
    has_pinch_hitters: bool
    has_relievers: bool
    pitch_counts: Ints = array(np.uint8, len(Event), PITCH_QUANTILES)  # none for the running game
    ordered_bunt: Floats = array(np.float32, PLATE_EVENTS)  # how an attempt to sacrifice turns out
    fatigue: Floats = array(np.float32, *FATIGUE_SHAPE, OUTCOMES)
    no_fatigue: Floats = array(np.float32, OUTCOMES)  # all ones
    # By the two staffs' form today, and the pitcher's own
    forms: Floats = array(np.float32, FORMS * FORMS, FORMS, OUTCOMES)
    teams: Records[TeamSetup] = array(TeamSetup, 2)
    transitions: Transitions
    habits: Habits


def plain_setup(league: League) -> Setup:
    """Nine innings of nine hitters against a starter and a pooled bullpen, with no effects.

    The caller fills in the chances with `set_chances`, and whatever else it wants.
    """
    setup = Setup.zeros()
    setup.innings = INNINGS
    setup.minimum_batters = 1
    setup.has_shifts = bool((league.shifts != 1).any())
    setup.has_decisions = bool(league.decisions.any())
    setup.ordered_bunt[Event.SACRIFICE_BUNT] = 1
    setup.fatigue[:] = setup.no_fatigue[:] = setup.forms[:] = 1
    setup.transitions = transitions_of(league)
    odds = league.decisions / (1 - league.decisions)
    setup.habits.walk, setup.habits.bunt = odds[:, 0], odds[:, 1]
    setup.habits.walk_by_edge[:] = setup.habits.walk_to_face_pitcher = 1
    for roster in setup.teams:
        roster.hitter_count, roster.pitcher_count, roster.pooled_bullpen = SLOTS, 2, 1
        roster.pitchers_slot = roster.relievers_bat = NOBODY
        roster.follower = roster.position_player = NOBODY
        roster.error_odds = 1
        roster.hitters[:] = (MIXED, 1, 1, 1, 1, 1, 1, 0, 0)
        roster.pitchers["throws"], roster.pitchers["outs"] = MIXED, NO_LIMIT
        roster.pitchers["steal_attempt"] = roster.pitchers["steal_success"] = 1
    return setup


def set_chances(setup: Setup, batting: int, chances: Floats) -> None:
    """Give one side's hitters their [hitter, opposing pitcher, outcome] chances."""
    hitters, pitchers, _ = chances.shape
    floored = np.nan_to_num(chances)
    outs = floored[..., Event.STRIKEOUT] + floored[..., Event.GROUND_BALL :].sum(axis=-1)
    floored[..., Event.STRIKEOUT] += np.maximum(MIN_OUT_CHANCE - outs, 0)
    floored /= floored.sum(axis=-1, keepdims=True)
    fielding = setup.teams[1 - batting]
    setup.teams[batting].hitter_count, fielding.pitcher_count = hitters, pitchers
    fielding.pitchers["chances"][:pitchers, :hitters] = floored.swapaxes(0, 1)
    limits = fielding.pitchers["limits"][:pitchers, :hitters]
    limits[..., OUTCOMES - 1 :] = OUTCOME_DRAWS
    cumulative = floored[..., WORST_TO_BEST[:-1]].cumsum(axis=-1).swapaxes(0, 1)
    limits[..., : OUTCOMES - 1] = np.rint(cumulative * OUTCOME_DRAWS)
