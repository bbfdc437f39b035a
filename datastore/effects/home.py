"""Home-field advantage beyond batting last, much of which comes in the first inning."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from datastore.clubs.squad import Squad
from datastore.effects.base import Effect, Factors
from datastore.effects.fatigue import fatigue_in
from datastore.gamelog.log import GameLog
from datastore.models.context.joint import joint_fit
from datastore.models.shrinkage import EXPECTED, OBSERVED, league_history
from datastore.seasons.expected import PRIOR_PA, sum_by
from datastore.seasons.library import Library
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.arrays import Floats
from engine.baseball import OUTCOMES
from engine.game.habits import MOMENT_SHAPE
from engine.game.setup import STARTER_INNINGS, Setup
from engine.scenario import Hitter

# Events added to observed and expected; it matters only if few games are at hand.
PRIOR = 200
# The stages of a game are the starter's innings, and then this.
IN_RELIEF = STARTER_INNINGS


def home_factors(library: Library, year: int) -> Floats:
    """Return factors by [batting side, outcome]. Players' rates hold none of it."""
    return library.kept(_factors, year)


def stage_factors(library: Library, year: int) -> Floats:
    """Return factors by [batting side, stage, outcome], beyond the whole game's and fatigue's."""
    return library.kept(_stage_factors, year)


def _factors(library: Library, year: int) -> Floats:
    totals = league_history(library, year, HOME_COUNTS).groupby("side").sum()
    return (totals[OBSERVED].to_numpy() + PRIOR) / (totals[EXPECTED].to_numpy() + PRIOR)


def _stage_factors(library: Library, year: int) -> Floats:
    cells = league_history(library, year, STAGE_COUNTS)
    side, stage = cells[["side", "stage"]].to_numpy(np.intp).T
    expected = cells[EXPECTED].to_numpy() * home_factors(library, year)[side]
    expected[stage != IN_RELIEF] *= fatigue_in(library, year, cells[stage != IN_RELIEF])
    observed, expected = (
        sum_by(2 * stage + side, each, 2 * (IN_RELIEF + 1)).reshape(-1, 2, OUTCOMES)
        for each in (cells[OBSERVED].to_numpy(), expected)
    )
    # Starters and relievers each keep their own rates.
    for role in (slice(IN_RELIEF), slice(IN_RELIEF, None)):
        expected[role] *= observed[role].sum(axis=(0, 1)) / (expected[role].sum(axis=(0, 1)) + 1e-9)
    return ((observed + PRIOR) / (expected + PRIOR)).swapaxes(0, 1)


def _home_counts(log: GameLog, season: Season) -> pd.DataFrame:
    """Count observed and expected outcomes for the visitors and for the home team."""
    return joint_fit(log).observed_and_expected("home")


def _stage_counts(log: GameLog, season: Season) -> pd.DataFrame:
    """Count them by side, stage and fatigue, expecting nothing of any of those.

    Hitters are shrunk, as they are in a simulated game: those at the top of an order, who bat in
    the first, are better than their shrunk rates, and those at the bottom worse.
    """
    joint = joint_fit(log).shrunk("batter", PRIOR_PA)
    plays = joint.plays
    innings = log.plays.loc[plays.index, "inning"].clip(upper=STARTER_INNINGS) - 1
    stage = innings.mask(plays["relief"], IN_RELIEF).rename("stage")
    keys = [plays["side"], stage, plays["turn"], plays["pitch_band"]]
    return joint.totals(keys, "home", "fatigue")


HOME_COUNTS = Table("home_counts", _home_counts, schema(whole="side", real=OBSERVED + EXPECTED))
STAGE_COUNTS = Table(
    "stage_counts",
    _stage_counts,
    schema(whole="side stage turn pitch_band", real=OBSERVED + EXPECTED),
    borrows=True,
    version=2,
)


class HomeField(Effect):
    name = "home"
    meaning = "Home-field advantage beyond batting last, greatest in the first inning."
    tables = (HOME_COUNTS, STAGE_COUNTS)

    def on_side(self, batting: int, opponent: str, fielders: Sequence[Hitter] | None) -> Factors:
        return home_factors(self.library, self.settings.season)[batting]

    def set_up(self, setup: Setup, squads: Sequence[Squad]) -> None:
        setup.has_shifts = True
        in_relief = setup.in_relief.reshape(*MOMENT_SHAPE, OUTCOMES)
        for batting, factors in enumerate(stage_factors(self.library, self.settings.season)):
            setup.teams[1 - batting].in_start *= factors[:IN_RELIEF, None, None]
            in_relief[:, batting] *= factors[IN_RELIEF]
