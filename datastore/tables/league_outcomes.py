"""The league's rate of each outcome. A season that is only days old leans on a borrowed one."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import outcome_plays
from datastore.seasons.library import ENOUGH_GAMES
from datastore.seasons.season import Season
from engine.baseball import OUTCOMES

BORROWS = True


def build(log: GameLog, season: Season) -> pd.DataFrame | None:
    if len(log.games) < ENOUGH_GAMES:
        return None
    counts = np.bincount(outcome_plays(log.plays[["event"]])["event"], minlength=OUTCOMES)
    return pd.DataFrame({"rate": counts / counts.sum()})
