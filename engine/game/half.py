"""A game seen from the half-inning being played: what every compiled step is given."""

from typing import NamedTuple

import numba

from engine.arrays import Record
from engine.baseball import INNINGS
from engine.game.habits import EDGES, LAST_INNING, MAX_LEAD
from engine.jit.decorators import step


class Half(NamedTuple):
    setup: Record
    game: Record
    batting: Record  # a TEAM of the game
    fielding: Record
    batting_club: Record  # a CLUB of the setup
    fielding_club: Record


# Spliced into its caller, as numba would return a tuple of records by copying them.
@numba.njit(inline="always")  # type: ignore[untyped-decorator]
def half_of(setup: Record, game: Record) -> Half:
    """Good until the sides change."""
    up, out = game.side & 1, ~game.side & 1
    return Half(setup, game, game.teams[up], game.teams[out], setup.clubs[up], setup.clubs[out])


@step
def hitter_in(half: Half, slot: int) -> Record:
    return half.batting_club.hitters[half.batting.slots[slot].hitter]


@step
def at_plate(half: Half) -> Record:
    return hitter_in(half, half.batting.up)


@step
def runner_on(half: Half, base: int) -> Record:
    return hitter_in(half, half.game.on_base[base])


@step
def on_mound(half: Half) -> Record:
    return half.fielding_club.pitchers[half.fielding.pitcher]


@step
def outs(game: Record) -> int:
    return game.state >> 3


@step
def is_occupied(game: Record, base: int) -> bool:
    return (game.state >> (base - 1)) & 1 == 1


@step
def runners_on(game: Record) -> int:
    return (game.state & 1) + (game.state >> 1 & 1) + (game.state >> 2 & 1)


@step
def lead(half: Half) -> int:
    """The batting side's."""
    return half.batting.runs - half.fielding.runs


@step
def is_automatic(half: Half, team: Record) -> bool:
    return half.batting.plate_appearances + half.fielding.plate_appearances >= team.manual_until


@step
def moment(half: Half) -> int:
    """The index into a manager's habits."""
    inning = min(half.game.inning + INNINGS - half.setup.innings, LAST_INNING)
    margin = min(max(lead(half), -MAX_LEAD), MAX_LEAD)
    return ((inning - 1) * 2 + half.game.side) * (2 * MAX_LEAD + 1) + margin + MAX_LEAD


@step
def edge(hitter: Record, pitcher: Record) -> int:
    return EDGES[hitter.bats, pitcher.throws]
