"""Quantiles of a team's runs in an inning."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import regulation_plays
from datastore.models.hook.quantiles import quantiles
from datastore.seasons.season import Season


def build(log: GameLog, season: Season) -> pd.DataFrame:
    innings = regulation_plays(log).groupby(["game", "side", "inning"])["runs"].sum()
    return pd.DataFrame({"runs": quantiles(innings)})
