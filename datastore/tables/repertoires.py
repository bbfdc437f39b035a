"""What each pitcher throws, when, and how it moves, in a season with pitch tracking."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.pitches.tallies import repertoires
from datastore.seasons.season import Season
from datastore.sources.savant.tracked import tracked_pitches


def build(log: GameLog, season: Season) -> pd.DataFrame | None:
    return repertoires(tracked_pitches(log)) if season.summary.tracked_games else None
