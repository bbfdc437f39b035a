"""A league's moves, arranged for quick draws that a runner or a defense can tilt.

A cell holds the ways that one event turns out from one base-out state, from worst to best, with
the errors last. So a draw can be bent to multiply the odds of an error, or of beating any move.
"""

from functools import lru_cache

import numpy as np

from engine.arrays import Record, Records
from engine.baseball import INNING_OVER, OUTCOMES, PLATE_EVENTS, STATES, Base, Event
from engine.jit.decorators import step
from engine.jit.records import blank, layout
from engine.league import League

MAX_MOVES = 4096
DRAW_BITS, GUIDE_BITS = 20, 5
DRAWS = 1 << DRAW_BITS  # a draw is a whole number below this

# The rows of cells after the plate events.
STEAL, OTHER_RUNNING = PLATE_EVENTS, PLATE_EVENTS + 1

_COUNTS = ("event", "next_state", "outs_made", "runs", "rbi", "errors", "stolen", "caught")
_FLAGS = ("reached_on_error", "sacrifice_fly", "double_play")
_ENDS = ("batter_end", "first_end", "second_end", "third_end")

# The fields of a League's move, and:
MOVE = layout(
    ("ends", np.int8, (len(_ENDS),)),  # a Base for the batter, then for each base's runner
    *((name, np.uint8) for name in _COUNTS),
    *((name, np.bool_) for name in _FLAGS),
    ("credit", np.uint8),  # its row of BATTERS_CREDITS
    ("scorers", np.uint8),  # a bit for each man who comes home, the lead runner's lowest
    ("left_on", np.uint8),  # men on base after it, third out or no
    ("is_routine", np.bool_),  # no steal, and no misplay
    ("is_quiet", np.bool_),  # a routine plate appearance with no run
)

# What drawing needs to know of a move, kept apart so that it stays in the processor's cache.
ENDS_INNING, MATTERS = 1, 2
BRIEF = layout(
    ("limit", np.uint32),  # the draws below this, and not below the last move's, make it
    ("following", np.uint8),  # the state that the side next bats in
    ("outs_made", np.uint8),
    ("credit", np.uint8),
    ("flags", np.uint8),
)

PLAYBOOK = layout(
    # By cell: the first move that each range of draws can make, and the share without an error
    ("guides", np.uint16, (OTHER_RUNNING + 1, STATES, 1 << GUIDE_BITS)),
    ("clean", np.float32, (OTHER_RUNNING + 1, STATES)),
    ("moves", MOVE, (MAX_MOVES,)),  # the first is blank, for cells that can't happen
    ("briefs", BRIEF, (MAX_MOVES,)),
    # Draws below these make a play of the running game, and one that is not a steal attempt
    ("running_limit", np.uint32, (STATES,)),
    ("other_limit", np.uint32, (STATES,)),
    ("interference", np.float32, (STATES,)),
    ("shifts", np.float32, (STATES, OUTCOMES)),
)


@lru_cache(maxsize=8)
def playbook_of(league: League) -> Record:
    book = blank(PLAYBOOK)
    book.shifts = league.shifts
    book.interference = league.decisions[:, 2]
    book.running_limit = np.rint(league.running * DRAWS)
    used = 1
    for state in range(STATES):
        *plate, running = (league.moves[slice(*span)] for span in league.cells[:, state])
        is_steal = (running["stolen"] | running["caught"]) > 0
        others = np.average(~is_steal, weights=running["chance"]) if len(running) else 0
        book.other_limit[state] = round(book.running_limit[state] * others)
        plate = [moves[np.argsort(moves["errors"] > 0, kind="stable")] for moves in plate]
        for row, moves in enumerate([*plate, running[is_steal], running[~is_steal]]):
            if len(moves):
                _add_cell(book, (row, state), moves, used)
                used += len(moves)
    return book


def _add_cell(book: Record, cell: tuple[int, int], moves: Records, start: int) -> None:
    chances = moves["chance"] / moves["chance"].sum()
    span = slice(start, start + len(moves))
    added, made = book.briefs[span], as_moves(moves)
    book.moves[span] = made
    added["following"] = made["next_state"] % INNING_OVER
    added[["outs_made", "credit"]] = made[["outs_made", "credit"]]
    added["flags"] = ENDS_INNING * (made["next_state"] == INNING_OVER) + MATTERS * ~made["is_quiet"]
    added["limit"] = np.rint(np.cumsum(chances) * DRAWS)
    book.clean[cell] = chances[moves["errors"] == 0].sum()
    ranges = np.arange(0, DRAWS, DRAWS >> GUIDE_BITS)
    book.guides[cell] = start + np.searchsorted(added["limit"], ranges, "right")


def as_moves(moves: Records) -> Records:
    """A League's moves, as the rules take them."""
    made = np.zeros(len(moves), (np.record, MOVE))
    for name in _COUNTS + _FLAGS:
        made[name] = moves[name]
    ends = made["ends"] = np.column_stack([moves[name] for name in _ENDS])
    is_batted = moves["event"] < PLATE_EVENTS
    made["double_play"] &= is_batted
    made["credit"] = moves["event"] + len(Event) * made["double_play"]
    made["scorers"] = (ends == Base.HOME) @ (8, 4, 2, 1)
    made["left_on"] = ((ends > Base.OUT) & (ends < Base.HOME)).sum(axis=1)
    is_misplay = np.isin(moves["event"], (Event.INTERFERENCE, Event.PASSED_BALL))
    made["is_routine"] = ~is_misplay & (moves["errors"] | moves["stolen"] | moves["caught"] == 0)
    made["is_quiet"] = made["is_routine"] & (moves["runs"] == 0) & is_batted
    return made


@step
def is_possible(book: Record, row: int, state: int) -> bool:
    return book.guides[row, state, 0] > 0


@step
def index_at(book: Record, row: int, state: int | np.uint64, draw: int) -> int:
    """Of the move that a draw makes."""
    index = book.guides[np.uint8(row), state, np.uint8(draw >> (DRAW_BITS - GUIDE_BITS))]
    while book.briefs[index].limit <= draw:
        index = np.uint16(index + 1)
    return index


@step
def tilted(share: float, odds: float) -> float:
    """A chance with its odds multiplied; or a draw, so that its odds of beating any other are."""
    return share * odds / (1 - share + share * odds)


@step
def bent(draw: int, clean: float, error_odds: float, runners_odds: float) -> int:
    """The draw bent for the odds of an error and, among the `clean` share, for the runners'.

    Where the odds of an error are multiplied, the clean moves and the errors keep their order and
    are stretched by 1 / total and error_odds / total.
    """
    weight = (draw + 0.5) / DRAWS * (clean + (1 - clean) * error_odds)
    if weight >= clean:
        weight = clean + (weight - clean) / error_odds
    elif runners_odds != 1:
        weight *= clean * runners_odds / (clean - weight + weight * runners_odds)
    return min(int(weight * DRAWS), DRAWS - 1)
