"""A small hand-built League with every kind of move, for tests that need no season."""

from functools import cache

import numpy as np

from engine.baseball import INNING_OVER, OUTCOMES, STATES, Base, Event
from engine.league import RUNNING, League, LeagueMove

AVERAGE = np.array([0.225, 0.08, 0.011, 0.143, 0.043, 0.003, 0.031, 0.22, 0.06, 0.13, 0.054])
WOBA_WEIGHTS = np.array([0, 0.7, 0.73, 0.89, 1.26, 1.6, 2.05, 0, 0, 0, 0])


def random_chances(seed, *shape, spread=0.3):
    """Plausible outcome chances of the given leading shape."""
    chances = AVERAGE * np.exp(np.random.default_rng(seed).normal(0, spread, (*shape, OUTCOMES)))
    return chances / chances.sum(axis=-1, keepdims=True)


def only(**outcomes):
    """Chances [1, slot, outcome] of nine like hitters: `only(STRIKEOUT=0.7, SINGLE=0.3)`."""
    return np.tile([float(outcomes.get(Event(n).name, 0)) for n in range(OUTCOMES)], (1, 9, 1))


def _advance(runners, bases):
    return {base: min(base + bases, Base.HOME) for base in runners}


def _force(runners):
    return {base: base + all(b in runners for b in range(1, base)) for base in runners}


def _plate_moves(event, outs, runners):
    """(chance, batter's end, runners' ends, other fields), from worst to best."""
    hold, one, two = (_advance(runners, bases) for bases in range(3))
    match event:
        case Event.WALK | Event.HIT_BY_PITCH | Event.INTENTIONAL_WALK | Event.INTERFERENCE:
            return [(1, Base.FIRST, _force(runners), {})]
        case Event.SINGLE:
            return [(0.55, Base.FIRST, one, {}), (0.45, Base.FIRST, two, {})]
        case Event.DOUBLE:
            return [(0.6, Base.SECOND, two, {}), (0.4, Base.SECOND, _advance(runners, 3), {})]
        case Event.TRIPLE | Event.HOME_RUN:
            return [(1, event - 2, _advance(runners, 3), {})]
        case Event.GROUND_BALL:
            error = (0.03, Base.FIRST, one, {"errors": 1, "reached_on_error": True})
            if 1 in runners and outs < 2:
                ends = (one if outs == 0 else hold) | {1: Base.OUT}
                twin_killing = (0.45, Base.OUT, ends, {"double_play": True})
                return [twin_killing, (0.52, Base.OUT, one, {}), error]
            return [(0.97, Base.OUT, one if outs < 2 else hold, {}), error]
        case Event.FLY_BALL if 3 in runners and outs < 2:
            tags_up = (0.7, Base.OUT, hold | {3: Base.HOME}, {"sacrifice_fly": True})
            return [(0.3, Base.OUT, hold, {}), tags_up]
        case Event.SACRIFICE_BUNT:
            return [(1, Base.OUT, one, {})] if runners and outs < 2 else []
    return [(1, Base.OUT, hold, {})]


def _running_moves(runners):
    hold, wild = _advance(runners, 0), {"event": Event.WILD_PITCH}
    if 1 not in runners or 2 in runners:
        return [(1, Base.NOBODY, _advance(runners, 1), wild)] if runners else []
    return [
        (0.2, Base.NOBODY, hold | {1: Base.OUT}, {"event": Event.CAUGHT_STEALING, "caught": 1}),
        (0.6, Base.NOBODY, hold | {1: Base.SECOND}, {"event": Event.STOLEN_BASE, "stolen": 1}),
        (0.2, Base.NOBODY, _advance(runners, 1), wild),
    ]


def _move(event, outs, chance, batter_end, ends, fields):
    everyone = [batter_end, *ends.values()]
    outs_made, runs = everyone.count(Base.OUT), everyone.count(Base.HOME)
    bases = sum(1 << (end - 1) for end in everyone if Base.FIRST <= end <= Base.THIRD)
    credited = event != RUNNING and not fields.keys() & {"errors", "double_play"}
    values = {
        "chance": chance,
        "event": event,
        "batter_end": batter_end,
        "first_end": ends.get(1, Base.NOBODY),
        "second_end": ends.get(2, Base.NOBODY),
        "third_end": ends.get(3, Base.NOBODY),
        "next_state": min((outs + outs_made) * 8 + bases, INNING_OVER),
        "outs_made": outs_made,
        "runs": runs,
        "rbi": runs * credited,
    } | fields
    return tuple(values.get(name, 0) for name in LeagueMove.names)


@cache
def small_league():
    moves, cells = [], np.zeros((RUNNING + 1, STATES, 2), np.int32)
    for event, state in np.ndindex(RUNNING + 1, STATES):
        outs, runners = state // 8, [base for base in (1, 2, 3) if state >> (base - 1) & 1]
        ways = _running_moves(runners) if event == RUNNING else _plate_moves(event, outs, runners)
        cells[event, state] = len(moves), len(moves) + len(ways)
        moves += [_move(event, outs, *way) for way in ways]
    outs, bases = np.divmod(np.arange(STATES), 8)
    shifts = np.ones((STATES, OUTCOMES))
    shifts[bases > 0, Event.STRIKEOUT] = 0.93
    shifts[bases & 1 == 1, Event.SINGLE] = 1.08
    decisions = [0.02 * (bases & 3 == 2), 0.01 * ((bases > 0) & (outs < 2)), np.full(STATES, 5e-4)]
    return League(
        moves=LeagueMove.of(moves),
        cells=cells,
        running=np.where(bases & 3 == 1, 0.12, 0.025 * (bases > 0)),
        shifts=shifts,
        decisions=np.column_stack(decisions),
        woba_weights=WOBA_WEIGHTS,
        run_expectancy=np.outer([1, 0.58, 0.26], [0.5, 0.9, 1.1, 1.5, 1.3, 1.8, 2, 2.3]).ravel(),
    )
