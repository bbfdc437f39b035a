"""Who makes up each pool: his plate appearances in it, by platoon cell."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import outcome_plays
from datastore.seasons.pooling import HITTER, PITCHER, lines_credited, stacked_by_role
from datastore.seasons.season import Season


def build(log: GameLog, season: Season) -> pd.DataFrame:
    plays = outcome_plays(log.plays[["event", "batter", "pitcher", "bats", "throws"]])
    cell = plays["bats"] * 2 + plays["throws"]
    members = {}
    for role, column in ((HITTER, "batter"), (PITCHER, "pitcher")):
        lines = lines_credited(log, season, role).rename(columns={"player": "pool"})
        who = pd.DataFrame({"player": plays[column].astype("category"), "cell": cell})
        sizes = lines.join(who, on="row", how="inner").groupby(["player", "pool", "cell"]).size()
        members[role] = sizes.astype("int16").to_frame("plate_appearances")
    return stacked_by_role(members).query("pool != player")
