"""SIMD operations on rows of sixteen numbers."""

import numpy as np

from engine.arrays import Floats, Ints
from engine.jit.decorators import step
from engine.jit.vectors import count_at_most, load, store

SIMD_WIDTH = 16


@step
def add_into(row: Ints, amounts: Ints) -> None:
    store(row, load(row, SIMD_WIDTH) + load(amounts, SIMD_WIDTH))


@step
def count_up_to(row: Floats | Ints, limit: float | np.float32) -> int:
    """How many of a row of floats, or unsigned numbers, are at most `limit`."""
    return count_at_most(load(row, SIMD_WIDTH), limit)
