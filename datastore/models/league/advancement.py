"""Advancement: where everyone ends up on each event in each base-out state, and how often.

A thin cell is topped up from the same bases with one out fewer (or, with none out, one more). An
empty one whose neighbour is empty too gets the plainest advance that the rules allow.
"""

from collections import Counter, defaultdict
from itertools import product
from typing import NamedTuple

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import regulation_plays, state_after, state_before
from datastore.models.league.run_values import RUN_EXPECTANCY
from datastore.seasons.season import ENOUGH_GAMES, Season
from datastore.seasons.table import Table, schema
from engine.baseball import PLATE_EVENTS, STATES, Base, Event
from engine.league import RUNNING

THIN = 20
FREE_PASSES = (Event.WALK, Event.HIT_BY_PITCH, Event.INTENTIONAL_WALK, Event.INTERFERENCE)


class Move(NamedTuple):
    event: int
    batter_end: int
    first_end: int
    second_end: int
    third_end: int
    rbi: int = 0
    errors: int = 0
    stolen: int = 0
    caught: int = 0
    reached_on_error: bool = False
    sacrifice_fly: bool = False
    double_play: bool = False

    @property
    def ends(self) -> tuple[int, int, int, int]:
        return self.batter_end, self.first_end, self.second_end, self.third_end


def _moves(log: GameLog, season: Season) -> pd.DataFrame | None:
    if len(log.games) < ENOUGH_GAMES:
        return None
    observed = _count_moves(regulation_plays(log))
    rows = []
    for kind, state in product(range(RUNNING + 1), range(STATES)):
        cell = dict(observed[kind, state]) if kind == RUNNING else _filled(observed, kind, state)
        total = sum(cell.values())
        rows += [
            {"kind": kind, "state": state, "chance": weight / total, **move._asdict()}
            | {"outs_made": move.ends.count(Base.OUT), "runs": move.ends.count(Base.HOME)}
            for move, weight in cell.items()
        ]
    moves = pd.DataFrame(rows)
    moves["next_state"] = state_after(moves.assign(outs=moves["state"] // 8))
    expectancy = np.append(season.table(RUN_EXPECTANCY)["runs"], 0)
    moves["value"] = moves["runs"] + expectancy[moves["next_state"]]
    moves = moves.sort_values(["kind", "state", "value", *Move._fields]).drop(
        columns=["kind", "value"]
    )
    return moves.astype(dict.fromkeys(moves.select_dtypes("integer"), "int8"))


def _count_moves(plays: pd.DataFrame) -> dict[tuple[int, int], Counter[Move]]:
    state = state_before(plays)
    # A dropped foul or a failed pickoff moves nobody, and so is no part of the running game.
    eventful = (plays["event"] < PLATE_EVENTS) | (state_after(plays) != state)
    counts = plays.assign(state=state)[eventful].groupby(["state", *Move._fields]).size()
    observed: dict[tuple[int, int], Counter[Move]] = defaultdict(Counter)
    for (state_index, *fields), count in zip(counts.index.tolist(), counts, strict=True):
        move = Move(*fields)
        observed[min(move.event, RUNNING), state_index][move] = count
    return observed


def _filled(
    observed: dict[tuple[int, int], Counter[Move]], event: int, state: int
) -> dict[Move, float]:
    outs, bases = divmod(state, 8)
    cell: dict[Move, float] = defaultdict(float, observed[event, state])
    lacking = THIN - observed[event, state].total()
    if lacking > 0:
        neighbour_outs = outs - 1 if outs else 1
        # After a third out nobody knows where the other runners would have stopped.
        lent = {
            move: count
            for move, count in observed[event, neighbour_outs * 8 + bases].items()
            if neighbour_outs + move.ends.count(Base.OUT) < 3
        }
        for move, count in lent.items():
            cell[_with_outs(move, outs, bases)] += count * min(1, lacking / sum(lent.values()))
    return cell or {_with_outs(_plain_move(event, bases), outs, bases): 1}


def _standing(bases: int) -> list[int]:
    return [base if bases >> (base - 1) & 1 else Base.NOBODY for base in (1, 2, 3)]


def _with_outs(move: Move, outs: int, bases: int) -> Move:
    """The move as it would go with `outs` out: if it ends the inning, nobody else advances."""
    if outs + move.ends.count(Base.OUT) < 3:
        return move
    retired = [man for man, end in enumerate(move.ends) if end == Base.OUT][: 3 - outs]
    ends = [max(Base.FIRST, min(move.batter_end, Base.THIRD)), *_standing(bases)]
    batter, first, second, third = (Base.OUT if man in retired else ends[man] for man in range(4))
    return Move(move.event, batter, first, second, third, double_play=len(retired) == 2)


def _plain_move(event: int, bases: int) -> Move:
    runners = _standing(bases)
    if event in FREE_PASSES:
        batter = int(Base.FIRST)
        forced = [*runners, Base.NOBODY].index(Base.NOBODY)
        runners = [end + (man < forced) for man, end in enumerate(runners)]
    else:
        is_hit = Event.SINGLE <= event <= Event.HOME_RUN
        batter = event - Event.SINGLE + 1 if is_hit else Base.OUT
        gain = batter if is_hit else int(event == Event.SACRIFICE_BUNT)
        runners = [end if end == Base.NOBODY else min(end + gain, Base.HOME) for end in runners]
    first, second, third = runners
    return Move(event, batter, first, second, third, rbi=[batter, *runners].count(Base.HOME))


MOVES = Table(
    "moves",
    _moves,
    schema(
        whole="state event batter_end first_end second_end third_end rbi errors stolen caught "
        "outs_made runs next_state",
        flag="reached_on_error sacrifice_fly double_play",
        real="chance",
    ),
    borrows=True,
)
