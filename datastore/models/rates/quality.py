"""The Scrub-to-Ace slider, in standard deviations of pitchers' talent for wOBA allowed."""

from dataclasses import dataclass

import numpy as np

from datastore.gamelog.views import OUTCOME_COLUMNS
from datastore.seasons.counts import league_rates
from datastore.seasons.season import Season
from engine.arrays import Floats
from engine.stats.log5 import OVERALL

FEWEST_BATTERS = 100
# Far past any real pitcher, a rate stops at this share of what it was.
_LEAST_KEPT = 0.05


@dataclass(frozen=True, eq=False)
class Talent:
    deviation: float  # in wOBA allowed, luck removed
    reach: float  # about how many deviations the season's regulars go from average
    step: Floats  # [outcome]: what one deviation toward the Ace end adds to each rate


def talent_of(season: Season) -> Talent:
    return season.derived(_talent)


def moved_by_quality(ratios: Floats, season: Season, quality: float) -> Floats:
    """[cell, outcome] ratios with every cell's rates moved `quality` steps."""
    moved = ratios + quality * talent_of(season).step / league_rates(season)[OVERALL]
    return np.maximum(moved, _LEAST_KEPT * ratios)


def _talent(season: Season) -> Talent:
    row = season.table("talent").iloc[0]
    return Talent(row["deviation"], row["reach"], row[OUTCOME_COLUMNS].to_numpy(float))
