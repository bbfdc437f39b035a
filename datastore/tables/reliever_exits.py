"""Seasons before the three-batter minimum ran their bullpens otherwise, so each fits its own."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.manager.changes import FIRST_SEASON_WITH_MINIMUM
from datastore.manager.exits import chances_with_roles, fit_exits
from datastore.seasons.library import ENOUGH_GAMES
from datastore.seasons.season import Season


def build(log: GameLog, season: Season) -> pd.DataFrame | None:
    if log.season >= FIRST_SEASON_WITH_MINIMUM or len(log.games) < ENOUGH_GAMES:
        return None
    rows = [
        (decision, between, factor, odds)
        for decision, models in fit_exits(chances_with_roles(log, season)).items()
        for between, tables in enumerate(models)
        for factor, table in tables.items()
        for odds in table
    ]
    return pd.DataFrame(rows, columns=["decision", "between", "factor", "odds"])
