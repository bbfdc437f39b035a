"""A season's contact–power axis, along which any hitter can be moved."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import OUTCOME_COLUMNS
from datastore.models.league.arrays import league_of
from datastore.seasons.counts import real_lines
from datastore.seasons.pooling import HITTER
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.arrays import Floats
from engine.stats.log5 import normalised
from engine.stats.power import Axis

FITTED_PA, REGULAR_PA = 200, 300
FEWEST_REGULARS = 60


def axis_of(season: Season) -> Axis:
    return season.derived(_axis)


def power_factors(season: Season, rates: Floats, power: float) -> Floats:
    """Return the [outcome] factors that move a hitter with these rates along the axis."""
    return axis_of(season).factors(rates, power, league_of(season).woba_weights)


def _axis(season: Season) -> Axis:
    row = season.table(POWER_AXIS).iloc[0]
    return Axis(row[OUTCOME_COLUMNS].to_numpy(float), float(row["share"]), float(row["reach"]))


def _fit_axis(log: GameLog, season: Season) -> pd.DataFrame | None:
    """Fit the season's contact–power axis, as one row."""
    counts = real_lines(season, HITTER).to_numpy(float)
    counts = counts[counts.sum(axis=1) >= FITTED_PA]
    regular = counts.sum(axis=1) >= REGULAR_PA
    if regular.sum() < FEWEST_REGULARS:
        return None
    axis = Axis.fit(normalised(counts), regular, league_of(season).woba_weights)
    table = pd.DataFrame([axis.step], columns=OUTCOME_COLUMNS)
    return table.assign(share=axis.share, reach=axis.reach).round(12)


POWER_AXIS = Table(
    "axis", _fit_axis, schema(real=[*OUTCOME_COLUMNS, "share", "reach"]), borrows=True
)
