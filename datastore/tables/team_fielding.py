"""Each team's hits allowed on balls in play, and how far its fielders' figures foretold them.

Fielders are rated on alternate games. In the other games, hits saved are set against the ratings of
those on the field, within each team; `agreement` ÷ `spread` is the slope.
"""

import pandas as pd

from datastore.effects.fielding_counts import (
    FIELDERS,
    balls_in_play,
    by_fielder,
    plays_above_average,
)
from datastore.gamelog.log import GameLog
from datastore.seasons.season import Season


def build(log: GameLog, season: Season) -> pd.DataFrame:
    balls = balls_in_play(log)
    odd = pd.factorize(balls["game"])[0] % 2 == 1
    rated = pd.concat([_rated(balls[odd], balls[~odd]), _rated(balls[~odd], balls[odd])])
    rated = rated - rated.groupby([balls["team"], pd.Series(odd, balls.index)]).transform("mean")
    balls = balls.assign(
        balls=1,
        luck=balls["hits_due"] * (1 - balls["hits_due"]),
        agreement=rated * (balls["hits_due"] - balls["hits"]),
        spread=rated**2,
    )
    columns = ["balls", "hits", "hits_due", "luck", "agreement", "spread"]
    return balls.groupby("team")[columns].sum().round(6).reset_index()


def _rated(balls: pd.DataFrame, known: pd.DataFrame) -> "pd.Series[float]":
    lines = by_fielder(known).groupby(["player", "position"]).sum(numeric_only=True)
    rates = plays_above_average(lines)
    total = pd.Series(0.0, balls.index)
    for position in FIELDERS:
        there = rates[rates.index.get_level_values("position") == position].droplevel("position")
        total += balls[f"fielder_{position}"].map(there).astype(float).fillna(0)
    return total
