"""A line for each pitcher in each game."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import from_games, team_of
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.baseball import PLATE_EVENTS, Base

OPENER_MOST_OUTS = 6
BULK_OUTS = 9


def _outings(log: GameLog, season: Season) -> pd.DataFrame:
    plays = log.plays.assign(
        side=1 - log.plays["side"],
        batters=log.plays["event"] < PLATE_EVENTS,
        lead=log.plays["opponent_score"] - log.plays["score"],
        player=log.plays["on_mound"],
    )
    plays = plays.astype({"outs_made": "int32", "pitches": "int32"})
    outings = plays.groupby(["game", "side", "player"], sort=False, as_index=False).agg(
        inning=("inning", "first"),  # when he came in, and with what lead
        lead=("lead", "first"),
        outs=("outs_made", "sum"),
        batters=("batters", "sum"),
        pitches=("pitches", "sum"),
        fewest_pitches=("pitches", "min"),
    )
    outings["pitches"] = outings["pitches"].where(outings.pop("fewest_pitches") >= 0, -1)
    outings["turn"] = outings.groupby(["game", "side"]).cumcount()  # 0 is the starter
    outings["team"] = team_of(log, outings)
    outings["date"] = from_games(log, outings, "date")
    outings = outings.join(_runs_charged(log.plays), on=["game", "player"]).fillna({"runs": 0})
    small = ["inning", "lead", "outs", "batters", "pitches", "turn", "runs"]
    return _with_openers(outings.astype(dict.fromkeys(small, "int16")))


def _runs_charged(plays: pd.DataFrame) -> "pd.Series[int]":
    charged = {"batter_end": "pitcher"} | {
        f"{base}_end": f"{base}_pitcher" for base in ("first", "second", "third")
    }
    scored = pd.concat(
        plays.loc[plays[end] == Base.HOME, ["game", pitcher]].set_axis(["game", "player"], axis=1)
        for end, pitcher in charged.items()
    )
    return scored.groupby(["game", "player"]).size().rename("runs")


def _with_openers(outings: pd.DataFrame) -> pd.DataFrame:
    """An opener is a short starter who mostly relieves; his follower goes three innings or more."""
    started = outings["turn"] == 0
    mostly_relieves = started.groupby(outings["player"]).transform("mean") < 0.5
    opener = started & mostly_relieves & (outings["outs"] <= OPENER_MOST_OUTS)
    opened = opener.groupby([outings["game"], outings["side"]]).transform("any")
    follower = np.logical_and(opened, (outings["turn"] == 1) & (outings["outs"] >= BULK_OUTS))
    return outings.assign(opener=opener, follower=follower)


OUTINGS = Table(
    "outings",
    _outings,
    schema(
        text="game player team",
        whole="side inning lead outs batters pitches turn runs",
        flag="opener follower",
        day="date",
    ),
)
