"""The eleven outcomes by platoon cell, for every hitter, pitcher and pool of them."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import OUTCOME_COLUMNS, outcome_plays
from datastore.seasons.pooling import HITTER, PITCHER, lines_credited
from datastore.seasons.season import Season
from engine.baseball import OUTCOMES


def build(log: GameLog, season: Season) -> pd.DataFrame:
    plays = outcome_plays(log.plays)[["bats", "throws", "event"]]
    lines = pd.concat(
        lines_credited(log, season, role).join(plays, on="row", how="inner").assign(role=role)
        for role in (HITTER, PITCHER)
    )
    counts = lines.groupby(["role", "player", "bats", "throws", "event"]).size()
    table = counts.unstack(fill_value=0).reindex(columns=range(OUTCOMES), fill_value=0)
    return table.set_axis(OUTCOME_COLUMNS, axis=1).astype("int32").reset_index()
