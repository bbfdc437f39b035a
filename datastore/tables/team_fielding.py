"""Each team's hits allowed on balls in play, seen and due."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.effects.fielding_counts import balls_in_play
from datastore.seasons.season import Season


def build(log: GameLog, season: Season) -> pd.DataFrame:
    balls = balls_in_play(log)
    balls = balls.assign(balls=1, luck=balls["hits_due"] * (1 - balls["hits_due"]))
    return balls.groupby("team")[["balls", "hits", "hits_due", "luck"]].sum().round(2).reset_index()
