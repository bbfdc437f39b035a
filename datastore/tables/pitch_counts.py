"""Quantiles of the pitches that a starter's plate appearance takes, by how it ends.

Pitches to a batter whose turn ended on the bases go to the next batter, so that none are lost.
"""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import by_starter
from datastore.models.hook.quantiles import quantiles
from datastore.seasons.season import Season
from engine.baseball import PLATE_EVENT_NAMES, PLATE_EVENTS

BORROWS = True
FEWEST_BATTERS = 10_000


def build(log: GameLog, season: Season) -> pd.DataFrame | None:
    plays = log.plays[by_starter(log.plays, "on_mound")]
    plays = plays[plays.groupby(["game", "side"])["pitches"].transform("min") >= 0]
    so_far = plays.astype({"pitches": int}).groupby(["game", "side"])["pitches"].cumsum()
    batters = plays[plays["event"] < PLATE_EVENTS].assign(so_far=so_far)
    if len(batters) < FEWEST_BATTERS:
        return None
    thrown = batters["so_far"] - batters.groupby(["game", "side"])["so_far"].shift(fill_value=0)
    by_event = [thrown[batters["event"] == event] for event in range(PLATE_EVENTS)]
    columns = [quantiles(counts if len(counts) else thrown) for counts in by_event]
    return pd.DataFrame(np.transpose(columns), columns=list(PLATE_EVENT_NAMES))
