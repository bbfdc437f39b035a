"""Day-to-day form: how far a staff's day, and each pitcher's own, stray from their usual rates.

A plate appearance's surprise is its wOBA less what was expected from other games. The covariance
of two surprises is the variance of whatever the two had in common. Pairs are taken ever closer:
from one park, one game, one side of it and one outing. The park's part is the `park` effect's, so
it is taken out of the others.
"""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist
from typing import Any

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import from_games, one_hot, outcome_plays, state_before
from datastore.models.league.arrays import league_of
from datastore.models.manager.odds import rounded
from datastore.seasons.counts import league_rates
from datastore.seasons.expected import expected_outcomes, sum_by
from datastore.seasons.library import Fit, Library
from datastore.seasons.season import Season
from engine.arrays import Floats
from engine.baseball import OUTCOMES, SLOTS
from engine.game.setup import FORMS
from engine.lineup.exact import solve
from engine.stats.log5 import OVERALL, normalised

LEAST_FACTOR = 0.1
# Pairs of plate appearances with nothing in common, about a fifth of a season's, added to all.
PRIOR_PAIRS = 1_000_000
STEEPEST = 8  # no outcome moves by more than this share of itself for each unit of wOBA


def form_factors(library: Library) -> Floats:
    """Return factors for equally likely days, by [both staffs' form, a pitcher's own, outcome].

    A staff's form is cos(t) of its own day and sin(t) of the other's, which keeps its spread and
    gives the two staffs a correlation of sin(2t).
    """
    fitted = library.fitted(FORM_FIT)
    days = np.array([NormalDist().inv_cdf((day + 0.5) / FORMS) for day in range(FORMS)])
    days /= days.std()
    rivals, staffs, his = np.ix_(days, days, days)
    turn = np.arcsin(fitted["correlation"]) / 2
    shared = np.cos(turn) * staffs + np.sin(turn) * rivals
    form = fitted["centre"] + fitted["staff"] * shared + fitted["pitcher"] * his
    return np.maximum(1 + form.reshape(-1, FORMS, 1) * fitted["slopes"], LEAST_FACTOR)


def fit(logs: Sequence[GameLog], library: Library) -> dict[str, Any]:
    seasons = [library.season(log.season) for log in logs]
    park, game, side, outing = np.sum(list(map(_products, logs, seasons)), axis=0)
    latest = max(seasons, key=lambda season: season.year)
    weights, rates = league_of(latest).woba_weights, league_rates(latest)[OVERALL]
    pairs = np.array([park - game, game - side, side - outing, outing])
    sums, counts = pairs[:, :OUTCOMES] @ weights, pairs[:, -1]
    parks_part = sums[0] / (counts[0] + PRIOR_PAIRS)
    _, rivals, staff, both = (sums - counts * parks_part) / (counts + PRIOR_PAIRS)
    staff = max(staff, 0)
    shared = side[:-1] @ weights
    slopes = np.clip(side[:-1] / shared / (rates + 1e-9), -STEEPEST, STEEPEST) * (shared > 0)
    return {
        "staff": round(sqrt(staff), 5),
        "pitcher": round(sqrt(max(both - staff, 0)), 5),
        "correlation": round(float(np.clip(rivals / staff, -1, 1)), 3) if staff else 0.0,
        "slopes": rounded(slopes),
        "centre": round(_centre(latest, slopes, sqrt(max(both, staff))), 5),
    }


def _products(log: GameLog, season: Season) -> Floats:
    """Sum the products of two plate appearances' surprises within a park, game, side and outing.

    Each row has one surprise by outcome times the other's in wOBA, and then the number of pairs.
    """
    plays = outcome_plays(log.plays)
    plays = plays.assign(park=from_games(log, plays, "park"))
    expected = expected_outcomes(plays, apart_from=pd.factorize(plays["game"])[0])
    expected = normalised(expected * league_of(season).shifts[state_before(plays)])
    surprises = one_hot(plays["event"]) - expected
    surprises -= surprises.mean(axis=0)
    woba, found = surprises @ league_of(season).woba_weights, []
    for keys in (["park"], ["game"], ["game", "side"], ["game", "side", "pitcher"]):
        group = plays.groupby(keys).ngroup().to_numpy()
        others, sizes = sum_by(group, woba[:, None])[group, 0] - woba, np.bincount(group)
        found.append(np.append(others @ surprises, sizes @ (sizes - 1)))
    return np.array(found)


def _centre(season: Season, slopes: Floats, spread: float) -> float:
    """Find the mean form that adds no runs.

    A bad day costs more than a good one saves, but players' rates already hold that.
    """

    def runs(form: float) -> float:
        rates = normalised(league_rates(season)[OVERALL] * (1 + form * slopes))
        return solve(league_of(season), np.tile(rates, (1, SLOTS, 1)), ()).line.runs

    good, usual, bad = runs(-spread), runs(0), runs(spread)
    return float(-spread * (good + bad - 2 * usual) / (bad - good)) if bad > good else 0.0


FORM_FIT = Fit("form", fit)
