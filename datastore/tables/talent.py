"""One row: how pitchers' talent is spread, and how each outcome's rate goes with it.

Over pitchers with enough batters faced, the covariance of their rates less the multinomial
covariance that luck gives is the covariance of talent, C. With wOBA weights w, talent's standard
deviation is √(wᵀCw), and one of those toward the Ace end moves the rates by −Cw ÷ √(wᵀCw).
"""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import OUTCOME_COLUMNS
from datastore.models.rates.quality import FEWEST_BATTERS
from datastore.seasons.counts import real_lines
from datastore.seasons.pooling import PITCHER
from datastore.seasons.season import Season

BORROWS = True
REGULARS_BATTERS = 300
FEWEST_REGULARS = 40


def build(log: GameLog, season: Season) -> pd.DataFrame | None:
    lines = real_lines(season, PITCHER)
    lines = lines[lines.sum(axis=1) >= FEWEST_BATTERS]
    faced, weights = lines.sum(axis=1).to_numpy(), season.table("woba")["weight"].to_numpy()
    regular = faced >= REGULARS_BATTERS
    if regular.sum() < FEWEST_REGULARS:
        return None
    rates, league = lines.to_numpy() / faced[:, None], lines.sum().to_numpy() / faced.sum()
    luck = np.diag(league) - np.outer(league, league)  # in one plate appearance
    with_woba = (np.cov(rates.T, aweights=faced) - luck / faced.mean()) @ weights
    variance = weights @ with_woba
    if variance <= 0:
        return None
    deviation = np.sqrt(variance)
    shrunk = (league - rates) @ weights * variance / (variance + weights @ luck @ weights / faced)
    reach = np.abs(shrunk[regular]).max() / deviation
    steps = dict(zip(OUTCOME_COLUMNS, -with_woba / deviation, strict=True))
    return pd.DataFrame([{"deviation": deviation, "reach": round(reach * 2) / 2, **steps}]).round(7)
