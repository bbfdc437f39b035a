"""Random numbers as a pure function of (seed, game, side, plate appearance, purpose).

Nothing is carried from one draw to the next, so results don't depend on threads or chunks, any
game can be replayed alone, and two lineups face the same luck. A game's key is mixed as in
SplitMix64, and the draws on it are those of the generator wyrand, taken by number.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, type_callable

from engine.jit.decorators import step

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
    """The key to one side's luck in one game."""
    return _mix(_mix(np.uint64(seed) + _GOLDEN) + np.uint64(2 * game + side) * _GOLDEN)


@step
def bits(key: np.uint64, plate_appearance: int, purpose: int) -> np.uint64:
    """64 random bits. `purpose` is below PURPOSES."""
    counter = key + np.uint64(plate_appearance * PURPOSES + purpose + 1) * _STEP
    return _folded_product(counter, counter ^ _FLIP)


@step
def uniform(key: np.uint64, plate_appearance: int, purpose: int) -> float:
    """A draw from [0, 1)."""
    return np.int64(bits(key, plate_appearance, purpose) >> np.uint64(11)) * 2.0**-53


def _folded_product(left: np.uint64, right: np.uint64) -> np.uint64:
    """The two halves of the 128-bit product, one over the other."""
    high, low = divmod(int(left) * int(right), 2**64)
    return np.uint64(high ^ low)


type_callable(_folded_product)(lambda context: lambda left, right: types.uint64)


@lower_builtin(_folded_product, types.uint64, types.uint64)  # type: ignore[untyped-decorator]
def _compile_folded_product(context: Any, builder: Any, signature: Any, factors: Any) -> Any:
    wide = ir.IntType(128)
    product = builder.mul(*(builder.zext(factor, wide) for factor in factors))
    return builder.trunc(builder.xor(product, builder.lshr(product, wide(64))), ir.IntType(64))
