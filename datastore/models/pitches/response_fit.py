"""Fits how batters and umpires answer a pitch."""

import numpy as np
import pandas as pd

from datastore.models.pitches.pitch_fit import PRIOR
from engine.arrays import Floats
from engine.baseball import COUNTS, Call
from engine.pitches.kinds import FAMILIES
from engine.pitches.physics import Stage, with_odds
from engine.pitches.zone import AT_BATTER, IN_ZONE, REGIONS, Aim, landing_chances
from engine.records import Records

_FELT = [Stage.SWUNG_AT, Stage.MISSED, Stage.FOULED]  # the stages that quality moves


def fit_responses(pitches: pd.DataFrame, aims: Records[Aim]) -> dict[str, Floats]:
    """Each stage's chances by count, family and region, and what quality adds to their log odds."""
    stages = np.zeros((len(Stage), COUNTS, FAMILIES, REGIONS))
    by_quality, rates = np.zeros((len(Stage), 2)), np.zeros((len(Stage), COUNTS))
    for stage, (yes, asked) in _questions(pitches["call"]).items():
        rows = pitches.loc[asked, ["count", "family", "region", "quality"]].assign(yes=yes)
        stages[stage], rates[stage] = _chances(rows), rows.groupby("count")["yes"].mean()
        if stage in _FELT:
            rows["usual"] = stages[stage][rows["count"], rows["family"], rows["region"]]
            by_quality[stage] = [_slope(part) for _, part in rows.groupby(rows["region"] < IN_ZONE)]
    stages[Stage.HITS_BATTER, ..., :AT_BATTER] = 0

    situations = np.zeros(aims.shape)
    np.add.at(situations, (pitches["count"], pitches["family"], pitches["same_hand"]), 1)
    thrown = np.einsum("cfh,cfhr->cfr", situations, landing_chances(aims))
    _match_rates(stages, rates, thrown)
    return {"stages": stages, "by_quality": by_quality}


def _questions(call: "pd.Series[int]") -> dict[Stage, tuple["pd.Series[bool]", "pd.Series[bool]"]]:
    """Mark, for each stage, the pitches on which it happened and those on which it could have."""
    swung, hit = call.between(Call.WHIFF, Call.IN_PLAY), call == Call.HIT_BATTER
    return {
        Stage.HITS_BATTER: (hit, call.notna()),
        Stage.SWUNG_AT: (swung, ~hit),
        Stage.CALLED_STRIKE: (call == Call.CALLED_STRIKE, ~hit & ~swung),
        Stage.MISSED: (call == Call.WHIFF, swung),
        Stage.FOULED: (call == Call.FOUL, swung & (call != Call.WHIFF)),
    }


def _match_rates(stages: Floats, rates: Floats, thrown: Floats) -> None:
    """Shift each count's odds to give its real rates, since real locations are not quite normal."""
    for stage in Stage:
        hit, swung, _, missed, _ = stages
        swings = (1 - hit) * swung
        asked = thrown * [1, 1 - hit, 1 - hit - swings, swings, swings * (1 - missed)][stage]
        for _ in range(20):
            rate = (asked * stages[stage]).sum(axis=(1, 2)) / asked.sum(axis=(1, 2))
            odds = rates[stage] / (1 - rates[stage]) * (1 - rate) / rate
            stages[stage] = with_odds(stages[stage], odds[:, None, None])


def _chances(rows: pd.DataFrame) -> Floats:
    """Fit chances by [count, family, region]. A thin cell leans on its count's and its family's."""
    yes, asked = np.zeros((2, COUNTS, FAMILIES, REGIONS))
    cells = (rows["count"], rows["family"], rows["region"])
    np.add.at(yes, cells, rows["yes"])
    np.add.at(asked, cells, 1)

    def leaning_on(prior: Floats, over: tuple[int, ...]) -> Floats:
        total = yes.sum(over, keepdims=True) + PRIOR * prior
        return total / (asked.sum(over, keepdims=True) + PRIOR)

    anywhere = np.minimum(yes.sum(axis=(0, 1)) / np.maximum(asked.sum(axis=(0, 1)), 1), 1 - 1e-9)
    by_count, by_family = leaning_on(anywhere, (1,)), leaning_on(anywhere, (0,))
    odds = by_count / (1 - by_count) * by_family / (1 - by_family) * (1 - anywhere)
    return leaning_on(odds / (odds + np.maximum(anywhere, 1e-12)), ())


def _slope(rows: pd.DataFrame) -> float:
    """Logistic regression on quality by Newton's method, from each cell's usual odds."""
    yes, usual, slope = rows["yes"].to_numpy(), rows["usual"].to_numpy(), 0.0
    quality = (rows["quality"] - rows.groupby("region")["quality"].transform("mean")).to_numpy()
    for _ in range(5):
        chance = with_odds(usual, np.exp(slope * quality))
        slope += ((yes - chance) * quality).sum() / (chance * (1 - chance) * quality**2).sum()
    return slope
