"""A season's contact–power axis, along which any hitter can be moved."""

from datastore.gamelog.views import OUTCOME_COLUMNS
from datastore.seasons.season import Season
from engine.arrays import Floats
from engine.stats.power import Axis


def axis_of(season: Season) -> Axis:
    return season.derived(_axis)


def power_factors(season: Season, rates: Floats, power: float) -> Floats:
    """[outcome] multipliers, from his unmoved chances against MLB-average pitching."""
    return axis_of(season).factors(rates, power, season.league.woba_weights)


def _axis(season: Season) -> Axis:
    row = season.table("axis").iloc[0]
    return Axis(row[OUTCOME_COLUMNS].to_numpy(float), float(row["share"]), float(row["reach"]))
