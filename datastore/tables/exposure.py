"""Where each player's and pool's plate appearances came: by park, and how many in relief."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import by_starter, from_games, outcome_plays
from datastore.seasons.pooling import tallied_by_role
from datastore.seasons.season import Season


def build(log: GameLog, season: Season) -> pd.DataFrame:
    parks = from_games(log, log.plays, "park").astype("category")
    plays = outcome_plays(log.plays[["event"]].assign(park=parks, relief=~by_starter(log.plays)))

    def counts(lines: pd.DataFrame) -> pd.DataFrame:
        by_park = lines.groupby(["player", "park"])
        totals = by_park.agg(plate_appearances=("relief", "size"), in_relief=("relief", "sum"))
        return totals.astype("int32")

    return tallied_by_role(log, season, plays, counts)
