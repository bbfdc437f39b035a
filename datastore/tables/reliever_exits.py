"""Seasons before the three-batter minimum ran their bullpens otherwise, so each fits its own."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.manager.changes import FIRST_SEASON_WITH_MINIMUM
from datastore.models.manager.exits import chances_with_roles, fit_exits
from datastore.models.manager.odds import LEVEL
from datastore.seasons.library import ENOUGH_GAMES
from datastore.seasons.season import Season
from engine.baseball import PLATE_EVENTS, Position


def build(log: GameLog, season: Season) -> pd.DataFrame | None:
    if log.season >= FIRST_SEASON_WITH_MINIMUM or len(log.games) < ENOUGH_GAMES:
        return None
    chances = chances_with_roles(log, season)
    exits = fit_exits(chances) | {"lift": [{LEVEL: [_odds_of_lifting(log, season, chances)]}]}
    rows = [
        (decision, between, factor, odds)
        for decision, models in exits.items()
        for between, tables in enumerate(models)
        for factor, table in tables.items()
        for odds in table
    ]
    return pd.DataFrame(rows, columns=["decision", "between", "factor", "odds"])


def _odds_of_lifting(log: GameLog, season: Season, chances: pd.DataFrame) -> float:
    """That a reliever who is due up is batted for."""
    turns = log.plays.loc[log.plays["event"] < PLATE_EVENTS, ["game", "batter", "batter_position"]]
    turns = turns[turns["batter_position"] == Position.PITCHER].rename(columns={"batter": "player"})
    batted = turns.merge(season.table("outings").query("turn > 0"))
    return float((chances["batted_for"] & ~chances["is_starter"]).sum() + 1) / (len(batted) + 1)
