"""A line for each game: date, park, score and starting pitchers. `appearances` has the nines."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.seasons.season import Season
from engine.baseball import AWAY, HOME, Position


def build(log: GameLog, season: Season) -> pd.DataFrame:
    pitchers = log.starters[log.starters["position"] == Position.PITCHER]
    games = log.games.copy()
    for side, column in ((AWAY, "away_starter"), (HOME, "home_starter")):
        starters = pitchers[pitchers["side"] == side].groupby("game")["player"].first()
        games[column] = games["game"].map(starters).fillna("").astype("str")
    return games
