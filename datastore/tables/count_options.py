"""How often the league took each option of the count chain, by platoon cell and then count."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.rates.per_pitch.tallies import OPTION_NAMES, classified, league_options
from datastore.seasons.season import Season


def build(log: GameLog, season: Season) -> pd.DataFrame | None:
    pitches = classified(log)
    if pitches is None:
        return None
    taken = league_options(pitches["kind"].to_numpy()).reshape(-1, len(OPTION_NAMES))
    return pd.DataFrame(taken, columns=OPTION_NAMES).astype("int32")
