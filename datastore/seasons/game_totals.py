"""The real totals of a season."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.seasons.outings import OUTINGS
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.baseball import PLATE_EVENTS, Event, Position


def _game_totals(log: GameLog, season: Season) -> pd.DataFrame:
    """Total what simulated games are checked against, as one row."""
    plays, outings = log.plays, season.table(OUTINGS)
    starts, at_plate = outings[outings["turn"] == 0], plays["event"] < PLATE_EVENTS
    sides = outings.groupby(["game", "side"]).size()
    counted = outings[outings["pitches"] >= 0]
    totals = {
        "unearned_runs": np.bitwise_count(plays["unearned"]).sum(),
        "plate_appearances": at_plate.sum(),
        # Scaled up where only some games have their pitches.
        "pitches": _mean(counted["pitches"].sum(), counted["batters"].sum()) * at_plate.sum(),
        "pitchers": len(outings),
        "starter_outs": starts["outs"].sum(),
        "starter_pitches": starts["pitches"].where(starts["pitches"] >= 0).mean() * len(starts),
        "complete_games": (sides == 1).sum(),
        "stolen_bases": np.bitwise_count(plays["stolen"]).sum(),
        "caught_stealing": np.bitwise_count(plays["caught"]).sum(),
        "intentional_walks": (plays["event"] == Event.INTENTIONAL_WALK).sum(),
        "sacrifice_bunts": (plays["event"] == Event.SACRIFICE_BUNT).sum(),
        "sacrifice_flies": plays["sacrifice_fly"].sum(),
        "double_plays": (plays["double_play"] & at_plate).sum(),
        "errors": plays["errors"].sum(),
        "pinch_hit_pa": (at_plate & (plays["batter_position"] == Position.PINCH_HITTER)).sum(),
    }
    return pd.DataFrame([totals], dtype=float)


def _mean(total: int, count: int) -> float:
    return total / count if count else np.nan


GAME_TOTALS = Table(
    "game_totals",
    _game_totals,
    schema(
        real="unearned_runs plate_appearances pitches pitchers starter_outs starter_pitches "
        "complete_games stolen_bases caught_stealing intentional_walks sacrifice_bunts "
        "sacrifice_flies double_plays errors pinch_hit_pa"
    ),
)
