"""Normal deviates and missed spots as decks of equally likely cards, ten random bits a card.

A deck is quick to draw from, and a chance that depends on it can be counted exactly.
"""

from statistics import NormalDist

import numpy as np

from engine.arrays import Floats
from engine.compiled import step

CARD_BITS = 10
CARDS = 1 << CARD_BITS
_RANKS = (np.arange(CARDS) + 0.5) / CARDS

NORMAL = np.array([NormalDist().inv_cdf(rank) for rank in _RANKS])

# A round, normal scatter about a target, laid out like a sunflower's seeds from the middle outward.
_TURNS = np.arange(CARDS) * np.pi * (3 - np.sqrt(5))
MISSES = np.sqrt(-2 * np.log1p(-_RANKS))[:, None] * np.column_stack(
    [np.cos(_TURNS), np.sin(_TURNS)]
)

# The scatter in rings of equally many cards, and the control that each shows, as a normal score.
RINGS = 8
RING_CARDS = CARDS // RINGS
RING_CONTROL = -NORMAL.reshape(RINGS, RING_CARDS).mean(axis=1)


def normal_below(score: Floats) -> Floats:
    return np.interp(score, NORMAL, _RANKS, 0, 1)


def normal_score(share_below: Floats) -> Floats:
    return np.interp(share_below, _RANKS, NORMAL)


def ring_chances(scatter: float) -> Floats:
    """[ring], for a pitcher who misses by `scatter` times what the league does."""
    return -np.diff(np.linspace(1, 0, RINGS + 1) ** (1 / scatter**2))


@step
def card(dice: np.uint64, which: int) -> np.uint64:
    """One of the six cards in 64 random bits."""
    return dice >> np.uint64(which * CARD_BITS) & np.uint64(CARDS - 1)


@step
def halves(dice: np.uint64) -> tuple[float, float]:
    """Two draws from [0, 1)."""
    high, low = np.int64(dice >> np.uint64(32)), np.int64(dice & np.uint64(0xFFFFFFFF))
    return float(high) * 2.0**-32, float(low) * 2.0**-32
