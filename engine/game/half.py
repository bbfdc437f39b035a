"""A game seen from the half-inning being played: what every compiled step is given."""

from typing import NamedTuple

from engine.baseball import INNINGS
from engine.game.habits import EDGES, LAST_INNING, MAX_LEAD
from engine.game.setup import HitterSetup, PitcherSetup, Setup, TeamSetup
from engine.game.state import GameState, TeamState
from engine.jit.decorators import spliced, step


class Half(NamedTuple):
    setup: Setup
    game: GameState
    batting: TeamState
    fielding: TeamState
    batting_roster: TeamSetup
    fielding_roster: TeamSetup


@spliced
def half_of(setup: Setup, game: GameState) -> Half:
    """The half-inning in progress. It is valid until the sides change."""
    up, out = game.side & 1, ~game.side & 1
    return Half(setup, game, game.teams[up], game.teams[out], setup.teams[up], setup.teams[out])


@step
def hitter_in(half: Half, slot: int) -> HitterSetup:
    return half.batting_roster.hitters[half.batting.slots[slot].hitter]


@step
def at_plate(half: Half) -> HitterSetup:
    return hitter_in(half, half.batting.up)


@step
def runner_on(half: Half, base: int) -> HitterSetup:
    return hitter_in(half, half.game.on_base[base])


@step
def on_mound(half: Half) -> PitcherSetup:
    return half.fielding_roster.pitchers[half.fielding.pitcher]


@step
def outs(game: GameState) -> int:
    return game.state >> 3


@step
def is_occupied(game: GameState, base: int) -> bool:
    return (game.state >> (base - 1)) & 1 == 1


@step
def runners_on(game: GameState) -> int:
    return (game.state & 1) + (game.state >> 1 & 1) + (game.state >> 2 & 1)


@step
def lead(half: Half) -> int:
    """Runs by which the batting team leads; negative if it trails."""
    return half.batting.runs - half.fielding.runs


@step
def is_automatic(half: Half, team: TeamState) -> bool:
    return half.batting.plate_appearances + half.fielding.plate_appearances >= team.manual_until


@step
def moment(half: Half) -> int:
    """The inning, half and lead as one index into the tables of Habits."""
    inning = min(half.game.inning + INNINGS - half.setup.innings, LAST_INNING)
    margin = min(max(lead(half), -MAX_LEAD), MAX_LEAD)
    return ((inning - 1) * 2 + half.game.side) * (2 * MAX_LEAD + 1) + margin + MAX_LEAD


@step
def edge(hitter: HitterSetup, pitcher: PitcherSetup) -> int:
    return EDGES[hitter.bats, pitcher.throws]
