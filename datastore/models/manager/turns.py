"""Each turn at bat as the managers saw it, and what they did about it."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.manager.spots import bats_of, spots_of
from datastore.seasons.playing_time import PEOPLE
from datastore.seasons.season import Season
from engine import pools
from engine.baseball import PLATE_EVENTS, SLOTS, Event, Position
from engine.game.habits import EDGES

TACTICS = ("walked", "bunts", "lifted")
_SLOT = ["game", "side", "slot"]


def turns_at_bat(log: GameLog, season: Season) -> pd.DataFrame:
    """A row for each plate appearance, and before it one for any man lifted for a pinch hitter."""
    people = season.table(PEOPLE)
    plays = log.plays.assign(**spots_of(log))
    plays = plays[plays["event"] < PLATE_EVENTS]
    by_side = plays.groupby(["game", "side"])
    hitters = people.loc[people["hits"], "player"]
    pitchers_slot = plays["slot"].where(plays["batter_position"] == Position.PITCHER)
    turns = plays[["inning", "half", "lead", "state", "throws", "bunt", "event"]].assign(
        player=plays["batter"],
        pinch_hits=plays["batter_position"] == Position.PINCH_HITTER,
        walked=plays["event"] == Event.INTENTIONAL_WALK,
        bunts=plays["event"] == Event.SACRIFICE_BUNT,
        lifted=False,
        pitcher_on_deck=(plays["slot"] + 1) % SLOTS
        == pitchers_slot.groupby(by_side.ngroup()).transform("first"),
    )
    lifted = turns[turns["pinch_hits"]].assign(
        player=_replaced(log, plays[turns["pinch_hits"]]),
        lifted=True,
        **dict.fromkeys(["pinch_hits", "walked", "bunts", "bunt"], False),
    )
    turns = pd.concat([turns, lifted.dropna()], ignore_index=True)
    turns["edge"] = EDGES[bats_of(log, turns["player"]), turns["throws"]]
    turns["is_pitcher"] = ~turns["player"].isin(hitters)
    turns["line"] = turns["player"].mask(turns["is_pitcher"], pools.PITCHERS)
    return turns


def replacements(log: GameLog) -> pd.DataFrame:
    """Each man's entry into a batting order, with whom he `replaced` in that slot."""
    entries = pd.concat([log.starters, log.substitutions])[[*_SLOT, "player", "position"]]
    entries = entries.drop_duplicates([*_SLOT, "player"])
    return entries.assign(replaced=entries.groupby(_SLOT)["player"].shift())


def _replaced(log: GameLog, pinch_hits: pd.DataFrame) -> "pd.Series[str]":
    entries = pinch_hits.rename(columns={"batter": "player"})[[*_SLOT, "player"]]
    found = entries.merge(replacements(log), how="left")
    return pd.Series(np.asarray(found["replaced"]), pinch_hits.index, dtype="str")
