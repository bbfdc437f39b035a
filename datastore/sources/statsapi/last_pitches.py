"""Tables of plate appearances drawn from feeds, which track only the last pitch of each."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import from_games, outcome_plays
from engine.errors import BadInputError
from engine.pitches.kinds import CODES, NAMES

_MEASURES = {
    "speed_mph": "velocity",
    "spin_rate": "spin_rate",
    "launch_speed": "exit_velocity",
    "launch_angle": "launch_angle",
}
_COLUMNS = [
    *("game_date", "game_pk", "at_bat_index", "batter_id", "pitcher_id", "event_type"),
    *("pitch_type", *_MEASURES),
]
_WANTED = [("record_type", "==", "pitch"), ("game_type", "==", "R")]
# Events that are none of the eleven outcomes.
_OTHER_EVENTS = "caught|pickoff|stolen|wild_pitch|other_out|intent_walk|sac_bunt|catcher_interf"
_MEETING = ["date", "batter", "pitcher"]


def read_last_pitches(paths: Sequence[Path]) -> pd.DataFrame:
    """Read Parquet files into the game log's terms, in the order of play."""
    try:
        rows = pd.concat(pd.read_parquet(each, columns=_COLUMNS, filters=_WANTED) for each in paths)
    except (OSError, ValueError) as error:
        raise BadInputError(
            f"tracking takes Parquet files with record_type, game_type, {', '.join(_COLUMNS)}"
        ) from error
    rows = rows[~rows["event_type"].str.contains(_OTHER_EVENTS, na=False)]
    rows = rows.sort_values(["game_date", "game_pk", "at_bat_index"], ignore_index=True)
    return (rows[list(_MEASURES)].rename(columns=_MEASURES).astype("float32")).assign(
        date=pd.to_datetime(rows["game_date"]),
        batter=rows["batter_id"].astype(int).astype(str),
        pitcher=rows["pitcher_id"].astype(int).astype(str),
        pitch_type=rows["pitch_type"].str.lower().map(dict(zip(NAMES, CODES, strict=True))),
    )


def with_last_pitches(log: GameLog, rows: pd.DataFrame) -> GameLog:
    """Track each plate appearance's last pitch, where the log has not.

    They are matched by the day, the two players and how often those had met that day.
    """
    plays = outcome_plays(log.plays[["game", "play", "batter", "pitcher", "event"]])
    ours, theirs = (
        each.assign(nth=each.groupby(_MEETING).cumcount())
        for each in (plays.assign(date=from_games(log, plays, "date")), rows)
    )
    last = log.pitches.drop_duplicates(["game", "play"], keep="last")
    last = last.loc[last["velocity"].isna(), ["game", "play"]].reset_index(names="row")
    found = ours.merge(theirs.fillna({"pitch_type": ""}), on=[*_MEETING, "nth"]).merge(last)
    pitches = log.pitches.copy()
    for column in ("pitch_type", *_MEASURES.values()):
        pitches.loc[found["row"], column] = found[column].to_numpy()
    return replace(log, pitches=pitches)
