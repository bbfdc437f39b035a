"""A season's outcome counts as arrays."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from datastore.gamelog.views import OUTCOME_COLUMNS
from datastore.seasons.pooling import HITTER
from datastore.seasons.season import Season
from engine import pools
from engine.arrays import Floats
from engine.baseball import OUTCOMES

# Where a young season's luck in league wOBA is as small as the change from one season to the next.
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
    counts = season.table("counts")
    lines = counts[counts["role"] == role].groupby("player")[OUTCOME_COLUMNS].sum()
    return lines[[not pools.is_pool(player) for player in lines.index]]


def league_rates(season: Season) -> Floats:
    """[cell, outcome] for the cells of `engine.stats.log5`. No rate is zero, so all can divide."""
    return season.derived(_league_rates)


def _counts(season: Season, role: str) -> Counts:
    lines = season.table("counts")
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
    if season.has("league_outcomes") and "league_outcomes" in season.summary.borrowed:
        counts *= 1 + BORROWED_PA * season.table("league_outcomes")["rate"].to_numpy() / overall
    return counts / counts.sum(axis=1, keepdims=True)
