"""Separates a season's parks, home field and fatigue from its players.

Each outcome's chance is a product of factors for the platoon cell, the batter, the pitcher in his
role, the park by batter's side, home or away, and how far into his start the pitcher is. They are
fitted in turn, each against all the others (iterative proportional fitting). Players are hardly
shrunk, so a park is not credited with its own team, nor a late inning with the aces who reach it.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import by_starter, from_games, one_hot
from datastore.models.shrinkage import EXPECTED, OBSERVED
from engine.arrays import Floats, Ints
from engine.baseball import OUTCOMES, PLATE_EVENTS, SLOTS

TURNS = 4
PITCH_BAND, PITCH_BANDS = 10, 14
ROUNDS = 8
# Events added to each level's observed and expected, to keep an empty one finite.
PRIOR = 0.5

FACTORS = {
    "cell": ["bats", "throws"],
    "batter": ["batter"],
    "pitcher": ["pitcher", "relief"],
    "park": ["park", "bats"],
    "home": ["side"],
    "fatigue": ["turn", "pitch_band"],
}


@dataclass(frozen=True, eq=False)
class JointFit:
    plays: pd.DataFrame  # those with one of the eleven outcomes, with the columns of FACTORS
    fitted: Floats  # [outcome, play]
    levels: dict[str, Ints]
    factors: dict[str, Floats]  # [outcome, level]

    def expected(self, *without: str) -> Floats:
        """Return chances by [play, outcome], with the named factors at their averages."""
        expected = self.fitted.copy()
        for name in without:
            expected /= self.factors[name][:, self.levels[name]]
        totals = self.fitted.sum(axis=1, keepdims=True) / expected.sum(axis=1, keepdims=True)
        return (expected * totals).T

    def shrunk(self, name: str, prior: float) -> "JointFit":
        """Return the fit with one factor drawn toward its average, by that many plays a level."""
        own, level = self.factors[name], self.levels[name]
        plays = np.bincount(level)
        drawn = (own * plays + own[:, level].mean(axis=1, keepdims=True) * prior) / (plays + prior)
        fitted = self.fitted * (drawn / own)[:, level]
        return replace(self, fitted=fitted, factors=self.factors | {name: drawn})

    def observed_and_expected(self, factor: str) -> pd.DataFrame:
        """Total each level's observed outcomes, and those expected from all the other factors."""
        return self.totals([self.plays[column] for column in FACTORS[factor]], factor)

    def totals(self, keys: "list[pd.Series[Any]]", *without: str) -> pd.DataFrame:
        """Total by those keys the observed outcomes, and those expected without some factors."""
        counts = np.hstack([one_hot(self.plays["event"]), self.expected(*without)])
        totals = pd.DataFrame(counts, self.plays.index, OBSERVED + EXPECTED).groupby(keys).sum()
        return totals.round(2).reset_index()


@lru_cache(1)
def joint_fit(log: GameLog) -> JointFit:
    plays = _described(log)
    observed = one_hot(plays["event"]).T.copy()
    levels = {name: plays.groupby(keys).ngroup().to_numpy() for name, keys in FACTORS.items()}
    factors = {name: np.ones((OUTCOMES, level.max() + 1)) for name, level in levels.items()}
    totals = {name: _by_level(observed, level) for name, level in levels.items()}
    fitted = np.repeat(np.maximum(observed.mean(axis=1, keepdims=True), 1e-9), len(plays), axis=1)
    for _ in range(ROUNDS):
        for name, level in levels.items():
            refitted = (totals[name] + PRIOR) / (_by_level(fitted, level) / factors[name] + PRIOR)
            for row, change in zip(fitted, refitted / factors[name], strict=True):
                row *= change[level]
            factors[name] = refitted
    return JointFit(plays, fitted, levels, factors)


def _by_level(values: Floats, level: Ints) -> Floats:
    return np.stack([np.bincount(level, row) for row in values])


def _described(log: GameLog) -> pd.DataFrame:
    plays = log.plays[["game", "side", "batter", "pitcher", "bats", "throws", "event", "pitches"]]
    relief, batting = ~by_starter(plays), [plays["game"], plays["side"]]
    at_plate, pitches = plays["event"] < PLATE_EVENTS, plays["pitches"].astype(int)
    faced = at_plate.groupby(batting).cumsum() - at_plate.astype(int)
    thrown = pitches.groupby(batting).cumsum() - pitches
    counted = pitches.groupby(batting).cummin() >= 0
    described = plays.assign(
        relief=relief,
        park=from_games(log, plays, "park"),
        turn=np.where(relief, -1, np.minimum(faced // SLOTS, TURNS - 1)),
        pitch_band=np.where(
            relief | ~counted, -1, np.minimum(thrown // PITCH_BAND, PITCH_BANDS - 1)
        ),
    )
    return described[described["event"] < OUTCOMES]
