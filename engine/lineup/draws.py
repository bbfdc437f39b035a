"""Drawing the next move with one random number, both quickly and in order.

Each (stint, slot, state) has a row of cumulative chances: the running game, then the plate events
from worst to best. So a higher draw never gives a worse event, whoever is batting, and two
lineups that face the same draws differ only where their hitters do. A guide table says where in
the row to start looking, so a draw takes little more than one comparison.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Ints
from engine.baseball import INNING_OVER, PLATE_EVENTS, SLOTS, STATES, Event
from engine.jit.decorators import step
from engine.league import RUNNING, League
from engine.lineup.chain import chain_of
from engine.records import Record, Records, UInt8, UInt32

_ORDER = (
    RUNNING,
    Event.INTERFERENCE,
    Event.INTENTIONAL_WALK,
    Event.SACRIFICE_BUNT,
    Event.STRIKEOUT,
    Event.POPUP,
    Event.GROUND_BALL,
    Event.LINE_DRIVE,
    Event.FLY_BALL,
    Event.HIT_BY_PITCH,
    Event.WALK,
    Event.SINGLE,
    Event.DOUBLE,
    Event.TRIPLE,
    Event.HOME_RUN,
)
_GUIDE_BITS = 7

# A turn is slot * STATES + state: who is up, and with what. A game begins with turn 0.
TURNS = SLOTS * STATES


class Play(Record):
    """A league's move as made by one slot, with the draws that give it."""

    highest: UInt32  # the highest 32-bit draw that gives this play
    counter: UInt32  # slot * len(League.moves) + move
    next_turn: UInt8  # with the bases cleared after the third out
    event: UInt8
    outs_made: UInt8
    runs: UInt8


class Draws(NamedTuple):
    """The tables that draw a play. They are flat, since indexing would double a play's cost."""

    plays: Records[Play]  # the rows of every stint and turn, end to end
    guide: Ints  # by stint, turn and the draw's leading bits: the first play to try


def draws_of(league: League, chances: Floats) -> Draws:
    chain = chain_of(league)
    order = np.lexsort((np.argsort(_ORDER)[chain.move_row], chain.move_state))
    moves, states, slots = league.moves[order], chain.move_state[order], np.arange(SLOTS)[:, None]
    plays = np.zeros((len(chances), SLOTS, len(moves)), Play.dtype)
    plays["highest"] = _highest_draws(chain.by_move(chain.rows(chances))[..., order], states)
    plays["counter"] = slots * len(moves) + order
    next_up = (slots + (moves["event"] < PLATE_EVENTS)) % SLOTS
    plays["next_turn"] = next_up * STATES + moves["next_state"] % INNING_OVER
    for field in ("event", "outs_made", "runs"):
        plays[field] = moves[field]
    rows = np.arange(len(chances) * SLOTS).reshape(-1, SLOTS, 1) * STATES + states
    bounds = ((rows << 32) + plays["highest"]).ravel()
    lowest_draws = np.arange(len(chances) * TURNS << _GUIDE_BITS) << (32 - _GUIDE_BITS)
    return Draws(Play.view(plays.ravel()), bounds.searchsorted(lowest_draws).astype(np.uint32))


def _highest_draws(chances: Floats, states: Ints) -> Floats:
    """Cumulative chances within each state's row, on the scale of a 32-bit draw."""
    rows = np.split(chances, states.searchsorted(np.arange(1, STATES)), axis=-1)
    cumulative = [row.cumsum(axis=-1) for row in rows]
    return np.concatenate([row / row[..., -1:] for row in cumulative], axis=-1) * (2**32 - 1)


# Indices are unsigned below, which spares numba's test for one that counts from the end.


@step
def first_guess(draws: Draws, stint: int, turn: int, bits: np.uint64) -> np.uint64:
    """Where in `plays` the search for these 64 random bits starts; nearly always it ends there."""
    row = np.uint64((stint * TURNS + turn) << _GUIDE_BITS)
    index = np.uint64(draws.guide[row + (bits >> np.uint64(64 - _GUIDE_BITS))])
    return index + np.uint64(draws.plays[index].highest < bits >> np.uint64(32))


@step
def search_from(draws: Draws, index: np.uint64, bits: np.uint64) -> Play:
    while draws.plays[index].highest < bits >> np.uint64(32):
        index += np.uint64(1)
    return draws.plays[index]


@step
def draw_play(draws: Draws, stint: int, turn: int, bits: np.uint64) -> Play:
    """The Play that 64 random bits give."""
    return search_from(draws, first_guess(draws, stint, turn, bits), bits)
