"""Where each player's and pool's plate appearances came: by park, and how many in relief."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import by_starter, outcome_plays
from datastore.seasons.pooling import HITTER, PITCHER, lines_credited
from datastore.seasons.season import Season


def build(log: GameLog, season: Season) -> pd.DataFrame:
    parks = log.plays["game"].map(log.games.set_index("game")["park"])
    plays = outcome_plays(log.plays[["event"]].assign(park=parks, relief=~by_starter(log.plays)))
    lines = pd.concat(
        lines_credited(log, season, role).join(plays, on="row", how="inner").assign(role=role)
        for role in (HITTER, PITCHER)
    )
    by_park = lines.groupby(["role", "player", "park"])["relief"]
    return by_park.agg(plate_appearances="size", in_relief="sum").astype("int32").reset_index()
