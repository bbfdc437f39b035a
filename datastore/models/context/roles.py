"""How the same pitcher's rates differ between starting and relieving."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import one_hot
from datastore.models.context.joint import joint_fit
from datastore.models.shrinkage import OBSERVED, league_history
from datastore.seasons.expected import sum_by
from datastore.seasons.library import Library
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.arrays import Floats

# Events added to both roles, which holds the rare outcomes near 1.
PRIOR = 400


def relief_factors(library: Library, year: int) -> Floats:
    """Return, by outcome, the same pitcher's rates in relief over his rates in starts."""
    return library.derived(_factors, year)


def _factors(library: Library, year: int) -> Floats:
    totals = league_history(library, year, ROLE_COUNTS).groupby("outcome", sort=False).sum()
    return ((totals["relieving"] + PRIOR) / (totals["starting"] + PRIOR)).to_numpy()


def _role_counts(log: GameLog, season: Season) -> pd.DataFrame:
    """Compare the same men in both roles by Mantel–Haenszel sums: relief over starts."""
    fit = joint_fit(log)
    pitcher, pitchers = pd.factorize(fit.plays["pitcher"])
    role = 2 * pitcher + fit.plays["relief"].to_numpy()
    observed = sum_by(role, one_hot(fit.plays["event"]), 2 * len(pitchers))
    expected = sum_by(role, fit.expected("pitcher"), 2 * len(pitchers))
    both = expected[::2] + expected[1::2]
    return pd.DataFrame(
        {
            "outcome": OBSERVED,
            "starting": (observed[::2] * expected[1::2] / both).sum(axis=0).round(2),
            "relieving": (observed[1::2] * expected[::2] / both).sum(axis=0).round(2),
        }
    )


ROLE_COUNTS = Table("role_counts", _role_counts, schema(text="outcome", real="starting relieving"))
