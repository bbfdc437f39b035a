"""Park factors by batter's side."""

import numpy as np

from datastore.models.effects.estimates import DUE, SEEN, recent_totals, shrunk_ratios
from datastore.seasons.library import Library
from engine.arrays import Floats
from engine.baseball import OUTCOMES

SEASON_WEIGHTS = (1.0, 0.8, 0.6, 0.4)
NEUTRAL = np.ones((2, OUTCOMES))


def park_factors(library: Library, year: int, park: str | None) -> Floats:
    """[batter's side, outcome]; all 1 for no park, or one that these seasons don't know."""
    return library.derived(_factors, year).get(park or "", NEUTRAL)


def _factors(library: Library, year: int) -> dict[str, Floats]:
    totals = recent_totals(library, year, "park_counts", ["park", "bats"], SEASON_WEIGHTS)
    parks = totals.index.unique("park")
    totals = totals.reindex([(park, side) for park in parks for side in (0, 1)], fill_value=0)
    seen, due = (totals[names].to_numpy().reshape(len(parks), 2, OUTCOMES) for names in (SEEN, DUE))
    # A side's factor is shrunk toward its park's, and a park's toward neutral. The park's own
    # figure has already taken up half of its two sides' luck.
    raw = (seen.sum(axis=1, keepdims=True) + 0.5) / (due.sum(axis=1, keepdims=True) + 0.5)
    sides = shrunk_ratios(seen.reshape(-1, OUTCOMES), (due * raw).reshape(-1, OUTCOMES), luck=0.5)
    both = shrunk_ratios(seen.sum(axis=1), due.sum(axis=1))
    return dict(zip(parks, both[:, None] * sides.reshape(seen.shape), strict=True))
