"""The Scrub-to-Ace slider, in standard deviations of pitchers' talent for wOBA allowed."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import OUTCOME_COLUMNS
from datastore.models.league.run_values import WOBA
from datastore.seasons.counts import league_rates, real_lines
from datastore.seasons.pooling import PITCHER
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.arrays import Floats
from engine.stats.log5 import OVERALL

FEWEST_BATTERS = 100
# Far past any real pitcher, a rate stops at this share of what it was.
_LEAST_KEPT = 0.05
REGULARS_BATTERS = 300
FEWEST_REGULARS = 40


@dataclass(frozen=True, eq=False)
class Talent:
    deviation: float  # in wOBA allowed, sampling noise removed
    reach: float  # about how many deviations the season's regulars go from average
    step: Floats  # [outcome]: what one deviation toward the Ace end adds to each rate


def talent_of(season: Season) -> Talent:
    return season.derived(_talent)


def moved_by_quality(ratios: Floats, season: Season, quality: float) -> Floats:
    """Move a pitcher's [cell, outcome] ratios by `quality` standard deviations of talent."""
    moved = ratios + quality * talent_of(season).step / league_rates(season)[OVERALL]
    return np.maximum(moved, _LEAST_KEPT * ratios)


def _talent(season: Season) -> Talent:
    row = season.table(PITCHER_TALENT).iloc[0]
    return Talent(row["deviation"], row["reach"], row[OUTCOME_COLUMNS].to_numpy(float))


def _fit_talent(log: GameLog, season: Season) -> pd.DataFrame | None:
    """One row: how pitchers' talent is spread, and how each outcome's rate goes with it.

    Over pitchers with enough batters faced, the covariance of their rates less the multinomial
    sampling covariance is the covariance of talent, C. With wOBA weights w, talent's standard
    deviation is √(wᵀCw), and one of those toward the Ace end moves the rates by −Cw ÷ √(wᵀCw).
    """
    lines = real_lines(season, PITCHER)
    lines = lines[lines.sum(axis=1) >= FEWEST_BATTERS]
    faced, weights = lines.sum(axis=1).to_numpy(), season.table(WOBA)["weight"].to_numpy()
    regular = faced >= REGULARS_BATTERS
    if regular.sum() < FEWEST_REGULARS:
        return None
    rates, league = lines.to_numpy() / faced[:, None], lines.sum().to_numpy() / faced.sum()
    noise = np.diag(league) - np.outer(league, league)  # in one plate appearance
    with_woba = (np.cov(rates.T, aweights=faced) - noise / faced.mean()) @ weights
    variance = weights @ with_woba
    if variance <= 0:
        return None
    deviation = np.sqrt(variance)
    shrunk = (league - rates) @ weights * variance / (variance + weights @ noise @ weights / faced)
    reach = np.abs(shrunk[regular]).max() / deviation
    steps = dict(zip(OUTCOME_COLUMNS, -with_woba / deviation, strict=True))
    return pd.DataFrame([{"deviation": deviation, "reach": round(reach * 2) / 2, **steps}]).round(7)


PITCHER_TALENT = Table(
    "talent", _fit_talent, schema(real=["deviation", "reach", *OUTCOME_COLUMNS]), borrows=True
)
