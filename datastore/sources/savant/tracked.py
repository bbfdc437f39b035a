"""Tracked pitches in one shape, whether they come from a game log or from Savant's files alone."""

import pandas as pd

from datastore.gamelog.log import GameLog, conform
from datastore.gamelog.schema import DAY, FLAG, PITCHES, SMALL, TEXT
from engine.baseball import PLATE_EVENTS, Call, Event

# One row for each pitch whose speed was measured, in game order.
TRACKED = {
    **PITCHES,
    "date": DAY,
    "bats": SMALL,
    "throws": SMALL,
    "event": SMALL,  # on the pitch that ended a plate appearance; otherwise -1
    "trajectory": SMALL,  # on balls in play
    "bunt": FLAG,  # likewise; Savant's files show only sacrifices
    "batter_name": TEXT,  # empty where no source gives it
    "pitcher_name": TEXT,
}


def tracked_pitches(log: GameLog) -> pd.DataFrame:
    plays = log.plays[["game", "play", "bats", "throws", "event", "trajectory", "bunt"]]
    last = ~log.pitches.duplicated(["game", "play"], keep="last")
    rows = log.pitches.assign(last=last)[log.pitches["velocity"].notna()]
    rows = rows.merge(plays, on=["game", "play"]).merge(log.games[["game", "date"]], on="game")
    in_play = rows["call"] == Call.IN_PLAY
    names = log.people.set_index("player")["name"]
    rows = rows.assign(
        event=rows["event"].where(rows["last"] & (rows["event"] < PLATE_EVENTS), -1),
        trajectory=rows["trajectory"].where(in_play, 0),
        bunt=rows["bunt"] & in_play,
        batter_name=rows["batter"].map(names),
        pitcher_name=rows["pitcher"].map(names),
    )
    return conform(rows, TRACKED)


def loose_pitches(rows: pd.DataFrame, names: dict[str, str]) -> pd.DataFrame:
    """Savant's rows with no log to join. `names`, by MLBAM id, fill in those that the rows lack."""
    rows = rows[rows["velocity"].notna()].sort_values(["date", "game_pk", "at_bat", "pitch_number"])
    for role in ("batter", "pitcher"):
        named = rows[rows[f"{role}_name"] != ""].drop_duplicates(role)
        names = names | dict(zip(named[role], named[f"{role}_name"], strict=True))
    rows = rows.assign(
        game=rows["game_pk"].astype(str),
        play=rows["at_bat"] - 1,
        bunt=rows["event"] == Event.SACRIFICE_BUNT,
        batter_name=rows["batter"].map(names).astype(str).fillna(""),
        pitcher_name=rows["pitcher"].map(names).astype(str).fillna(""),
    )
    return conform(rows, TRACKED)
