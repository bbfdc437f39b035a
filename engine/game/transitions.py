"""A league's moves, arranged for quick draws that a runner or a defense can tilt.

A cell holds the ways that one event turns out from one base-out state, from worst to best, with
the errors last. So a draw can be tilted to multiply the odds of an error, or of beating any move.
"""

from functools import lru_cache

import numpy as np

from engine.arrays import Floats, Ints
from engine.baseball import OUTCOMES, PLATE_EVENTS, STATES, Base, Event
from engine.jit.decorators import step
from engine.league import League, LeagueMove
from engine.records import Record, Records, UInt8, array

MAX_MOVES = 4096
DRAW_BITS, GUIDE_BITS = 20, 5
DRAWS = 1 << DRAW_BITS  # a draw is a whole number below this

# The rows of cells after the plate events.
STEAL, INDIFFERENCE, OTHER_RUNNING = range(PLATE_EVENTS, PLATE_EVENTS + 3)

_ENDS = ("batter_end", "first_end", "second_end", "third_end")


class Move(Record):
    """A LeagueMove with what the rules would otherwise work out at every play."""

    ends: Ints = array(np.int8, len(_ENDS))  # a Base for the batter, then for each base's runner
    event: UInt8
    next_state: UInt8
    outs_made: UInt8
    runs: UInt8
    rbi: UInt8
    errors: UInt8
    stolen: UInt8
    caught: UInt8
    reached_on_error: bool
    sacrifice_fly: bool
    double_play: bool
    credit: UInt8  # its row of BATTERS_CREDITS
    scorers: UInt8  # a bit for each man who comes home, the lead runner's lowest
    left_on: UInt8  # men on base after it, third out or no
    is_routine: bool  # no steal, and no misplay
    is_quiet: bool  # a routine plate appearance with no run


class Transitions(Record):
    """A league's moves by event and base-out state, with the tables that draw one."""

    # By cell: the first move that each range of draws can make, and the share without an error
    guides: Ints = array(np.uint16, OTHER_RUNNING + 1, STATES, 1 << GUIDE_BITS)
    clean: Floats = array(np.float32, OTHER_RUNNING + 1, STATES)
    moves: Records[Move] = array(Move, MAX_MOVES)  # the first is blank, for cells that can't happen
    # A draw makes the first move whose limit is above it
    limits: Ints = array(np.uint32, MAX_MOVES)
    # The league's chances that the next play is of each row of the running game
    steal_attempt: Floats = array(np.float32, STATES)
    indifference: Floats = array(np.float32, STATES)
    other_running: Floats = array(np.float32, STATES)
    interference: Floats = array(np.float32, STATES)
    shifts: Floats = array(np.float32, STATES, OUTCOMES)


@lru_cache(maxsize=8)
def transitions_of(league: League) -> Transitions:
    transitions = Transitions.zeros()
    transitions.shifts = league.shifts
    transitions.interference = league.decisions[:, 2]
    rates = transitions.steal_attempt, transitions.indifference, transitions.other_running
    used, every_move, arranged = 1, _with_sacrifice_flies(league.moves), []
    for state in range(STATES):
        *plate, running = (every_move[slice(*span)] for span in league.cells[:, state])
        is_steal = (running["stolen"] | running["caught"]) > 0
        is_ignored = ~is_steal & (running["event"] == Event.INDIFFERENCE)
        rows = [running[is_steal], running[is_ignored], running[~is_steal & ~is_ignored]]
        for rate, moves in zip(rates, rows, strict=True):
            rate[state] = league.running[state] * moves["chance"].sum()
        plate = [moves[np.argsort(moves["errors"] > 0, kind="stable")] for moves in plate]
        for row, moves in enumerate([*plate, *rows]):
            if len(moves):
                _add_cell(transitions, (row, state), moves, used)
                used += len(moves)
                arranged.append(moves)
    transitions.moves[1:used] = as_moves(LeagueMove.view(np.concatenate(arranged)))
    return transitions


def _with_sacrifice_flies(moves: Records[LeagueMove]) -> Records[LeagueMove]:
    """Score every run after a clean catch as a sacrifice fly (9.08(d)), if the league had any.

    The few real ones that weren't were caught in the infield, but a move doesn't say who caught it.
    """
    scored = moves.copy()
    is_caught = (moves["event"] >= Event.LINE_DRIVE) & (moves["event"] <= Event.POPUP)
    is_clean = (moves["batter_end"] == Base.OUT) & (moves["errors"] == 0)
    if moves["sacrifice_fly"].any():
        scored["sacrifice_fly"] |= is_caught & is_clean & (moves["runs"] > 0)
    scored["rbi"] = np.maximum(moves["rbi"], scored["sacrifice_fly"])
    return scored


def _add_cell(
    transitions: Transitions, cell: tuple[int, int], moves: Records[LeagueMove], start: int
) -> None:
    chances = moves["chance"] / moves["chance"].sum()
    span = slice(start, start + len(moves))
    transitions.limits[span] = np.rint(np.cumsum(chances) * DRAWS)
    transitions.clean[cell] = chances[moves["errors"] == 0].sum()
    ranges = np.arange(0, DRAWS, DRAWS >> GUIDE_BITS)
    transitions.guides[cell] = start + np.searchsorted(transitions.limits[span], ranges, "right")


def as_moves(moves: Records[LeagueMove]) -> Records[Move]:
    """Convert a League's moves to the form that the rules take."""
    made = Move.many(len(moves))
    for name in set(Move.names) & set(LeagueMove.names):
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
def is_possible(transitions: Transitions, row: int, state: int) -> bool:
    return transitions.guides[row, state, 0] > 0


@step
def index_at(transitions: Transitions, row: int, state: int, draw: int) -> int:
    """The index in `transitions.moves` of the move that a draw makes."""
    index = transitions.guides[np.uint8(row), state, np.uint8(draw >> (DRAW_BITS - GUIDE_BITS))]
    while transitions.limits[index] <= draw:
        index = np.uint16(index + 1)
    return index


@step
def tilted(share: float, odds: float) -> float:
    """The chance whose odds are those of `share` multiplied by `odds`."""
    return share * odds / (1 - share + share * odds)


@step
def tilted_draw(draw: int, clean: float, error_odds: float, runners_odds: float) -> int:
    """Tilt a draw for the odds of an error and, within the errorless share, for the runners'.

    Where the odds of an error are multiplied, the clean moves and the errors keep their order and
    are stretched by 1 / total and error_odds / total.
    """
    weight = (draw + 0.5) / DRAWS * (clean + (1 - clean) * error_odds)
    if weight >= clean:
        weight = clean + (weight - clean) / error_odds
    elif runners_odds != 1:
        weight *= clean * runners_odds / (clean - weight + weight * runners_odds)
    return min(int(weight * DRAWS), DRAWS - 1)
