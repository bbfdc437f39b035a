"""What each pitcher throws, when, and how it moves, in a season with pitch tracking."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.tracked_pitches import tracked_pitches
from datastore.models.pitches.tallies import repertoires
from datastore.seasons.season import Season


def build(log: GameLog, season: Season) -> pd.DataFrame | None:
    return repertoires(tracked_pitches(log)) if season.summary.tracked_games else None
