"""The moves that the rules allow a manager who is not the automatic one."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import product

import numpy as np

from engine.baseball import SLOTS, Base, Event, Position
from engine.game.half import half_of, moment
from engine.game.running import STEALS_FROM
from engine.game.setup import NOBODY, Setup, TeamSetup
from engine.game.state import GameState, Order, TeamState
from engine.game.stats import Pit
from engine.game.substitutions import has_arm_left, may_be_relieved
from engine.game.transitions import STEAL
from engine.jit.decorators import kernel


class Action(StrEnum):
    CHANGE_PITCHER = "change pitcher"
    DOUBLE_SWITCH = "double switch"
    FIELD = "field"
    WALK = "walk"
    PINCH_HIT = "pinch-hit"
    PINCH_RUN = "pinch-run"
    BUNT = "bunt"
    STEAL = "steal"


@dataclass(frozen=True)
class Choice:
    """A move. To FIELD, a man from the bench takes a slot and its post; a fielder trades posts.

    In a DOUBLE_SWITCH the new pitcher takes the slot, and `fielder` its post and the old P's slot.
    """

    action: Action
    player: int = NOBODY  # the pitcher or hitter who comes in
    base: int = 0  # of the runner who is replaced, or steals
    slot: int = NOBODY
    fielder: int = NOBODY


def bench_of(team: TeamState, roster: TeamSetup) -> list[int]:
    """The hitters who have yet to come off the bench."""
    return [each for each in range(SLOTS, roster.bench_end) if team.entered_slot[each] == NOBODY]


def fielding_slots(team: TeamState) -> list[int]:
    """The slots whose posts are the eight behind the pitcher, from the catcher's on."""
    posts = team.slots["post"].tolist()
    slots = [
        at for at, post in enumerate(posts) if Position.CATCHER <= post <= Position.RIGHT_FIELD
    ]
    return sorted(slots, key=posts.__getitem__)


def field_choices(setup: Setup, game: GameState) -> Iterator[Choice]:
    team, roster = game.teams[1 - game.side], setup.teams[1 - game.side]
    relievers, bench = _relievers(setup, game), bench_of(team, roster)
    yield from (Choice(Action.CHANGE_PITCHER, each) for each in relievers)
    if game.order != Order.WALK:
        yield Choice(Action.WALK)
    slots = fielding_slots(team)
    fielders = team.slots["hitter"][slots].tolist()
    for slot, holder in zip(slots, fielders, strict=True):
        is_placed = team.slots[slot].position == team.slots[slot].post
        for hitter in (*fielders, *bench):
            if not (hitter == holder and is_placed):
                yield Choice(Action.FIELD, hitter, slot=slot)
    if team.pitchers_slot != NOBODY:
        batted_for_him = [int(team.slots[team.pitchers_slot].hitter)] * bool(team.needs_pitcher)
        for pitcher, slot, hitter in product(relievers, slots, batted_for_him + bench):
            yield Choice(Action.DOUBLE_SWITCH, pitcher, slot=slot, fielder=hitter)


def _relievers(setup: Setup, game: GameState) -> list[int]:
    team, roster = game.teams[1 - game.side], setup.teams[1 - game.side]
    if not may_be_relieved(setup, team):
        return []
    unused = np.flatnonzero(team.pitching[: roster.pitcher_count, Pit.GAMES] == 0).tolist()
    places, bench = roster.pitchers["bench_place"], bench_of(team, roster)
    arms = [each for each in unused if not places[each]]
    named = [each for each in arms if each != roster.pooled_bullpen]
    others = [each for each in unused if places[each] in bench and _may_anyone_pitch(setup, game)]
    return (named if named or roster.has_named_bullpen else arms) + others


@kernel
def _may_anyone_pitch(setup: Setup, game: GameState) -> bool:
    return bool(setup.anyone_may_pitch[moment(half_of(setup, game))])


def batting_choices(setup: Setup, game: GameState) -> Iterator[Choice]:
    team, state = game.teams[game.side], int(game.state)
    bases = [base for base in range(Base.FIRST, Base.HOME) if state >> (base - 1) & 1]
    # A starter may not leave before he has pitched (5.10(f)).
    may_leave = may_be_relieved(setup, team) and has_arm_left(team, setup.teams[game.side])
    stays = NOBODY if may_leave else team.pitchers_slot
    for hitter in bench_of(team, setup.teams[game.side]):
        if team.up != stays:
            yield Choice(Action.PINCH_HIT, hitter)
        for base in bases:
            if game.on_base[base] != stays:
                yield Choice(Action.PINCH_RUN, hitter, base)
    if game.order != Order.NONE:
        return
    is_possible = setup.transitions.guides[:, state, 0] > 0
    if bases and state >> 3 < 2 and is_possible[Event.SACRIFICE_BUNT]:
        yield Choice(Action.BUNT)
    thief = int(STEALS_FROM[state & 7])
    if thief != Base.THIRD and is_possible[STEAL]:
        yield Choice(Action.STEAL, base=thief)
