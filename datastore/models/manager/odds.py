"""Logistic models whose odds are a product of small tables, one for each factor."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from engine.arrays import Bools, Floats, Ints

PASSES = 15
# Each entry's log is expected to be about this far from 0.
SPREAD = 1.5
LEVEL = "level"

Tables = dict[str, list[float]]


class Factor(NamedTuple):
    codes: Ints  # each case's entry in the table
    size: int


def flag(values: Bools) -> Factor:
    return Factor(values.astype(np.intp), 2)


def banded(values: Ints | Floats, *starts: float) -> Factor:
    """Sort values into a band below the first of `starts`, and one from each of them."""
    return Factor(np.searchsorted(starts, values, "right"), len(starts) + 1)


def crossed(*factors: Factor) -> Factor:
    sizes = [factor.size for factor in factors]
    codes = np.ravel_multi_index([factor.codes for factor in factors], sizes)
    return Factor(codes, math.prod(sizes))


def fit_odds(factors: Mapping[str, Factor], happened: Bools, known: Floats | float = 1) -> Tables:
    """Ridge-penalised maximum likelihood, by Newton steps on one table at a time.

    `known` are odds that each case has already, and LEVEL is a table of one entry that all share.
    """
    factors = {LEVEL: Factor(np.zeros(len(happened), np.intp), 1), **factors}
    logs = {name: np.zeros(factor.size) for name, factor in factors.items()}
    odds = known * np.ones(len(happened))
    rate = (happened.sum() + 0.5) / (len(happened) + 1)
    logs[LEVEL] += np.log(rate / (1 - rate) / np.mean(known))
    odds *= np.exp(logs[LEVEL])
    observed = {name: np.bincount(codes, happened, size) for name, (codes, size) in factors.items()}
    for _ in range(PASSES):
        for name, (codes, size) in factors.items():
            chances, ridge = odds / (1 + odds), (name != LEVEL) / SPREAD**2
            slope = observed[name] - np.bincount(codes, chances, size) - ridge * logs[name]
            curve = np.bincount(codes, chances * (1 - chances), size) + 1 / SPREAD**2
            change = np.clip(slope / curve, -1, 1)
            logs[name] += change
            odds *= np.exp(change)[codes]
    return {name: rounded(np.exp(table)) for name, table in logs.items()}


def odds_of(tables: Tables, factors: Mapping[str, Factor]) -> Floats:
    """Multiply the model's level by each case's entries for those factors."""
    entries = [np.take(tables[name], factor.codes) for name, factor in factors.items()]
    return tables[LEVEL][0] * np.prod(entries, axis=0)


def rounded(values: Floats) -> list[float]:
    return [float(f"{value:.4g}") for value in values.ravel()]
