"""A line for each man who was in a batting order in each game, at each position he took."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import team_of
from datastore.seasons.season import Season


def build(log: GameLog, season: Season) -> pd.DataFrame:
    columns = ["game", "side", "player", "slot", "position"]
    entries = pd.concat(
        [
            log.starters[columns].assign(started=True),
            log.substitutions[columns].assign(started=False),
        ]
    )
    entries = entries[entries["slot"] >= 0].drop_duplicates(["game", "side", "player", "position"])
    entries = entries.merge(log.games[["game", "date"]]).sort_values(
        ["date", "game", "side", "slot"], kind="stable"
    )
    return entries.assign(team=team_of(log, entries))
