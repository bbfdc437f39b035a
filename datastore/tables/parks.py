"""The season's ballparks, with the team that played most in each."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.seasons.season import Season


def build(log: GameLog, season: Season) -> pd.DataFrame:
    parks = log.games.groupby("park", as_index=False).agg(
        team=("home", lambda teams: teams.mode().iloc[0]), games=("game", "size")
    )
    names = log.parks.drop_duplicates("park").set_index("park")["name"]
    parks["name"] = parks["park"].map(names).replace("", None).fillna(parks["park"]).astype("str")
    return parks.sort_values(["games", "park"], ascending=[False, True])
