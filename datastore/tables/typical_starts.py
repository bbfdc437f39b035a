"""What each pitcher, and each pool of them, typically takes into a start: the hook's input.

These are medians over his starts or, for a man who never started, over his relief outings.
"""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.hook.pregame import LONG_AGO_DAYS, before_each
from datastore.seasons.pooling import PITCHER, lines_credited
from datastore.seasons.season import Season

NORMAL_REST_DAYS = 6  # at most


def build(log: GameLog, season: Season) -> pd.DataFrame:
    outings = season.table("outings")
    # An outing's plays all count for the same pools, unless he changes hands.
    firsts = log.plays[["game", "pitcher", "throws"]].drop_duplicates()
    lines = lines_credited(log, season, PITCHER).join(firsts, on="row", how="inner")
    numbered = outings[["game", "player", "turn"]].rename(columns={"player": "pitcher"})
    lines = lines.drop_duplicates(["game", "pitcher", "player"]).astype({"player": "str"})
    lines = lines.merge(numbered.reset_index())
    started = lines["turn"] == 0
    lines = lines[started | ~started.groupby(lines["player"]).transform("any")]
    typical = before_each(outings).loc[lines["index"]].groupby(lines["player"].array).median()
    typical["rest"] = typical["rest"].clip(upper=NORMAL_REST_DAYS)
    typical["since_layoff"] = LONG_AGO_DAYS
    return typical.round(1).astype("float32").rename_axis("player").reset_index()
