"""Runs to the end of the inning from each base-out state, in innings 1–8."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import state_before
from datastore.seasons.library import ENOUGH_GAMES
from datastore.seasons.season import Season
from engine.baseball import INNINGS, STATES

BORROWS = True


def build(log: GameLog, season: Season) -> pd.DataFrame | None:
    if len(log.games) < ENOUGH_GAMES:
        return None
    plays = log.plays[log.plays["inning"] < INNINGS]
    halves = plays.groupby(["game", "inning", "half"])
    to_come = halves["runs"].transform("sum") - halves["runs"].cumsum() + plays["runs"]
    complete = (halves["outs_made"].transform("sum") == 3).to_numpy()
    by_state = to_come[complete].groupby(state_before(plays)[complete])
    table = pd.DataFrame({"runs": by_state.mean(), "plays": by_state.size()})
    return table.rename_axis("state").reset_index() if len(table) == STATES else None
