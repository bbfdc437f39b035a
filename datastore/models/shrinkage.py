"""Adding counts over seasons, and shrinking what they show."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
import pandas as pd

from datastore.gamelog.views import OUTCOME_COLUMNS
from datastore.seasons.library import Library
from datastore.seasons.season import Season
from datastore.seasons.table import Table
from engine.arrays import Floats

OBSERVED = OUTCOME_COLUMNS
EXPECTED = [f"{name}_due" for name in OBSERVED]
LEAGUE_SEASONS = 5


def league_seasons(library: Library, year: int, table: Table) -> Iterator[Season]:
    """Yield the nearest few seasons that have a table, for what holds across the league."""
    seasons = (season for season in library.by_nearness(year) if season.has(table))
    return islice(seasons, LEAGUE_SEASONS)


def league_history(library: Library, year: int, table: Table) -> pd.DataFrame:
    """Stack a table's rows from those seasons."""
    return pd.concat(season.table(table) for season in league_seasons(library, year, table))


def recent_totals(
    library: Library, year: int, table: Table, by: list[str], weights: tuple[float, ...]
) -> pd.DataFrame:
    """Sum a table `by` its keys over this season and those before, at these weights.

    Each key's sums are scaled by Σw ÷ Σw², so that their sampling noise is that of plain counts.
    """
    ages = [age for age in range(len(weights)) if year - age in library.years()]
    seasons = [(library.season(year - age), weights[age]) for age in ages]
    tables = [
        (season.table(table).set_index(by).select_dtypes("number"), weight)
        for season, weight in seasons
        if season.year == year or season.has(table)
    ]
    weighted = pd.concat(
        (rows * weight).assign(squared=rows.sum(axis=1) * weight**2) for rows, weight in tables
    )
    totals = weighted.groupby(by).sum()
    squared = totals.pop("squared")
    return totals.mul(totals.sum(axis=1) / squared.clip(lower=1e-9), axis=0)


def shrunk_ratios(observed: Floats, expected: Floats, noise: float = 1.0) -> Floats:
    """Shrink each row's observed ÷ expected toward 1, as far as sampling noise explains the spread.

    `noise` is the variance that chance alone gives a count, over its mean: 1 for a rare event, and
    1 − p for one of chance p.
    """
    excess = ((observed - expected) ** 2 - noise * expected).sum(axis=0)
    true_variance = np.maximum(excess / np.maximum((expected**2).sum(axis=0), 1e-9), 1e-6)
    prior = noise / true_variance
    return (observed + prior) / (expected + prior)
