"""How often each hitter was walked on purpose, bunted, was lifted, and pinch-hit."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.manager.turns import TACTICS, turns_at_bat
from datastore.seasons.season import Season


def build(log: GameLog, season: Season) -> pd.DataFrame:
    turns = turns_at_bat(log, season).assign(turns=1)
    counts = turns.groupby("line")[["turns", *TACTICS, "pinch_hits"]].sum()
    counts["days_on_bench"] = _days_on_bench(season.table("appearances"))
    return counts.fillna(0).astype("int32").rename_axis("player").reset_index()


def _days_on_bench(appearances: pd.DataFrame) -> "pd.Series[int]":
    """His team's games that he didn't start, but for absences so long that he was surely away."""
    longest_wait = 7
    rows = appearances.drop_duplicates(["game", "player"])
    number = rows.drop_duplicates(["team", "game"]).groupby("team").cumcount()
    number = number.reindex(rows.index).groupby([rows["team"], rows["game"]]).transform("first")
    waited = number.groupby([rows["team"], rows["player"]]).diff() - 1
    return (
        (waited.where(waited <= longest_wait, 0) + ~rows["started"]).groupby(rows["player"]).sum()
    )
