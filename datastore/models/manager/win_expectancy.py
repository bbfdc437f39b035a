"""The league's real chance of winning from each spot."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.manager.spots import as_spots, spots_of
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.baseball import HOME, STATES
from engine.game.habits import MAX_LEAD, MOMENT_SHAPE


def _win_expectancy(log: GameLog, season: Season) -> pd.DataFrame:
    """Count the visits to each inning, score and base-out state, and the home wins from it.

    `spot` is an index into [moment, state], flattened.
    """
    plays, games = log.plays, log.games.set_index("game")
    inning, half, lead, state = as_spots(spots_of(log))
    margin = plays["game"].map(games["home_runs"] - games["away_runs"])
    # The side that bats last stands for the home side.
    won = margin.where((plays["side"] == HOME) == (plays["half"] == HOME), -margin) > 0
    spot = np.ravel_multi_index((inning - 1, half, lead + MAX_LEAD, state), (*MOMENT_SHAPE, STATES))
    counts = won.groupby(spot).agg(visits="size", home_wins="sum")
    return counts.rename_axis("spot").reset_index().astype("int32")


WIN_EXPECTANCY = Table("win_expectancy", _win_expectancy, schema(whole="spot visits home_wins"))
