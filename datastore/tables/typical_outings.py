"""One row: the outs that a typical (median) opener and follower record."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.seasons.season import Season

BORROWS = True
FEWEST_FOLLOWERS = 10


def build(log: GameLog, season: Season) -> pd.DataFrame | None:
    outings = season.table("outings")
    if outings["follower"].sum() < FEWEST_FOLLOWERS:
        return None
    return pd.DataFrame(
        {
            "opener": [outings.loc[outings["opener"], "outs"].median()],
            "follower": [outings.loc[outings["follower"], "outs"].median()],
        }
    )
