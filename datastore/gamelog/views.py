"""Ways of looking at a game log that many tables share."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from engine.arrays import Bools, Floats, Ints
from engine.baseball import AWAY, INNING_OVER, INNINGS, OUTCOME_NAMES, OUTCOMES, Base

ENDS = ["batter_end", "first_end", "second_end", "third_end"]
OUTCOME_COLUMNS = list(OUTCOME_NAMES)


def team_of(log: GameLog, rows: pd.DataFrame, *, opposing: bool = False) -> "pd.Series[str]":
    """The team on each row's `side` in its `game`, or the one that it faced."""
    game = pd.Index(log.games["game"]).get_indexer(pd.Index(rows["game"]))
    is_away = (rows["side"].to_numpy() == AWAY) != opposing
    away, home = (log.games[side].take(game).set_axis(rows.index) for side in ("away", "home"))
    return away.where(is_away, home)


def by_starter(plays: pd.DataFrame, pitcher: str = "pitcher") -> Bools:
    """Whether each play's pitcher started the game."""
    starter = plays.groupby(["game", "side"])["pitcher"].transform("first")
    return (plays[pitcher] == starter).to_numpy()


def state_before(plays: pd.DataFrame) -> Ints:
    return plays["outs"].to_numpy(np.int64) * 8 + plays["bases"].to_numpy()


def state_after(plays: pd.DataFrame) -> Ints:
    ends = plays[ENDS].to_numpy()
    bases = sum((ends == base).any(axis=1) << (base - 1) for base in range(Base.FIRST, Base.HOME))
    outs = plays["outs"].to_numpy(np.int64) + plays["outs_made"].to_numpy()
    return np.where(outs >= 3, INNING_OVER, outs * 8 + bases)


def regulation_plays(log: GameLog) -> pd.DataFrame:
    """Innings 1–9, less the plays that a walk-off cut short."""
    return log.plays[(log.plays["inning"] <= INNINGS) & ~log.plays["walk_off"]]


def outcome_plays(plays: pd.DataFrame) -> pd.DataFrame:
    """The plate appearances that ended in one of the eleven outcomes."""
    return plays[plays["event"] < OUTCOMES]


def one_hot(events: "pd.Series[int]", width: int = OUTCOMES) -> Floats:
    return np.eye(width)[events.to_numpy()]
