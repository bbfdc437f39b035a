"""How talent is spread among hitters and pitchers, and how age and a thin sample predict change.

It reads season tables alone, so it comes out the same whichever game logs are stored.
"""

from collections.abc import Sequence
from typing import Any

import msgspec
import numpy as np

from datastore.gamelog.log import GameLog
from datastore.models.rates.projected.evidence import evidence
from datastore.models.rates.projected.forecast import (
    TRAITS,
    Figures,
    History,
    Population,
    years_behind,
)
from datastore.models.rates.projected.tuning import Tuning, tuned_without
from datastore.seasons.library import Fit, Library
from datastore.seasons.pooling import HITTER, PITCHER
from engine.arrays import Floats
from engine.baseball import OUTCOMES
from engine.stats.talent import talent_spread

# One man's season tells no more of a trend than this many plate appearances of different men.
MOST_WEIGHT = 1000
# `Tuning.trend_prior` is for an outcome whose own shrinkage is this many plate appearances.
TYPICAL_SHRINKAGE = 300
_TINY = 1e-9


def fit(logs: Sequence[GameLog], library: Library) -> dict[str, Any]:
    newest = max(log.season for log in logs)
    return fit_tables(library, newest, tuned_without(newest))


def fit_tables(library: Library, newest: int, tuning: Tuning) -> dict[str, Any]:
    years = years_behind(library, newest)
    populations = {role: _population(library, years, role, tuning) for role in (HITTER, PITCHER)}
    return msgspec.to_builtins(Figures(tuning, populations))


def _population(library: Library, years: list[int], role: str, tuning: Tuning) -> Population:
    seasons = [evidence(library, year, role) for year in years]
    spread = talent_spread([season.overall() for season in seasons])
    split_spread = talent_spread([season.split() for season in seasons])
    trends = _trends(library, years, role, tuning, spread)
    return Population(*(each.round(7).tolist() for each in (spread, split_spread, trends)))


def _trends(
    library: Library, years: list[int], role: str, tuning: Tuning, spread: Floats
) -> Floats:
    """[trait, outcome]: a ridge regression of each season's surprises on the traits before it."""
    moments, products = np.zeros((len(TRAITS), len(TRAITS))), np.zeros((len(TRAITS), OUTCOMES))
    for year in years[:-1]:
        played = evidence(library, year, role)
        history = History(library, year - 1, role, played.players, tuning)
        talent, traits = history.record(spread, library.season(year))
        sizes, rates, _ = played.overall()
        weights = sizes / (1 + sizes / MOST_WEIGHT)
        traits -= np.average(traits, 0, weights)
        moments += (traits.T * weights) @ traits
        products += (traits.T * weights) @ (rates[:, :OUTCOMES] - talent)
    noise = evidence(library, years[0], role).noise
    shrinkage = (noise.diagonal() + _TINY) / (spread.diagonal() + _TINY)
    priors = tuning.trend_prior * shrinkage[:OUTCOMES] / TYPICAL_SHRINKAGE
    ridged = moments + priors[:, None, None] * np.eye(len(TRAITS))
    return np.linalg.solve(ridged, products.T[..., None])[..., 0].T


PROJECTION_FIT = Fit("projection", fit, version=3)
