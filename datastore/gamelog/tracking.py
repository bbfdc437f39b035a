"""Carries pitch tracking over from a stored log to the one that replaces it."""

from dataclasses import replace

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.schema import PITCHES
from datastore.gamelog.views import from_games

_COLUMNS = list(PITCHES)
TRACKING = _COLUMNS[_COLUMNS.index("pitch_type") :]

# Sources number games and plays differently, but agree on these.
_PITCH = ["date", "game_number", "batter", "pitcher", "balls", "strikes"]


def tracked_games(log: GameLog) -> int:
    return log.pitches.loc[log.pitches["velocity"].notna(), "game"].nunique()


def with_tracking_of(stored: GameLog, log: GameLog) -> GameLog:
    """Return `log` with the stored log's measurements on each pitch that has none of its own."""
    untracked = log.pitches["velocity"].isna().to_numpy()
    if not untracked.any() or not tracked_games(stored):
        return log
    known = _keys(stored).assign(row=range(len(stored.pitches)))
    known = known[stored.pitches["velocity"].notna().to_numpy()]
    rows = _keys(log)[untracked].reset_index().merge(known)
    if rows.empty:
        return log
    pitches = log.pitches.copy()
    for column in TRACKING:
        pitches.loc[rows["index"], column] = stored.pitches[column].array[rows["row"].to_numpy()]
    return replace(log, pitches=pitches)


def _keys(log: GameLog) -> pd.DataFrame:
    days = {name: from_games(log, log.pitches, name) for name in ("date", "game_number")}
    keys = log.pitches.assign(**days)[_PITCH]
    return keys.assign(nth=keys.groupby(_PITCH).cumcount())
