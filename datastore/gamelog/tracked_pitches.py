"""Tracked pitches in one shape, whether they come from a game log or from Savant's files alone."""

import pandas as pd

from datastore.gamelog.log import GameLog, conform
from datastore.gamelog.schema import DAY, FLAG, PITCHES, SMALL
from datastore.gamelog.views import from_games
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
}
# In real games nearly every plate appearance is whole, and a sixth of the pitches are put in play.
_LEAST_WHOLE, _MOST_IN_PLAY = 0.6, 0.6
_BALLS = (Call.BALL, Call.INTENTIONAL_BALL)


def tracked_pitches(log: GameLog) -> pd.DataFrame:
    last = ~log.pitches.duplicated(["game", "play"], keep="last")
    rows = log.pitches.assign(last=last)[log.pitches["velocity"].notna()]
    plays = log.plays[["game", "play", "bats", "throws", "event", "trajectory", "bunt"]]
    rows = rows.merge(plays.assign(date=from_games(log, plays, "date")), on=["game", "play"])
    in_play = rows["call"] == Call.IN_PLAY
    rows = rows.assign(
        event=rows["event"].where(rows["last"] & (rows["event"] < PLATE_EVENTS), -1),
        trajectory=rows["trajectory"].where(in_play, 0),
        bunt=rows["bunt"] & in_play,
    )
    return conform(rows, TRACKED)


def unfiltered(tracked: pd.DataFrame) -> pd.DataFrame:
    """Leave out the games whose pitches a search picked by result, count or type.

    Those say nothing of a player's usual pitch or contact. A search for one player passes.
    """
    appearances = tracked.groupby(["game", "play"], sort=False)[["balls", "strikes", "call"]]
    last = appearances.last()
    is_finished = (
        last["call"].isin((Call.IN_PLAY, Call.HIT_BATTER))
        | (last["call"].isin(_BALLS) & (last["balls"] == 3))
        | (~last["call"].isin((*_BALLS, Call.FOUL)) & (last["strikes"] == 2))
    )
    is_whole = is_finished & (appearances.size() > last["balls"] + last["strikes"])
    whole = is_whole.groupby("game").mean()
    in_play = (tracked["call"] == Call.IN_PLAY).groupby(tracked["game"], sort=False).mean()
    games = whole.index[(whole >= _LEAST_WHOLE) & (in_play[whole.index] <= _MOST_IN_PLAY)]
    return tracked[tracked["game"].isin(games)].reset_index(drop=True)


def loose_pitches(rows: pd.DataFrame) -> pd.DataFrame:
    """Return Savant's rows as tracked pitches, for a season with no game log to join."""
    rows = rows[rows["velocity"].notna()].sort_values(["date", "game_pk", "at_bat", "pitch_number"])
    rows = rows.assign(
        game=rows["game_pk"].astype(str),
        play=rows["at_bat"] - 1,
        bunt=rows["event"] == Event.SACRIFICE_BUNT,
    )
    return conform(rows, TRACKED)
