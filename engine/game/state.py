"""The state of a game, as one record that can be copied.

A runner is a lineup slot, so copies of one player work and a pinch runner takes over everything.
"""

from enum import IntEnum

import numpy as np

from engine.arrays import Floats, Ints
from engine.baseball import OUTCOMES, SLOTS, Position
from engine.game.setup import (
    MAX_HITTERS,
    MAX_INNINGS,
    MAX_PITCHERS,
    NOBODY,
    STARTER,
    Setup,
    TeamSetup,
)
from engine.game.stats import BATTING_STATS, PITCHING_STATS, Pit
from engine.game.transitions import Move
from engine.hook.outing import Outing
from engine.jit.decorators import kernel, step
from engine.jit.intrinsics import copy_bytes
from engine.records import Float32, Int8, Int16, Int32, Int64, Record, Records, UInt8, UInt16, array
from engine.rng import stream

FOREVER = 2**31 - 1
NO_SLOT = SLOTS  # that of a position player who came in to pitch, with a designated hitter
LEAST_ERROR_ODDS = 0.1


class Order(IntEnum):
    """What a manager has demanded of the next play."""

    NONE = 0
    WALK = 1
    BUNT = 2
    STEAL = 3


class Slot(Record):
    """A place in the batting order, and how its man stands with the scorer as a runner."""

    hitter: UInt8
    position: UInt8  # his Position: PINCH_HITTER or PINCH_RUNNER until he takes the field
    post: UInt8  # the Position that this slot's man holds, or is due to fill
    # Since he last came up:
    charged_to: UInt8  # the pitcher who answers for his run
    unearned: bool  # he would not be on base but for an error
    forgiven: Int8  # outs missed before that pitcher came in, which don't excuse him
    free_bases: Int8  # bases that he owes to errors and passed balls
    in_doubt: bool  # he scored on those bases, and a later hit may yet earn the run


class TeamState(Record):
    """One team's part of a game so far. Players are numbered as in its TeamSetup."""

    rng_key: np.uint64
    manual_until: Int32  # the automatic manager waits for this many plate appearances
    plate_appearances: UInt16
    runs: Int16
    errors: Int16  # made in the field
    left_on_base: Int16
    automatic_runners: Int16
    pinch_hitters: Int16
    up: UInt8  # the slot at bat, or due up
    running_plays: UInt8  # since the last plate appearance
    pitcher: UInt8
    pitchers_used: UInt8
    pitchers_slot: Int8  # NOBODY with a designated hitter
    has_unplaced: bool  # a pinch hitter or runner has yet to be given a position
    needs_pitcher: bool  # his was batted or run for
    finished_inning: bool  # the pitcher has, and has not come back for another
    save_outs: Int8  # how many the pitcher needs for a save; 0 if he can't have one
    pitcher_of_record: UInt8  # as of the last time that either side took the lead
    # What `set_defense` makes of the men in the field
    extra_hits_saved: Float32  # per ball in play, beyond the starting nine's
    error_odds: Float32
    catchers_steal_attempt: Float32
    catchers_steal_success: Float32
    outing: Outing  # the starter's, for his hook
    slots: Records[Slot] = array(Slot, SLOTS)
    entered_slot: Ints = array(np.int8, MAX_HITTERS)  # by hitter; NOBODY until he plays
    staff: Ints = array(np.uint8, MAX_PITCHERS)  # in order of appearance
    line_score: Ints = array(np.int16, MAX_INNINGS)
    batting: Ints = array(np.int16, MAX_HITTERS, BATTING_STATS)
    pitching: Ints = array(np.int16, MAX_PITCHERS, PITCHING_STATS)


class FieldPlan(Record):
    """Who is to fill each slot's post, and working space for `plan_field`."""

    posts: Ints = array(np.uint8, SLOTS)
    holders: Ints = array(np.int8, SLOTS)  # hitters
    shifts_to: Ints = array(np.int8, SLOTS)  # the slot whose post this one's holder would move to
    costs: Floats = array(np.float32, SLOTS)
    # A bit for each hitter who is free to take a post
    on_bench: Int64
    unplaced: Int64


class GameState(Record):
    """All that is needed, besides the Setup, to go on with a game."""

    inning: Int8  # from 1
    side: UInt8  # who bats
    state: UInt8  # of bases and outs
    over: bool
    new_inning: bool  # nothing has happened yet in this half
    managed: bool  # the managers have made their changes for this batter
    moment: UInt16  # into a manager's habits, as this batter came up
    order: Int8
    reconstructing: bool  # a misplay or an inherited runner complicates this half's runs
    has_free_bases: bool  # some runner has had any, in this half
    has_doubts: bool  # some run of this half is in doubt
    missed_outs: Int8  # in this half
    forgiven: Int8  # of those, before this pitcher came in
    on_base: Ints = array(np.uint8, 8)  # slots, by Base; stale where `state` has nobody
    weights: Floats = array(np.float32, OUTCOMES)  # see `weigh_outcomes`
    move: Move  # the play that the game last stopped after
    teams: Records[TeamState] = array(TeamState, 2)
    # Working space for choosing a man
    totals: Floats = array(np.float32, MAX_PITCHERS)
    plan: FieldPlan


_TEAMS_AT, _PITCHING_AT = GameState.offset_of("teams"), TeamState.offset_of("pitching")
_BATTING_AT = TeamState.offset_of("batting")


def first_pitch(setup: Setup) -> GameState:
    """A game about to begin. It needs `seed_game` before it is played."""
    game = GameState.zeros()
    game.inning, game.new_inning = 1, True
    for team, roster in zip(game.teams, setup.teams, strict=True):
        team.slots["hitter"] = range(SLOTS)
        team.entered_slot[:] = [*range(SLOTS), *[NOBODY] * (MAX_HITTERS - SLOTS)]
        team.pitchers_used = team.pitching[STARTER, Pit.GAMES] = 1
        team.slots["position"] = team.slots["post"] = roster.hitters["position"][:SLOTS]
        team.pitchers_slot = roster.pitchers_slot
        set_defense(team, roster)
    return game


@kernel
def set_defense(team: TeamState, roster: TeamSetup) -> None:
    """Work out how the men now at their posts differ from the starting nine."""
    saved, errors = 0.0, 0.0
    team.catchers_steal_attempt = team.catchers_steal_success = 1
    for slot in range(SLOTS - 1, -1, -1):
        man, starter = roster.hitters[team.slots[slot].hitter], roster.hitters[slot]
        post = team.slots[slot].post
        saved += man.hits_saved[post] - starter.hits_saved[starter.position]
        errors += man.error_odds[post] - starter.error_odds[starter.position]
        if post == Position.CATCHER:
            team.catchers_steal_attempt = man.catchers_steal_attempt
            team.catchers_steal_success = man.catchers_steal_success
    team.extra_hits_saved = saved
    team.error_odds = max(roster.error_odds + errors, LEAST_ERROR_ODDS)


@kernel
def seed_game(game: GameState, seed: int, number: int) -> None:
    for side in range(2):
        game.teams[side].rng_key = stream(seed, number, side)


@step
def copy_game(setup: Setup, game: GameState, source: GameState) -> None:
    """Copy a game, skipping the box-score lines that no player has, which are most of it."""
    copy_bytes(game, source, 0, _TEAMS_AT)
    for side in range(2):
        roster, team, origin = setup.teams[side], game.teams[side], source.teams[side]
        copy_bytes(team, origin, 0, _BATTING_AT + roster.hitter_count * team.batting.strides[0])
        copy_bytes(team, origin, _PITCHING_AT, roster.pitcher_count * team.pitching.strides[0])
