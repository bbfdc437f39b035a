"""Everything about a game that does not change as it is played, as one record."""

import numpy as np

from engine.arrays import Floats, Record
from engine.baseball import INNINGS, OUTCOMES, PLATE_EVENTS, SLOTS, Event
from engine.game.habits import HABITS, MAX_WORK, MIXED, SITUATIONS
from engine.game.transitions import PLAYBOOK, playbook_of
from engine.hook.trees import HOOK
from engine.jit.records import blank, layout
from engine.jit.simd import LANES
from engine.league import League
from engine.scenario import MAX_RESERVES

MAX_HITTERS = SLOTS + MAX_RESERVES + 1  # the last is for relievers who have to bat
MAX_PITCHERS = MAX_RESERVES + 4  # with a starter, a follower, a pooled bullpen, a position player
MAX_INNINGS = 30  # a game still level after this many is a tie
MIN_OUT_CHANCE = 0.02  # so that every inning ends

NOBODY = -1
STARTER = 0
NO_LIMIT = 10_000
TIRING_SHAPE = (4, 14)  # turns through the order, bands of pitches
PITCHES_PER_BAND = 10
FORM_BITS = 3
FORMS = 1 << FORM_BITS  # kinds of day that a staff, or a pitcher, can have
PITCH_QUANTILES = 64
OUTCOME_BITS = 15
OUTCOME_DRAWS = 1 << OUTCOME_BITS

# Drawing outcomes in this order makes a better hitter do at least as well on the same luck.
WORST_TO_BEST = np.array(
    [
        *(Event.STRIKEOUT, Event.POPUP, Event.LINE_DRIVE, Event.FLY_BALL, Event.GROUND_BALL),
        *(Event.WALK, Event.HIT_BY_PITCH, Event.SINGLE, Event.DOUBLE, Event.TRIPLE, Event.HOME_RUN),
    ],
    np.uint8,
)

# Odds are multipliers, of the league's or of the manager's tables.
HITTER = layout(
    ("bats", np.uint8),
    ("steal_attempt", np.float32),
    ("steal_success", np.float32),
    ("extra_base", np.float32),
    ("double_play", np.float32),
    ("walked", np.float32),
    ("bunts", np.float32),
    ("lifted", np.float32),
    ("pinch_hits", np.float32),  # his weight among the bench
)

PITCHER = layout(
    ("throws", np.uint8),
    ("outs", np.int16),  # the plan takes him out after this many
    ("steal_attempt", np.float32),  # with his catcher
    ("steal_success", np.float32),
    ("appeal", np.float32, (SITUATIONS,)),  # his weight in the bullpen
    ("leash", np.float32, (2, MAX_WORK + 1)),  # odds of leaving, by batters faced
    ("leash_by_situation", np.float32, (2, SITUATIONS)),
    ("chances", np.float32, (MAX_HITTERS, OUTCOMES)),  # of the other club's hitters against him
    ("limits", np.uint16, (MAX_HITTERS, LANES)),  # the same, summed from worst to best
)

# Hitters are the starting nine, then the bench. Pitchers are the starter, then the others.
CLUB = layout(
    ("hitter_count", np.int8),
    ("pitcher_count", np.int8),
    ("pitchers_slot", np.int8),  # NOBODY with a designated hitter
    ("relievers_bat", np.int8),  # the hitter who stands for any reliever at the plate
    ("follower", np.int8),  # who comes in after the starter, whatever the score
    ("pooled_bullpen", np.int8),  # who pitches when no named reliever is left
    ("position_player", np.int8),
    ("has_hook", np.bool_),
    ("tiring_per_pitch", np.float32),  # the starter's, in bands of `tiring`; 0 if he doesn't tire
    ("error_odds", np.float32),
    ("hitters", HITTER, (MAX_HITTERS,)),
    ("pitchers", PITCHER, (MAX_PITCHERS,)),
    ("hook", HOOK),
)

SETUP = layout(
    ("innings", np.int8),
    ("automatic_runner", np.bool_),
    ("minimum_batters", np.int8),
    # What need not be worked out when it is off
    ("has_shifts", np.bool_),  # by base-out state, tiring or form
    ("has_tilts", np.bool_),  # by runners or by fielders
    ("has_decisions", np.bool_),  # intentional walks, bunts or interference happen unasked
    ("has_pinch_hitters", np.bool_),
    ("has_relievers", np.bool_),
    ("pitch_counts", np.uint8, (len(Event), PITCH_QUANTILES)),  # none for the running game
    ("ordered_bunt", np.float32, (PLATE_EVENTS,)),  # how an attempt to sacrifice turns out
    ("tiring", np.float32, (*TIRING_SHAPE, OUTCOMES)),
    ("untiring", np.float32, (OUTCOMES,)),  # all ones
    ("forms", np.float32, (FORMS * FORMS, FORMS, OUTCOMES)),  # the staffs' days, and his own
    ("clubs", CLUB, (2,)),
    ("book", PLAYBOOK),
    ("habits", HABITS),
)


def plain_setup(league: League) -> Record:
    """Nine innings of nine hitters against a starter and a pooled bullpen, with no effects.

    The caller fills in the chances with `set_chances`, and whatever else it wants.
    """
    setup = blank(SETUP)
    setup.innings = INNINGS
    setup.minimum_batters = 1
    setup.has_shifts = (league.shifts != 1).any()
    setup.has_decisions = league.decisions.any()
    setup.ordered_bunt[Event.SACRIFICE_BUNT] = 1
    setup.tiring = setup.untiring = setup.forms = 1
    setup.book = playbook_of(league)
    odds = league.decisions / (1 - league.decisions)
    setup.habits.walk, setup.habits.bunt = odds[:, 0], odds[:, 1]
    setup.habits.walk_by_edge = setup.habits.walk_to_face_pitcher = 1
    for club in setup.clubs:
        club.hitter_count, club.pitcher_count, club.pooled_bullpen = SLOTS, 2, 1
        club.pitchers_slot = club.relievers_bat = club.follower = club.position_player = NOBODY
        club.error_odds = 1
        club.hitters = (MIXED, 1, 1, 1, 1, 1, 1, 0, 0)
        club.pitchers["throws"], club.pitchers["outs"] = MIXED, NO_LIMIT
        club.pitchers["steal_attempt"] = club.pitchers["steal_success"] = 1
    return setup


def set_chances(setup: Record, batting: int, chances: Floats) -> None:
    """Give one side's hitters their [hitter, opposing pitcher, outcome] chances."""
    hitters, pitchers, _ = chances.shape
    floored = np.nan_to_num(chances)
    outs = floored[..., Event.STRIKEOUT] + floored[..., Event.GROUND_BALL :].sum(axis=-1)
    floored[..., Event.STRIKEOUT] += np.maximum(MIN_OUT_CHANCE - outs, 0)
    floored /= floored.sum(axis=-1, keepdims=True)
    fielding = setup.clubs[1 - batting]
    setup.clubs[batting].hitter_count, fielding.pitcher_count = hitters, pitchers
    fielding.pitchers["chances"][:pitchers, :hitters] = floored.swapaxes(0, 1)
    limits = fielding.pitchers["limits"][:pitchers, :hitters]
    limits[..., OUTCOMES - 1 :] = OUTCOME_DRAWS
    cumulative = floored[..., WORST_TO_BEST[:-1]].cumsum(axis=-1).swapaxes(0, 1)
    limits[..., : OUTCOMES - 1] = np.rint(cumulative * OUTCOME_DRAWS)
