"""How many league-average trials each ratio of the per-pitch model is shrunk by.

Each season is split at its middle game. For each option, the amount is the one under which players'
first halves give their second halves' counts the highest (Poisson) likelihood.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.rates.per_pitch.ratios import (
    POOLED,
    overall_ratios,
    split_ratios,
    usual_shares,
)
from datastore.models.rates.per_pitch.tallies import (
    OPTION_NAMES,
    classified,
    league_chances,
    league_options,
    observed_and_expected,
)
from datastore.seasons.library import Fit, Library
from datastore.seasons.pooling import HITTER, PITCHER
from engine.arrays import Floats
from engine.stats.count_chain import OPTIONS, PLAIN_OPTIONS, RIVALS

AMOUNTS = np.array([round(10 * 1.5**power) for power in range(19)])
# With little to go on, amounts lean to this one: each factor of e from it costs its square / 2.
USUAL_AMOUNT = 400


class Halves(NamedTuple):
    first: Floats  # [player, observed or expected, cell, option]
    second: Floats
    shares: Floats


def fit(logs: Sequence[GameLog], library: Library) -> dict[str, Any]:
    split = [dict(_halves(log)) for log in logs]
    figures: dict[str, Any] = {"seasons": [log.season for log in logs]}
    for role in (HITTER, PITCHER):
        figures[role] = _amounts([halves[role] for halves in split if halves])
    return figures


def _halves(log: GameLog) -> Iterator[tuple[str, Halves]]:
    pitches = classified(log)
    if pitches is None:
        return
    rows, kinds = pitches["row"].to_numpy(), pitches["kind"].to_numpy()
    early = log.plays["game"].isin(log.games["game"][: len(log.games) // 2]).to_numpy()[rows]
    for role, column in ((HITTER, "batter"), (PITCHER, "pitcher")):
        who, players = pd.factorize(log.plays[column])
        first, second = (
            observed_and_expected(
                who[rows][half],
                kinds[half],
                len(players),
                league_chances(league_options(kinds[half])),
            )
            for half in (early, ~early)
        )
        yield role, Halves(first, second, usual_shares(league_options(kinds)))


def _amounts(seasons: list[Halves]) -> dict[str, dict[str, int]]:
    def overall(halves: Halves, amount: Floats) -> Floats:
        return overall_ratios(halves.first, amount * halves.shares)

    best = _best(seasons, lambda halves, amount: overall(halves, amount)[:, None])
    splits = _best(
        seasons,
        lambda halves, amount: split_ratios(
            halves.first, overall(halves, best), amount * halves.shares
        ),
    )
    return {
        name: dict(zip(OPTION_NAMES, amounts.tolist(), strict=True))
        for name, amounts in (("overall", best), ("splits", splits))
    }


def _best(seasons: list[Halves], predict: Callable[[Halves, Floats], Floats]) -> Floats:
    likelihood = np.zeros((len(AMOUNTS), len(OPTIONS)))
    for halves in seasons:
        observed, expected = halves.second[:, 0], halves.second[:, 1]
        for index, amount in enumerate(AMOUNTS):
            ratios = predict(halves, amount)
            likelihood[index] += (observed * np.log(ratios) - expected * ratios).sum(axis=(0, 1))
    # The two sides of a yes-or-no step share an amount, as do the options that are counted as one.
    two_way = np.where(RIVALS.sum(axis=0) == 2, RIVALS, np.eye(len(OPTIONS)))
    likelihood = likelihood @ POOLED @ two_way
    amounts = AMOUNTS[
        (likelihood - np.log(AMOUNTS / USUAL_AMOUNT)[:, None] ** 2 / 2).argmax(axis=0)
    ]
    # Without a tracked season, the located options take the plain ones' amounts.
    return np.where(
        likelihood.any(axis=0), amounts, np.resize(amounts[:PLAIN_OPTIONS], len(OPTIONS))
    )


PER_PITCH_FIT = Fit("per_pitch", fit)
