"""A season's line scores, added up."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.baseball import AWAY, HOME, INNINGS


def _line_scores(log: GameLog, season: Season) -> pd.DataFrame:
    """Total each side's runs in innings 1–9, and count the games in which neither scored."""
    runs = log.plays["runs"].astype("int32").groupby([log.plays[x] for x in ("inning", "game")])
    by_side = log.plays.astype({"runs": "int32"}).groupby(["side", "inning"])["runs"].sum()
    totals = {name: by_side.get(side, 0) for name, side in (("away", AWAY), ("home", HOME))}
    totals["scoreless"] = (runs.sum() == 0).groupby("inning").sum()
    innings = pd.RangeIndex(1, INNINGS + 1, name="inning")
    return pd.DataFrame(totals, innings).fillna(0).astype("int32").reset_index()


LINE_SCORES = Table("line_scores", _line_scores, schema(whole="inning away home scoreless"))
