"""One row: the season's totals that simulated games are checked against."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.seasons.season import Season
from engine.baseball import PLATE_EVENTS, Event, Position


def build(log: GameLog, season: Season) -> pd.DataFrame:
    plays, outings = log.plays, season.table("outings")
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
