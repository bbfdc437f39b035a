"""Normal deviates and missed spots as decks of equally likely cards, ten random bits a card.

A deck is quick to draw from, and a chance that depends on it can be counted exactly.
"""

from statistics import NormalDist

import numpy as np

from engine.arrays import Floats
from engine.jit.decorators import step

CARD_BITS = 10
CARDS = 1 << CARD_BITS
_RANKS = (np.arange(CARDS) + 0.5) / CARDS

NORMAL = np.array([NormalDist().inv_cdf(rank) for rank in _RANKS], np.float32)

# A round, normal scatter about a target, laid out like a sunflower's seeds from the middle outward.
_RADII, _TURNS = np.sqrt(-2 * np.log1p(-_RANKS)), np.arange(CARDS) * np.pi * (3 - np.sqrt(5))
MISSES = np.column_stack([_RADII * np.cos(_TURNS), _RADII * np.sin(_TURNS)]).astype(np.float32)


def normal_below(score: Floats) -> Floats:
    return np.interp(score, NORMAL, _RANKS, 0, 1)


def normal_score(share_below: Floats) -> Floats:
    return np.interp(share_below, _RANKS, NORMAL)


@step
def card(dice: np.uint64, which: int) -> np.uint64:
    """One of the cards in 64 random bits."""
    return dice >> np.uint64(which * CARD_BITS) & np.uint64(CARDS - 1)


@step
def fraction(dice: np.uint64) -> np.float32:
    """A draw from [0, 1), from bits that the first four cards leave unused."""
    return np.float32(np.int32(dice >> np.uint64(41))) * np.float32(2**-23)


@step
def toss(dice: np.uint64) -> np.float32:
    """-1 or 1, from the one bit between."""
    return np.float32(np.int32(dice >> np.uint64(39) & np.uint64(2)) - 1)
