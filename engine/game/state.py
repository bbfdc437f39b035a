"""The state of a game, as one record that can be copied.

A runner is a lineup slot, so copies of one player work and a pinch runner takes over everything.
"""

from enum import IntEnum

import numpy as np

from engine.arrays import Record
from engine.baseball import OUTCOMES, SLOTS
from engine.game.setup import MAX_HITTERS, MAX_INNINGS, MAX_PITCHERS, NOBODY, STARTER
from engine.game.stats import BATTING_STATS, PITCHING_STATS, Pit
from engine.game.transitions import MOVE
from engine.hook.outing import OUTING
from engine.jit.decorators import kernel, step
from engine.jit.records import blank, copy_bytes, layout, offset_of
from engine.rng import stream

FOREVER = 2**31 - 1


class Order(IntEnum):
    """What a manager has demanded of the next play."""

    NONE = 0
    WALK = 1
    BUNT = 2
    STEAL = 3


SLOT = layout(
    ("hitter", np.uint8),
    # Since he last came up:
    ("charged_to", np.uint8),  # the pitcher who answers for his run
    ("unearned", np.bool_),  # he would not be on base but for an error
    ("forgiven", np.int8),  # outs missed before that pitcher came in, which don't excuse him
    ("gifts", np.int8),  # bases that he owes to errors and passed balls
    ("in_doubt", np.bool_),  # he scored on those gifts, and a later hit may yet earn the run
)

TEAM = layout(
    ("luck", np.uint64),
    ("manual_until", np.int32),  # the automatic manager waits for this many plate appearances
    ("plate_appearances", np.uint16),
    ("runs", np.int16),
    ("errors", np.int16),  # made in the field
    ("left_on_base", np.int16),
    ("automatic_runners", np.int16),
    ("pinch_hitters", np.int16),
    ("up", np.uint8),  # the slot at bat, or due up
    ("running_plays", np.uint8),  # since the last plate appearance
    ("pitcher", np.uint8),
    ("pitchers_used", np.uint8),
    ("needs_pitcher", np.bool_),  # his was batted or run for
    ("finished_inning", np.bool_),  # the pitcher has, which frees him of the three-batter rule
    ("save_outs", np.int8),  # how many the pitcher needs for a save; 0 if he can't have one
    ("pitcher_of_record", np.uint8),  # as of the last time that either side took the lead
    ("outing", OUTING),  # the starter's, for his hook
    ("slots", SLOT, (SLOTS,)),
    ("entered_slot", np.int8, (MAX_HITTERS,)),  # by hitter; NOBODY until he plays
    ("staff", np.uint8, (MAX_PITCHERS,)),  # in order of appearance
    ("line_score", np.int16, (MAX_INNINGS,)),
    ("batting", np.int16, (MAX_HITTERS, BATTING_STATS)),
    ("pitching", np.int16, (MAX_PITCHERS, PITCHING_STATS)),
)

GAME = layout(
    ("inning", np.int8),  # from 1
    ("side", np.uint8),  # who bats
    ("state", np.uint8),  # of bases and outs
    ("over", np.bool_),
    ("new_inning", np.bool_),  # nothing has happened yet in this half
    ("managed", np.bool_),  # the managers have made their changes for this batter
    ("moment", np.uint16),  # into a manager's habits, as this batter came up
    ("order", np.int8),
    ("tangled", np.bool_),  # by a misplay or an inherited runner, so runs need working out
    ("has_gifts", np.bool_),  # some runner has had, in this half
    ("has_doubts", np.bool_),  # likewise
    ("missed_outs", np.int8),  # in this half
    ("forgiven", np.int8),  # of those, before this pitcher came in
    ("on_base", np.uint8, (8,)),  # slots, by Base; stale where `state` has nobody
    ("weights", np.float32, (OUTCOMES,)),  # see `weigh_outcomes`
    ("move", MOVE),  # the play that the game last stopped after
    ("teams", TEAM, (2,)),
    ("totals", np.float32, (max(MAX_HITTERS, MAX_PITCHERS),)),  # working space for choosing a man
)

_TEAMS_AT, _PITCHING_AT = offset_of(GAME, "teams"), offset_of(TEAM, "pitching")
_BATTING_AT = offset_of(TEAM, "batting")


def first_pitch() -> Record:
    """A game about to begin. It needs `deal_luck` before it is played."""
    game = blank(GAME)
    game.inning, game.new_inning = 1, True
    for team in game.teams:
        team.slots["hitter"] = range(SLOTS)
        team.entered_slot = [*range(SLOTS), *[NOBODY] * (MAX_HITTERS - SLOTS)]
        team.pitchers_used = team.pitching[STARTER, Pit.GAMES] = 1
    return game


@kernel
def deal_luck(game: Record, seed: int, number: int) -> None:
    for side in range(2):
        game.teams[side].luck = stream(seed, number, side)


@step
def copy_game(setup: Record, game: Record, source: Record) -> None:
    """All but the lines that no player has, which are most of it."""
    copy_bytes(game, source, 0, _TEAMS_AT)
    for side in range(2):
        club, team, origin = setup.clubs[side], game.teams[side], source.teams[side]
        copy_bytes(team, origin, 0, _BATTING_AT + club.hitter_count * team.batting.strides[0])
        copy_bytes(team, origin, _PITCHING_AT, club.pitcher_count * team.pitching.strides[0])
