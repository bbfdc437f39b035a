"""Park factors by batter's side."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.context.joint import joint_fit
from datastore.models.shrinkage import EXPECTED, OBSERVED, recent_totals, shrunk_ratios
from datastore.seasons.library import Library
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.arrays import Floats
from engine.baseball import OUTCOMES

SEASON_WEIGHTS = (1.0, 0.8, 0.6, 0.4)
NEUTRAL = np.ones((2, OUTCOMES))


def park_factors(library: Library, year: int, park: str | None) -> Floats:
    """Return factors by [batter's side, outcome]; all are 1 for no park, or an unknown one."""
    return library.kept(_factors, year).get(park or "", NEUTRAL)


def _factors(library: Library, year: int) -> dict[str, Floats]:
    totals = recent_totals(library, year, PARK_COUNTS, ["park", "bats"], SEASON_WEIGHTS)
    parks = totals.index.unique("park")
    totals = totals.reindex([(park, side) for park in parks for side in (0, 1)], fill_value=0)
    observed, expected = (
        totals[names].to_numpy().reshape(len(parks), 2, OUTCOMES) for names in (OBSERVED, EXPECTED)
    )
    # A side's factor is shrunk toward its park's, and a park's toward neutral. The park's own
    # figure has already taken up half of its two sides' sampling noise.
    raw = (observed.sum(axis=1, keepdims=True) + 0.5) / (expected.sum(axis=1, keepdims=True) + 0.5)
    sides = shrunk_ratios(
        observed.reshape(-1, OUTCOMES), (expected * raw).reshape(-1, OUTCOMES), noise=0.5
    )
    both = shrunk_ratios(observed.sum(axis=1), expected.sum(axis=1))
    return dict(zip(parks, both[:, None] * sides.reshape(observed.shape), strict=True))


def _park_counts(log: GameLog, season: Season) -> pd.DataFrame:
    """Count observed and expected outcomes by park and batter's side."""
    return joint_fit(log).observed_and_expected("park")


PARK_COUNTS = Table(
    "park_counts", _park_counts, schema(text="park", whole="bats", real=OBSERVED + EXPECTED)
)


def by_cell(by_side: Floats) -> Floats:
    """Spread [batter's side, outcome] over the platoon cells."""
    return np.vstack([np.repeat(by_side, 2, axis=0), by_side.mean(axis=0)])
