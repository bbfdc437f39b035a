"""How much of a fielder's extra plays, and of a team's hits saved, shows up the next season."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.defense.counts import (
    TEAM_FIELDING,
    above_expected,
    rated_fielders,
    team_totals,
)
from datastore.seasons.library import Fit, Library

# With no two seasons in a row to go by, each is taken to be worth half, give or take this much.
PRIOR, PRIOR_SPREAD = 0.5, 0.3


def fit(logs: Sequence[GameLog], library: Library) -> dict[str, Any]:
    """Least squares of each team's hits saved on the year before's figures, from tables alone."""
    information = np.eye(2) / PRIOR_SPREAD**2
    evidence = information @ [PRIOR, PRIOR]
    for year in library.years():
        if year - 1 in library.years():
            season = library.season(year)
            teams = season.table(TEAM_FIELDING).set_index("team")
            before = library.season(year - 1).table(TEAM_FIELDING).set_index("team")
            by_fielders = team_totals(season, rated_fielders(library, year - 1)["extra_plays"])
            figures = pd.concat([by_fielders, -above_expected(before, "hits")], axis=1)
            predicted = (
                figures.reindex(teams.index).fillna(0).mul(teams["balls"], axis=0).to_numpy()
            )
            weighted = predicted.T / teams["luck"].clip(lower=1).to_numpy()
            information += weighted @ predicted
            evidence += weighted @ (teams["hits_due"] - teams["hits"]).to_numpy()
    play, team = np.clip(np.linalg.solve(information, evidence), 0, 1).round(4).tolist()
    return {"play_worth": play, "team_worth": team}


DEFENSE_FIT = Fit("defense", fit)
