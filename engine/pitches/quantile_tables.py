"""Normal deviates and missed spots as tables of equally likely quantiles, ten bits to a draw.

A table is quick to draw from, and a chance that depends on it can be counted exactly.
"""

from statistics import NormalDist

import numpy as np

from engine.arrays import Floats
from engine.jit.decorators import step

QUANTILE_BITS = 10
QUANTILES = 1 << QUANTILE_BITS
_RANKS = (np.arange(QUANTILES) + 0.5) / QUANTILES

NORMAL = np.array([NormalDist().inv_cdf(rank) for rank in _RANKS], np.float32)

# A round, normal scatter about a target, laid out like a sunflower's seeds from the middle outward.
_RADII, _TURNS = np.sqrt(-2 * np.log1p(-_RANKS)), np.arange(QUANTILES) * np.pi * (3 - np.sqrt(5))
MISSES = np.column_stack([_RADII * np.cos(_TURNS), _RADII * np.sin(_TURNS)]).astype(np.float32)


def normal_below(score: Floats) -> Floats:
    return np.interp(score, NORMAL, _RANKS, 0, 1)


def normal_score(share_below: Floats) -> Floats:
    return np.interp(share_below, _RANKS, NORMAL)


@step
def quantile_index(draws: np.uint64, which: int) -> np.uint64:
    """One of the four indices into a table that 64 random bits hold."""
    return draws >> np.uint64(which * QUANTILE_BITS) & np.uint64(QUANTILES - 1)


@step
def fraction(draws: np.uint64) -> np.float32:
    """A draw from [0, 1), from bits that the four indices leave unused."""
    return np.float32(np.int32(draws >> np.uint64(41))) * np.float32(2**-23)


@step
def random_sign(draws: np.uint64) -> np.float32:
    """Draw -1 or 1 from one of the random bits."""
    return np.float32(np.int32(draws >> np.uint64(39) & np.uint64(2)) - 1)
