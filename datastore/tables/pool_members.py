"""Who makes up each pool: his plate appearances in it, by platoon cell."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import outcome_plays
from datastore.seasons.pooling import HITTER, PITCHER, lines_credited
from datastore.seasons.season import Season


def build(log: GameLog, season: Season) -> pd.DataFrame:
    plays = outcome_plays(log.plays)
    cell = (plays["bats"] * 2 + plays["throws"]).rename("cell")
    members = []
    for role, column in ((HITTER, "batter"), (PITCHER, "pitcher")):
        lines = lines_credited(log, season, role).rename(columns={"player": "pool"})
        lines = lines.join(plays[column].rename("player"), on="row", how="inner")
        members.append(
            lines[lines["pool"] != lines["player"]].join(cell, on="row").assign(role=role)
        )
    sizes = pd.concat(members).groupby(["role", "player", "pool", "cell"]).size()
    return sizes.astype("int16").rename("plate_appearances").reset_index()
