"""What each season's rules allowed in changing pitchers."""

from functools import cache

import numpy as np

from datastore.models.manager.spots import every_spot
from engine.arrays import Bools
from engine.baseball import INNINGS

FIRST_SEASON_WITH_MINIMUM = 2020
# The limit on position players was written for 2020, and waived until this season.
FIRST_SEASON_WITH_LIMIT = 2022


def minimum_batters(year: int) -> int:
    return 3 if year >= FIRST_SEASON_WITH_MINIMUM else 1


@cache
def anyone_may_pitch(year: int) -> Bools:
    """Say for each moment whether a position player may come in to pitch (rule 4.03(c))."""
    spots = every_spot()
    inning, deficit = spots.inning[:, 0], spots.lead[:, 0]
    if year < FIRST_SEASON_WITH_LIMIT:
        return np.ones(len(inning), bool)
    if year == FIRST_SEASON_WITH_LIMIT:
        return (inning > INNINGS) | (np.abs(deficit) >= 6)
    return (inning > INNINGS) | (deficit >= 8) | ((inning == INNINGS) & (deficit <= -10))
