"""How much worse a reliever is when he pitched the day before."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import one_hot
from datastore.models.context.joint import joint_fit
from datastore.models.shrinkage import EXPECTED, OBSERVED, league_history
from datastore.seasons.library import Library
from datastore.seasons.outings import OUTINGS
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.arrays import Floats

DAYS_REMEMBERED = 3  # for which a reliever's work bears on whether he is called on
# Events added to observed and expected, which holds the rare outcomes near 1.
PRIOR = 400


def rest_factors(library: Library, year: int) -> Floats:
    """Return a reliever's factors by [whether he pitched yesterday, outcome]."""
    return library.derived(_factors, year)


def _factors(library: Library, year: int) -> Floats:
    totals = league_history(library, year, REST_COUNTS).groupby("pitched_yesterday").sum()
    totals = totals.reindex([False, True], fill_value=0)
    return (totals[OBSERVED].to_numpy() + PRIOR) / (totals[EXPECTED].to_numpy() + PRIOR)


def _rest_counts(log: GameLog, season: Season) -> pd.DataFrame:
    """Count outcomes in relief by rest, and those expected from the same men's whole season."""
    fit, outings = joint_fit(log), season.table(OUTINGS)
    days_since = outings.groupby("player")["date"].diff().dt.days
    tired = pd.MultiIndex.from_frame(outings.loc[days_since <= 1, ["game", "player"]])
    pitched_yesterday = pd.MultiIndex.from_frame(fit.plays[["game", "pitcher"]]).isin(tired)
    counts = np.hstack([one_hot(fit.plays["event"]), fit.expected()])
    table = pd.DataFrame(counts, columns=OBSERVED + EXPECTED).assign(
        pitched_yesterday=pitched_yesterday
    )
    return (
        table[fit.plays["relief"].to_numpy()]
        .groupby("pitched_yesterday")
        .sum()
        .round(2)
        .reset_index()
    )


REST_COUNTS = Table(
    "rest_counts", _rest_counts, schema(flag="pitched_yesterday", real=OBSERVED + EXPECTED)
)
