"""A starter's decline with times through the order and pitch count."""

import numpy as np

from datastore.models.effects.estimates import DUE, SEEN, league_history
from datastore.models.effects.joint import PITCH_BANDS, TURNS
from datastore.seasons.library import Library
from engine.arrays import Floats
from engine.baseball import OUTCOMES

# A turn through the order, or this many pitches, is expected to move a rate by about SPREAD.
PITCH_BANDS_PER_TURN = 3.5
SPREAD = 0.05


def tiring_factors(library: Library, year: int) -> Floats:
    """[turn from 0, pitches // 10, outcome], averaging 1 over a starter's day as his rates do."""
    return library.derived(_factors, year)


def _factors(library: Library, year: int) -> Floats:
    """Each outcome's log factor is linear in the two, by ridge-weighted least squares."""
    cells = league_history(library, year, "fatigue_counts")
    cells = cells[cells["pitch_band"] >= 0].groupby(["turn", "pitch_band"]).sum()
    seen, due = cells[SEEN].to_numpy(), cells[DUE].to_numpy()
    scale = np.array([1, PITCH_BANDS_PER_TURN])
    stages = cells.index.to_frame().to_numpy() / scale
    grid = np.moveaxis(np.indices((TURNS, PITCH_BANDS)), 0, -1) / scale
    factors = np.ones((TURNS, PITCH_BANDS, OUTCOMES))
    for outcome in np.flatnonzero(seen.sum(axis=0)):
        weights = due[:, outcome] * seen[:, outcome].sum() / due[:, outcome].sum()
        centre = np.average(stages, axis=0, weights=weights)
        spread = stages - centre
        information = (spread.T * weights) @ spread + np.eye(2) / SPREAD**2
        slopes = np.linalg.solve(information, spread.T @ (seen[:, outcome] - weights))
        average = np.average(np.exp(spread @ slopes), weights=weights)
        factors[..., outcome] = np.exp((grid - centre) @ slopes) / average
    return factors
