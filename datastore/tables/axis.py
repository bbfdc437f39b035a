"""One row: the season's contact–power axis."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import OUTCOME_COLUMNS
from datastore.seasons.counts import real_lines
from datastore.seasons.pooling import HITTER
from datastore.seasons.season import Season
from engine.stats.log5 import normalised
from engine.stats.power import Axis

BORROWS = True
FITTED_PA, REGULAR_PA = 200, 300
FEWEST_REGULARS = 60


def build(log: GameLog, season: Season) -> pd.DataFrame | None:
    counts = real_lines(season, HITTER).to_numpy(float)
    counts = counts[counts.sum(axis=1) >= FITTED_PA]
    regular = counts.sum(axis=1) >= REGULAR_PA
    if regular.sum() < FEWEST_REGULARS:
        return None
    axis = Axis.fit(normalised(counts), regular, season.league.woba_weights)
    table = pd.DataFrame([axis.step], columns=OUTCOME_COLUMNS)
    return table.assign(share=axis.share, reach=axis.reach).round(12)
