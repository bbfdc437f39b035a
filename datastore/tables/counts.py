"""The eleven outcomes by platoon cell, for every hitter, pitcher and pool of them."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import OUTCOME_COLUMNS, outcome_plays
from datastore.seasons.pooling import tallied_by_role
from datastore.seasons.season import Season
from engine.baseball import OUTCOMES


def build(log: GameLog, season: Season) -> pd.DataFrame:
    plays = outcome_plays(log.plays[["bats", "throws", "event"]])

    def counts(lines: pd.DataFrame) -> pd.DataFrame:
        sizes = lines.groupby(["player", "bats", "throws", "event"]).size()
        table = sizes.unstack(fill_value=0).reindex(columns=range(OUTCOMES), fill_value=0)
        return table.set_axis(OUTCOME_COLUMNS, axis=1).astype("int32")

    return tallied_by_role(log, season, plays, counts)
