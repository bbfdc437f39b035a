"""A season's counts of the eleven outcomes."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import OUTCOME_COLUMNS, outcome_plays
from datastore.seasons.pooling import HITTER, tallied_by_role
from datastore.seasons.season import ENOUGH_GAMES, Season
from datastore.seasons.table import Table, schema
from engine import pools
from engine.arrays import Floats
from engine.baseball import OUTCOMES

# Where a young season's noise in league wOBA is as small as the change between seasons.
BORROWED_PA = 7500


@dataclass(frozen=True, eq=False)
class Counts:
    """Every hitter's, or every pitcher's, outcomes by platoon cell; pools are among them."""

    rows: dict[str, int]
    table: Floats  # [row, batter's side, pitcher's hand, outcome]; the last row is empty

    def __getitem__(self, player: str) -> Floats:
        return self.table[self.rows.get(player, -1)]


def counts_of(season: Season, role: str) -> Counts:
    return season.derived(_counts, role)


def real_lines(season: Season, role: str) -> pd.DataFrame:
    """The eleven outcomes by player, over all platoon cells, without the pools."""
    counts = season.table(OUTCOME_COUNTS)
    lines = counts[counts["role"] == role].groupby("player")[OUTCOME_COLUMNS].sum()
    return lines[[not pools.is_pool(player) for player in lines.index]]


def league_rates(season: Season) -> Floats:
    """Return the league's rates by [platoon cell, outcome]. None is zero, so all can divide."""
    return season.derived(_league_rates)


def _counts(season: Season, role: str) -> Counts:
    lines = season.table(OUTCOME_COUNTS)
    lines = lines[lines["role"] == role]
    row, players = pd.factorize(lines["player"])
    table = np.zeros((len(players) + 1, 2, 2, OUTCOMES))
    table[row, lines["bats"], lines["throws"]] = lines[OUTCOME_COLUMNS]
    return Counts({player: index for index, player in enumerate(players.tolist())}, table)


def _league_rates(season: Season) -> Floats:
    cells = counts_of(season, HITTER)[pools.AVERAGE].reshape(4, OUTCOMES)
    overall = np.maximum(cells.sum(axis=0), 0.5)
    # Only in a season's first days has a cell not seen every outcome; it then leans on the rest.
    thin = (cells == 0).any(axis=1, keepdims=True)
    counts = np.vstack([cells + thin * 1000 * overall / overall.sum(), overall])
    if season.has(LEAGUE_OUTCOMES) and LEAGUE_OUTCOMES.name in season.summary.borrowed:
        counts *= 1 + BORROWED_PA * season.table(LEAGUE_OUTCOMES)["rate"].to_numpy() / overall
    return counts / counts.sum(axis=1, keepdims=True)


def _outcome_counts(log: GameLog, season: Season) -> pd.DataFrame:
    """The eleven outcomes by platoon cell, for every hitter, pitcher and pool of them."""
    plays = outcome_plays(log.plays[["bats", "throws", "event"]])

    def counts(lines: pd.DataFrame) -> pd.DataFrame:
        sizes = lines.groupby(["player", "bats", "throws", "event"]).size()
        table = sizes.unstack(fill_value=0).reindex(columns=range(OUTCOMES), fill_value=0)
        return table.set_axis(OUTCOME_COLUMNS, axis=1).astype("int32")

    return tallied_by_role(log, season, plays, counts)


OUTCOME_COUNTS = Table(
    "counts",
    _outcome_counts,
    schema(text="role player", whole=["bats", "throws", *OUTCOME_COLUMNS]),
)


def _league_outcomes(log: GameLog, season: Season) -> pd.DataFrame | None:
    """The league's rate of each outcome. A season that is only days old leans on a borrowed one."""
    if len(log.games) < ENOUGH_GAMES:
        return None
    counts = np.bincount(outcome_plays(log.plays[["event"]])["event"], minlength=OUTCOMES)
    return pd.DataFrame({"rate": counts / counts.sum()})


LEAGUE_OUTCOMES = Table("league_outcomes", _league_outcomes, schema(real="rate"), borrows=True)
