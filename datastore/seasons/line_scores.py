"""A season's line scores, added up."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.record.sides import SIDE_NAMES
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.baseball import INNINGS


def _line_scores(log: GameLog, season: Season) -> pd.DataFrame:
    """Total each side's runs in innings 1–9, and count the games in which neither scored."""
    plays = log.plays[["game", "side", "inning", "runs"]].astype({"runs": "int32"})
    by_side = plays.groupby(["side", "inning"])["runs"].sum()
    totals = {name: by_side.get(side, 0) for side, name in enumerate(SIDE_NAMES)}
    by_game = plays.groupby(["inning", "game"])["runs"].sum()
    totals["scoreless"] = (by_game == 0).groupby("inning").sum()
    innings = pd.RangeIndex(1, INNINGS + 1, name="inning")
    return pd.DataFrame(totals, innings).fillna(0).astype("int32").reset_index()


LINE_SCORES = Table("line_scores", _line_scores, schema(whole="inning away home scoreless"))
