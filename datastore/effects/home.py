"""Home-field advantage beyond batting last."""

from collections.abc import Sequence

import pandas as pd

from datastore.effects.base import Effect, Factors
from datastore.gamelog.log import GameLog
from datastore.models.context.joint import joint_fit
from datastore.models.shrinkage import EXPECTED, OBSERVED, league_history
from datastore.seasons.library import Library
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.arrays import Floats
from engine.scenario import Hitter

# Events added to observed and expected; it matters only if few games are at hand.
PRIOR = 200


def home_factors(library: Library, year: int) -> Floats:
    """Return factors by [batting side, outcome]. Players' rates hold none of it."""
    return library.derived(_factors, year)


def _factors(library: Library, year: int) -> Floats:
    totals = league_history(library, year, HOME_COUNTS).groupby("side").sum()
    return (totals[OBSERVED].to_numpy() + PRIOR) / (totals[EXPECTED].to_numpy() + PRIOR)


def _home_counts(log: GameLog, season: Season) -> pd.DataFrame:
    """Count observed and expected outcomes for the visitors and for the home team."""
    return joint_fit(log).observed_and_expected("home")


HOME_COUNTS = Table("home_counts", _home_counts, schema(whole="side", real=OBSERVED + EXPECTED))


class HomeField(Effect):
    name = "home"
    meaning = "Home-field advantage beyond batting last."
    tables = (HOME_COUNTS,)

    def on_side(self, batting: int, opponent: str, fielders: Sequence[Hitter] | None) -> Factors:
        return home_factors(self.library, self.settings.season)[batting]
