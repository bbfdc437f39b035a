"""How managers treated each hitter, shrunk toward how they treated those who played as much."""

from typing import NamedTuple

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.manager.turns import TACTICS, turns_at_bat
from datastore.seasons.playing_time import APPEARANCES
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine import pools

# Turns at his peers' rates that are added to his own.
PRIORS = {"walked": 150, "bunts": 60, "lifted": 30}
BENCH_PRIOR = 15  # likewise, days on the bench
PEER_GROUPS = 5  # from the least used hitters to the most, each with a fifth of the turns


class Treatment(NamedTuple):
    """How often a hitter is walked, bunts and is lifted per turn, and pinch-hits per day off."""

    walked: float
    bunts: float
    lifted: float
    pinch_hits: float


def treatment_of(season: Season, line: str) -> Treatment:
    """Return how managers treat the player or pool whose rates a hitter bats with."""
    known = season.derived(treatments)
    if line in known:
        return known[line]
    # A pooled lineup spot already holds its pinch hitters.
    return known[pools.AVERAGE]._replace(lifted=0) if pools.is_pool(line) else known[pools.AVERAGE]


def treatments(season: Season) -> dict[str, Treatment]:
    counts = season.table(TACTIC_COUNTS).set_index("player")
    hitters = counts.drop(pools.PITCHERS, errors="ignore").sort_values("turns", kind="stable")
    league = hitters.sum()
    group = (hitters["turns"].cumsum() - 1) * PEER_GROUPS // league["turns"]
    counts.loc[pools.AVERAGE] = 0
    peers = hitters.groupby(group).transform("sum").reindex(counts.index).fillna(league)
    rates = [
        (counts[name] + PRIORS[name] * (peers[name] + 0.5) / (peers["turns"] + 1))
        / (counts["turns"] + PRIORS[name])
        for name in TACTICS
    ]
    usual = (league["pinch_hits"] + 1) / (league["days_on_bench"] + 1)
    rates.append(
        (counts["pinch_hits"] + BENCH_PRIOR * usual) / (counts["days_on_bench"] + BENCH_PRIOR)
    )
    return dict(zip(counts.index, map(Treatment, *rates), strict=True))


def _tactic_counts(log: GameLog, season: Season) -> pd.DataFrame:
    """How often each hitter was walked on purpose, bunted, was lifted, and pinch-hit."""
    turns = turns_at_bat(log, season).assign(turns=1)
    counts = turns.groupby("line")[["turns", *TACTICS, "pinch_hits"]].sum()
    counts["days_on_bench"] = _days_on_bench(season.table(APPEARANCES))
    return counts.fillna(0).astype("int32").rename_axis("player").reset_index()


def _days_on_bench(appearances: pd.DataFrame) -> "pd.Series[int]":
    """Count the team's games that each man didn't start, leaving out long absences."""
    longest_wait = 7
    rows = appearances.drop_duplicates(["game", "player"])
    number = rows.drop_duplicates(["team", "game"]).groupby("team").cumcount()
    number = number.reindex(rows.index).groupby([rows["team"], rows["game"]]).transform("first")
    waited = number.groupby([rows["team"], rows["player"]]).diff() - 1
    return (
        (waited.where(waited <= longest_wait, 0) + ~rows["started"]).groupby(rows["player"]).sum()
    )


TACTIC_COUNTS = Table(
    "tactics",
    _tactic_counts,
    schema(text="player", whole=["turns", *TACTICS, "pinch_hits", "days_on_bench"]),
)
