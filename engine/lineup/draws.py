"""Drawing the next move with one random number, both quickly and in order.

Each (stint, slot, state) has a row of cumulative chances: the running game, then the plate events
from worst to best. A luckier draw so never gives a worse event, whoever is batting, and two
lineups that face the same luck differ only where their hitters do. A guide table says where in
the row to start looking, so a draw takes little more than one comparison.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Ints, Record, Records
from engine.baseball import INNING_OVER, STATES, Event
from engine.compiled import step
from engine.league import RUNNING, League
from engine.lineup.chain import chain_of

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
_GUIDE_BITS = 9

PLAY = np.dtype(
    [
        ("highest", np.uint32),  # the highest 32-bit draw that gives this play
        ("move", np.uint32),  # in League.moves
        ("next_state", np.uint8),  # 0 after the third out
        ("outs_made", np.uint8),
        ("runs", np.uint8),
        ("on_the_bases", np.bool_),  # the running game: the batter is still up
    ],
    align=True,
)


class Draws(NamedTuple):
    plays: Records  # [stint, slot, PLAY]: the rows of all the states, end to end
    guide: Ints  # [stint, slot, state, leading bits of the draw] -> the first play to try


def draws_of(league: League, chances: Floats) -> Draws:
    chain = chain_of(league)
    order = np.lexsort((np.argsort(_ORDER)[chain.move_row], chain.move_state))
    moves, ordered_chances = league.moves[order], chain.move_chances(chances)[..., order]
    plays = np.zeros(ordered_chances.shape, PLAY)
    plays["move"] = order
    plays["next_state"] = moves["next_state"] % INNING_OVER
    plays["outs_made"], plays["runs"] = moves["outs_made"], moves["runs"]
    plays["on_the_bases"] = chain.move_row[order] == RUNNING
    guide = np.zeros((*chances.shape[:2], STATES, 1 << _GUIDE_BITS), np.uint16)
    lowest_draws = np.arange(1 << _GUIDE_BITS, dtype=np.uint32) << (32 - _GUIDE_BITS)
    starts = np.searchsorted(chain.move_state[order], np.arange(STATES + 1))
    for state in range(STATES):
        row = slice(starts[state], starts[state + 1])
        cumulative = ordered_chances[..., row].cumsum(axis=-1)
        highest = (cumulative / cumulative[..., -1:] * (2**32 - 1)).astype(np.uint32)
        plays["highest"][..., row] = highest
        for stint, slot in np.ndindex(chances.shape[:2]):
            guide[stint, slot, state] = row.start + highest[stint, slot].searchsorted(lowest_draws)
    return Draws(plays, guide)


@step
def draw_play(draws: Draws, stint: int, slot: int, state: int, luck: np.uint64) -> Record:
    """The PLAY that 64 random bits give."""
    # Unsigned, which spares numba's test for an index that counts from the end.
    pitcher, batter = np.uint64(stint), np.uint64(slot)
    leading_bits = luck >> np.uint64(64 - _GUIDE_BITS)
    index = np.uint64(draws.guide[pitcher, batter, np.uint64(state), leading_bits])
    while draws.plays[pitcher, batter, index].highest < luck >> np.uint64(32):
        index += np.uint64(1)
    return draws.plays[pitcher, batter, index]
