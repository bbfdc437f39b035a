"""Predicts plate appearances from the two players, their hands, the park and who is home."""

from dataclasses import replace

import numpy as np
import pandas as pd

from datastore.analysis.backtest.past import Past
from datastore.gamelog.log import GameLog
from datastore.gamelog.views import from_games, outcome_plays, team_of
from datastore.seasons.counts import league_rates
from datastore.simulation.matchups import Matchups
from engine.arrays import Floats
from engine.baseball import OUTCOMES
from engine.scenario import Platoon, Settings
from engine.stats.log5 import OVERALL, normalised


def plate_appearances_of(log: GameLog) -> pd.DataFrame:
    """What a prediction may know of each, and its `event`."""
    known = ["game", "batter", "pitcher", "side", "event"]
    plays = outcome_plays(log.plays[[*known, "bats", "throws"]])
    return (
        plays[known]
        .assign(
            cell=plays["bats"] * 2 + plays["throws"],
            park=from_games(log, plays, "park"),
            fielding=team_of(log, plays, opposing=True),
        )
        .reset_index(drop=True)
    )


def league_chances(past: Past, plays: pd.DataFrame) -> Floats:
    """[play, outcome]: the league's rates so far, for those hands."""
    return league_rates(past.season)[plays["cell"].to_numpy()]


def model_chances(past: Past, settings: Settings, plays: pd.DataFrame) -> Floats:
    """[play, outcome]"""
    chances = np.empty((len(plays), OUTCOMES))
    for (park, team, _), rows in plays.groupby(["park", "fielding", "side"]):
        matchups = Matchups.of(past.library, replace(settings, park=settings.park or str(park)))
        batter, batters = pd.factorize(rows["batter"])
        pitcher, pitchers = pd.factorize(rows["pitcher"])
        cell = OVERALL if settings.platoon == Platoon.OFF else rows["cell"].to_numpy()
        by_cell = matchups.by_cell(
            [past.hitter(each) for each in batters], [past.pitcher(each) for each in pitchers]
        )
        around = matchups.side_factors(rows["side"].iloc[0], str(team))
        chances[rows.index] = by_cell[batter, pitcher, cell] * around
    return normalised(chances)
