"""Ways of looking at a game log that many tables share."""

from typing import Any

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from engine.arrays import Bools, Floats, Ints
from engine.baseball import (
    HOME,
    INNING_OVER,
    INNINGS,
    OUTCOME_NAMES,
    OUTCOMES,
    Base,
    Event,
    Trajectory,
)

ENDS = ["batter_end", "first_end", "second_end", "third_end"]
OUTCOME_COLUMNS = list(OUTCOME_NAMES)


def from_games(log: GameLog, rows: pd.DataFrame, column: str) -> "pd.Series[Any]":
    """Look up a column of `log.games` for each row's game."""
    return log.games[column].take(_game_numbers(log, rows)).set_axis(rows.index)


def team_of(log: GameLog, rows: pd.DataFrame, *, opposing: bool = False) -> "pd.Series[str]":
    """The team on each row's `side` in its `game`, or the one that it faced."""
    teams = pd.concat([log.games["away"], log.games["home"]])
    is_home = (rows["side"].to_numpy() == HOME) != opposing
    return teams.take(_game_numbers(log, rows) + is_home * len(log.games)).set_axis(rows.index)


def _game_numbers(log: GameLog, rows: pd.DataFrame) -> Ints:
    """Find each row's place in `log.games`, looking each distinct id up just once for speed."""
    game, ids = pd.factorize(rows["game"])
    return pd.Index(log.games["game"]).get_indexer(ids)[game]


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
    """Return the plays of innings 1–9, less those that a walk-off cut short."""
    return log.plays[(log.plays["inning"] <= INNINGS) & ~log.plays["walk_off"]]


def outcome_plays(plays: pd.DataFrame) -> pd.DataFrame:
    """The plate appearances that ended in one of the eleven outcomes."""
    return plays[plays["event"] < OUTCOMES]


def has_trajectories(plays: pd.DataFrame) -> "pd.Series[bool]":
    """Whether each play's game has the trajectory of every hit in play.

    An out's can be inferred from who made it. Old accounts give a hit's in some parks and not in
    others, and there a missing one would tell the hits from the outs.
    """
    is_hit = plays["event"].between(Event.SINGLE, Event.TRIPLE)
    is_missing = is_hit & (plays["trajectory"] <= Trajectory.UNKNOWN)
    return ~is_missing.groupby(plays["game"]).transform("any")


def one_hot(events: "pd.Series[int]", width: int = OUTCOMES) -> Floats:
    return np.eye(width)[events.to_numpy()]
