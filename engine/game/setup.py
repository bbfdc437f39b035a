"""Everything about a game that does not change as it is played, as one record."""

import numpy as np

from engine.arrays import Floats, Ints
from engine.baseball import INNINGS, OUTCOMES, PLATE_EVENTS, SLOTS, Event, Position
from engine.game.habits import MAX_WORK, MIXED, MOMENTS, SITUATIONS, Habits, Substitution
from engine.game.transitions import Transitions, transitions_of
from engine.hook.trees import Hook
from engine.jit.simd import SIMD_WIDTH
from engine.league import League
from engine.records import Float32, Int8, Int16, Record, Records, UInt8, array
from engine.scenario import MAX_RESERVES

MAX_POSITION_PLAYERS = SLOTS + MAX_RESERVES
MOP_UP_MEN = 3  # the position players whom a team has ready to pitch
MAX_PITCHERS = MAX_RESERVES + MOP_UP_MEN + 3  # with a starter, a follower and a pooled bullpen
MAX_HITTERS = MAX_POSITION_PLAYERS + MAX_PITCHERS - 1  # with the relievers, who may have to bat
MAX_INNINGS = 30  # a game still level after this many is a tie
MIN_OUT_CHANCE = 0.02  # so that every inning ends

NOBODY = -1
STARTER = 0
NO_LIMIT = 10_000
POSTS = Position.DESIGNATED_HITTER + 1
STRANGER = 100  # the unfamiliarity of a man with a position that he doesn't play
FATIGUE_SHAPE = (4, 14)  # turns through the order, bands of pitches
PITCHES_PER_BAND = 10
STARTER_INNINGS = 3  # the first, the second, and any later one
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
    woba: Float32  # as the managers expect it
    # His total in `TeamSetup.substitutes`, with the whole bench unused
    replaceability: Floats = array(np.float32, 2, len(Substitution))
    position: UInt8  # the Position that he starts at, or usually plays
    catchers_steal_attempt: Float32  # on the other side's runners, when he is catching
    catchers_steal_success: Float32
    # By Position
    unfamiliarity: Floats = array(np.float32, POSTS)  # from 0 where he plays most, to STRANGER
    hits_saved: Floats = array(np.float32, POSTS)  # per ball in play
    error_odds: Floats = array(np.float32, POSTS)  # what he adds to his team's


class PitcherSetup(Record):
    """How a pitcher is used, and each opposing hitter's chances against him."""

    throws: UInt8
    outs: Int16  # the plan takes him out after this many
    bench_place: Int8  # a position player's place among the hitters; 0 for a real pitcher
    bats_as: Int8  # his place among the hitters, if pitchers bat
    steal_attempt: Float32
    steal_success: Float32
    # These are first by whether the change comes before an inning
    appeal: Floats = array(np.float32, 2, SITUATIONS)  # his weight in the bullpen
    leash: Floats = array(np.float32, 2, MAX_WORK + 1)  # odds of leaving, by batters faced
    leash_by_situation: Floats = array(np.float32, 2, SITUATIONS)
    # Each opposing hitter's chances against him
    chances: Floats = array(np.float32, MAX_HITTERS, OUTCOMES)
    limits: Ints = array(np.uint16, MAX_HITTERS, SIMD_WIDTH)  # the same, summed from worst to best


class TeamSetup(Record):
    """Hitters are the nine, the bench, and relievers if they bat. The starter is pitcher 0."""

    hitter_count: Int8
    pitcher_count: Int8
    bench_end: Int8  # the hitters from SLOTS up to this one are the bench
    pitchers_slot: Int8  # the starter's; NOBODY with a designated hitter
    follower: Int8  # who comes in after the starter, whatever the score
    pooled_bullpen: Int8  # the named relievers come before it, and position players after
    has_named_bullpen: bool  # so that the pooled one doesn't pitch
    has_hook: bool
    fatigue_per_pitch: Float32  # the starter's, in bands of pitches; 0 if he doesn't tire
    error_odds: Float32  # with the starting nine
    hitters: Records[HitterSetup] = array(HitterSetup, MAX_HITTERS)
    pitchers: Records[PitcherSetup] = array(PitcherSetup, MAX_PITCHERS)
    hook: Hook
    # Factors on the starter's outcomes, by inning, turn through the order and band of pitches
    in_start: Floats = array(np.float32, STARTER_INNINGS, *FATIGUE_SHAPE, OUTCOMES)
    # [man leaving, in a rout, Substitution, man entering]: the weight that Habits multiply
    substitutes: Floats = array(
        np.float32, MAX_POSITION_PLAYERS, 2, len(Substitution), MAX_POSITION_PLAYERS
    )
    # By rout: the most that any three runners' weights, or eight fielders', add up to
    runners_ceiling: Floats = array(np.float32, 2)
    fielders_ceiling: Floats = array(np.float32, 2)


class Setup(Record):
    """The rules in force, the two teams and the league's tables."""

    innings: Int8
    automatic_runner: bool
    minimum_batters: Int8
    anyone_may_pitch: Ints = array(np.uint8, MOMENTS)  # 1 where a position player may come in
    # What need not be worked out when it is off
    has_shifts: bool  # by base-out state, score, inning, fatigue, form or new fielders
    has_tilts: bool  # by runners or by fielders
    has_decisions: bool  # intentional walks, bunts or interference happen unasked
    has_bench_moves: bool
    has_relievers: bool
    pitch_counts: Ints = array(np.uint8, len(Event), PITCH_QUANTILES)  # none for the running game
    ordered_bunt: Floats = array(np.float32, PLATE_EVENTS)  # how an attempt to sacrifice turns out
    in_relief: Floats = array(np.float32, MOMENTS, OUTCOMES)  # how the score tells on relievers
    # By the two staffs' form today, and the pitcher's own
    forms: Floats = array(np.float32, FORMS * FORMS, FORMS, OUTCOMES)
    # What saving one more hit per ball in play adds to each outcome's chance, as a share of it
    per_hit_saved: Floats = array(np.float32, OUTCOMES)
    teams: Records[TeamSetup] = array(TeamSetup, 2)
    transitions: Transitions
    habits: Habits


_HITTERS_ODDS = (
    *("steal_attempt", "steal_success", "extra_base", "double_play", "walked", "bunts"),
    *("catchers_steal_attempt", "catchers_steal_success"),
)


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
    setup.in_relief[:] = setup.forms[:] = 1
    setup.transitions = transitions_of(league)
    odds = league.decisions / (1 - league.decisions)
    setup.habits.walk, setup.habits.bunt = odds[:, 0], odds[:, 1]
    setup.habits.walk_by_edge[:] = setup.habits.walk_by_on_deck[:] = 1
    setup.habits.steal[:] = setup.habits.indifference[:] = 1
    for roster in setup.teams:
        roster.hitter_count, roster.pitcher_count, roster.pooled_bullpen = SLOTS, 2, 1
        roster.bench_end = SLOTS
        roster.pitchers_slot = roster.follower = NOBODY
        roster.error_odds = roster.in_start[:] = 1
        roster.hitters["bats"] = MIXED
        for name in _HITTERS_ODDS:
            roster.hitters[name] = 1
        roster.pitchers["throws"], roster.pitchers["outs"] = MIXED, NO_LIMIT
        roster.pitchers["steal_attempt"] = roster.pitchers["steal_success"] = 1
    return setup


def set_substitutes(roster: TeamSetup, weights: Floats) -> None:
    """Give a team its [man leaving, in a rout, Substitution, man on the bench] weights."""
    men = len(weights)
    roster.substitutes[:men, ..., SLOTS:men] = weights
    totals = roster.hitters["replaceability"][:men] = weights.sum(axis=-1)
    ranked = np.sort(totals, axis=0)
    roster.runners_ceiling = ranked[-3:, :, Substitution.RUN].sum(axis=0)
    roster.fielders_ceiling = ranked[-8:, :, Substitution.FIELD].sum(axis=0)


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
