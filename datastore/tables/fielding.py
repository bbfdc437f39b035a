"""Each fielder's plays and errors at each position, seen and due."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.effects.fielding_counts import balls_in_play, by_fielder
from datastore.seasons.season import Season


def build(log: GameLog, season: Season) -> pd.DataFrame:
    return by_fielder(balls_in_play(log)).round(2)
