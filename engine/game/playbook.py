"""A league's moves, arranged for quick draws that a runner or a defense can tilt.

A cell holds the ways that one event turns out from one base-out state, from worst to best, with
the errors last. So a draw can be bent to multiply the odds of an error, or of beating any move.
"""

from functools import lru_cache

import numpy as np

from engine.arrays import Record, Records
from engine.baseball import OUTCOMES, PLATE_EVENTS, STATES, Base, Event
from engine.compiled import step
from engine.game.records import blank, layout
from engine.league import RUNNING, League

MAX_MOVES = 4096
GUIDES = 30
ALMOST_ONE = np.float32(1 - 2**-20)

# The rows of cells after the plate events.
STEAL, OTHER_RUNNING = PLATE_EVENTS, PLATE_EVENTS + 1

_COUNTS = ("event", "next_state", "outs_made", "runs", "rbi", "errors", "stolen", "caught")
_FLAGS = ("reached_on_error", "sacrifice_fly", "double_play")
_ENDS = ("batter_end", "first_end", "second_end", "third_end")

# The fields of a League's move, and:
MOVE = layout(
    ("limit", np.float32),  # the draws below this, and not below the last move's, make it
    ("ends", np.int8, (len(_ENDS),)),  # a Base for the batter, then for each base's runner
    *((name, np.uint8) for name in _COUNTS),
    *((name, np.bool_) for name in _FLAGS),
    ("is_routine", np.bool_),  # the scorer has nothing special to note
)

CELL = layout(
    ("clean", np.float32),  # the share without an error
    ("guide", np.uint16, (GUIDES,)),  # the first move that each range of draws can make
)

PLAYBOOK = layout(
    ("cells", CELL, (OTHER_RUNNING + 1, STATES)),
    ("moves", MOVE, (MAX_MOVES,)),  # the first is blank, for cells that can't happen
    ("steal", np.float32, (STATES,)),
    ("other_running", np.float32, (STATES,)),
    ("interference", np.float32, (STATES,)),
    ("shifts", np.float32, (STATES, OUTCOMES)),
)


@lru_cache(maxsize=8)
def playbook_of(league: League) -> Record:
    book = blank(PLAYBOOK)
    book.shifts = league.shifts
    book.interference = league.decisions[:, 2]
    used = 1
    for state in range(STATES):
        *plate, running = (league.moves[slice(*span)] for span in league.cells[:, state])
        is_steal = (running["stolen"] | running["caught"]) > 0
        book.steal[state] = league.running[state] * running["chance"][is_steal].sum()
        book.other_running[state] = league.running[state] * running["chance"][~is_steal].sum()
        for row, moves in enumerate([*plate, running[is_steal], running[~is_steal]]):
            if len(moves):
                _add_cell(book, book.cells[row, state], moves, used, errors_last=row < RUNNING)
                used += len(moves)
    return book


def _add_cell(book: Record, cell: Record, moves: Records, start: int, errors_last: bool) -> None:
    if errors_last:
        moves = moves[np.argsort(moves["errors"] > 0, kind="stable")]
    chances = moves["chance"] / moves["chance"].sum()
    added = book.moves[start : start + len(moves)]
    added[:] = as_moves(moves)
    added["limit"] = np.cumsum(chances)
    cell.clean = chances[moves["errors"] == 0].sum()
    cell.guide = start + np.searchsorted(added["limit"], np.arange(GUIDES) / GUIDES, "right")


def as_moves(moves: Records) -> Records:
    """A League's moves, as the rules take them."""
    made = np.zeros(len(moves), (np.record, MOVE))
    for name in _COUNTS + _FLAGS:
        made[name] = moves[name]
    ends = made["ends"] = np.column_stack([moves[name] for name in _ENDS])
    made["is_routine"] = (
        (moves["event"] < Event.INTERFERENCE)
        & (moves["errors"] == 0)
        & ~(moves["sacrifice_fly"] | moves["double_play"] | moves["reached_on_error"])
        & ((moves["stolen"] | moves["caught"]) == 0)
        & ~((ends[:, 0] > Base.OUT) & (moves["outs_made"] > 0))
    )
    return made


@step
def is_possible(book: Record, row: int, state: int) -> bool:
    return book.cells[row, state].guide[0] > 0


@step
def move_at(book: Record, cell: Record, draw: np.float32) -> Record:
    index = cell.guide[np.uint8(draw * np.float32(GUIDES))]
    while book.moves[index].limit <= draw:
        index = np.uint16(index + 1)
    return book.moves[index]


@step
def tilted(draw: float, odds: float) -> float:
    """The draw bent so that its odds of beating any number are multiplied."""
    return draw * odds / (1 - draw + draw * odds)


@step
def bent(cell: Record, plain: np.float32, error_odds: float, runners_odds: float) -> np.float32:
    """The draw bent for the odds of an error and, among the clean moves, for the runners'."""
    draw, clean = float(plain), tilted(cell.clean, 1 / error_odds)
    if draw < clean:
        draw = tilted(draw / clean, runners_odds) * cell.clean
    else:
        draw = 1 - (1 - draw) / (1 - clean) * (1 - cell.clean)
    return min(np.float32(draw), ALMOST_ONE)
