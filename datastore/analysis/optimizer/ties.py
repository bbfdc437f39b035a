"""Among the orders that the projections can't tell from the best, the one nearest the user's.

Every hitter's rates are estimates. Two orders tie if the gap between them is within two of its own
standard deviations, which come from nudging each hitter along each direction of that uncertainty.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from datastore.models.rates.projected.model import Forecast
from datastore.seasons.counts import league_rates
from datastore.seasons.pooling import HITTER
from datastore.simulation.matchups import Matchups
from engine.arrays import Floats, Ints
from engine.baseball import OUTCOMES, SLOTS
from engine.optimizer.cycles import OrderSolver
from engine.optimizer.orders import TIE, Scored, Search
from engine.scenario import Hitter
from engine.stats.log5 import OVERALL, normalised

# Nudges are this share of a standard deviation, so that no rate goes below zero.
_NUDGE = 0.1
DEVIATIONS = 2


class Tie(NamedTuple):
    scored: Scored
    moved: int  # hitters who change slots
    noise: float  # how far short of the best it could be and still tie, in runs a game


def nearest_tie(
    matchups: Matchups,
    hitters: Sequence[Hitter],
    chances: Floats,
    changes: Sequence[int],
    search: Search,
) -> Tie:
    """Of the best orders that move no hitter, two, three and so on, the first that ties."""
    best, by_moves = search.top[0], search.best_by_moves()
    orders = np.array([best.order, *(scored.order for scored in by_moves.values())])
    effects = _effects_of_nudges(matchups, hitters, chances, changes, orders)
    noises = (DEVIATIONS * np.linalg.norm(effects[0] - effects[1:], axis=1)).tolist()
    return next(
        Tie(scored, moved, noise)
        for (moved, scored), noise in zip(by_moves.items(), noises, strict=True)
        if best.runs - scored.runs <= noise + TIE
    )


def _effects_of_nudges(
    matchups: Matchups,
    hitters: Sequence[Hitter],
    chances: Floats,
    changes: Sequence[int],
    orders: Ints,
) -> Floats:
    """[order, hitter and direction]: the runs that one standard deviation of error adds."""
    directions = np.stack([_directions(matchups, hitter) for hitter in hitters[:SLOTS]])
    steps = _NUDGE * directions * league_rates(matchups.season)[OVERALL]
    nudged = normalised(np.maximum(chances[:, :SLOTS, None] + steps, 0))
    everyone = np.concatenate([chances[:, :SLOTS], nudged.reshape(len(chances), -1, OUTCOMES)], 1)
    solver = OrderSolver.of(matchups.league, everyone, changes)
    stand_ins = np.arange(SLOTS * OUTCOMES)[:, None]
    varied = np.where(orders[:, None] == stand_ins // OUTCOMES, SLOTS + stand_ins, orders[:, None])
    runs = solver.runs(varied.reshape(-1, SLOTS)).reshape(len(orders), -1)
    return (runs - solver.runs(orders)[:, None]) / _NUDGE


def _directions(matchups: Matchups, hitter: Hitter) -> Floats:
    """[direction, outcome]: independent errors in his ratios, each of one standard deviation."""
    line = matchups.hitter(hitter).line
    forecast = matchups.library.derived(Forecast, line.season, HITTER)
    variances, directions = np.linalg.eigh(forecast.uncertainty(line.id))
    return (directions * np.sqrt(variances.clip(0))).T
