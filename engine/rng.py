"""Random numbers as a pure function of (seed, game, side, plate appearance, purpose).

Nothing is carried from one draw to the next, so results don't depend on threads or chunks, any
game can be replayed alone, and two lineups can be compared on common random numbers. A game's key
is mixed as in SplitMix64, and the draws on it are those of the generator wyrand, taken by number.
"""

import numpy as np

from engine.jit.decorators import step
from engine.jit.intrinsics import folded_product

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_STEP, _FLIP = np.uint64(0x2D358DCCAA6C78A5), np.uint64(0x8BB84B93962EACC9)
PURPOSES = 4099  # odd, so that the counter's low bits move too from one batter to the next


@step
def _mix(bits: np.uint64) -> np.uint64:
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@step
def stream(seed: int, game: int, side: int) -> np.uint64:
    """The key from which all of one side's random numbers in one game derive."""
    return _mix(_mix(np.uint64(seed) + _GOLDEN) + np.uint64(2 * game + side) * _GOLDEN)


@step
def bits(key: np.uint64, plate_appearance: int, purpose: int) -> np.uint64:
    """64 random bits. `purpose` is below PURPOSES."""
    counter = key + np.uint64(plate_appearance * PURPOSES + purpose + 1) * _STEP
    return folded_product(counter, counter ^ _FLIP)


@step
def uniform(key: np.uint64, plate_appearance: int, purpose: int) -> float:
    """A draw from [0, 1)."""
    return np.int64(bits(key, plate_appearance, purpose) >> np.uint64(11)) * 2.0**-53
