"""The `club` effect: what a club's results say of its players beyond their own records.

Projections shrink each man toward the league, but good clubs pick, coach and use players better.
So a share of a club's run differential is spread over its men, half to hitters and half to
pitchers. Each carries that of the club he last played for, wherever a roster move sends him.
"""

import numpy as np
import pandas as pd

from datastore.effects.base import Effect, Factors
from datastore.models.league.run_values import WOBA
from datastore.models.rates.projected.model import Forecast, Projected
from datastore.seasons.counts import league_rates
from datastore.seasons.games import GAMES
from datastore.seasons.library import Library
from datastore.seasons.people import Person
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.season import Season
from engine.arrays import Floats
from engine.baseball import OUTCOMES
from engine.stats.log5 import OVERALL

PRIOR_GAMES = 70  # even ones, added to every club's
PLATE_APPEARANCES = 38  # a side's, in a game

# The share of a club's shrunk run differential that its players' projections miss, from
# `scripts/tune_club.py`: on 2022 to 2025 together, and without each, so that it is scored fairly.
SHARE = 0.33
LEFT_OUT = {2022: 0.27, 2023: 0.33, 2024: 0.36, 2025: 0.37}


def run_differentials(season: Season) -> "pd.Series[float]":
    """Return each club's runs scored less allowed, a game, shrunk toward zero."""
    games = season.table(GAMES)
    margin = games["home_runs"] - games["away_runs"]
    margins = pd.concat([margin.set_axis(games["home"]), -margin.set_axis(games["away"])])
    by_club = margins.groupby(level=0)
    return by_club.sum() / (by_club.size() + PRIOR_GAMES)


def _factors(library: Library, year: int, role: str) -> dict[str, Floats]:
    """Return [outcome] factors by club, in the direction in which good and bad players differ."""
    season = library.season(year)
    rates, values = league_rates(season)[OVERALL], season.table(WOBA)["run_value"].to_numpy()
    runs = rates * (values - rates @ values)
    direction = library.derived(Forecast, year, role).spread[:OUTCOMES, :OUTCOMES] @ runs
    per_run = direction / (direction @ runs) / PLATE_APPEARANCES
    half = LEFT_OUT.get(year, SHARE) / 2 * (1 if role == HITTER else -1)
    margins = run_differentials(season).items()
    return {str(team): np.exp(half * margin * per_run) for team, margin in margins}


class ClubResults(Effect):
    name = "club"
    meaning = "What a club's run differential adds to its players' projections."

    def on_batter(self, line: Person) -> Factors:
        return self._of(line, HITTER)

    def on_pitcher(self, line: Person, starting: bool | None) -> Factors:
        return 1 if starting is None else self._of(line, PITCHER)

    def _of(self, line: Person, role: str) -> Factors:
        # The share was measured against this model. Imported projections are played as they are.
        if not isinstance(self.model, Projected):
            return 1
        return self.library.kept(_factors, line.season, role).get(line.team, 1)
