"""Eight numbers, one for each way the bases can be filled, as one vector in the processor.

numba vectorizes only long loops, and would work through these eight one at a time. So each
function here has a second body, an LLVM vector instruction, which LLVM fits to any processor.
In compiled code vectors can also be added and multiplied.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, models, register_model, type_callable

from engine.arrays import Floats, Records
from engine.lineup.chain import BASES

_CACHE_LINE = 64
_FUSED = ["contract"]  # lets a multiplication and an addition become one instruction
_LANES = ir.VectorType(ir.DoubleType(), BASES)


def load(row: Floats) -> Floats:
    return row.copy()


def store(row: Floats, vector: Floats) -> None:
    row[:] = vector


def spread(number: float) -> Floats:
    return np.full(BASES, number)


def total(vector: Floats) -> float:
    return float(vector.sum())


def aligned_zeros(count: int, dtype: np.dtype[np.void]) -> Records:
    """A vector that straddles two cache lines takes twice as long to load."""
    spare = np.zeros(count * dtype.itemsize + _CACHE_LINE, np.uint8)
    return spare[-spare.ctypes.data % _CACHE_LINE :][: count * dtype.itemsize].view(dtype)


class _VectorType(types.Type):  # type: ignore[misc]
    pass


_VECTOR, _ROW = _VectorType("BasesVector"), types.float64[::1]
register_model(_VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _LANES))


def _compiles(function: Any, result: Any, *kinds: Any) -> Callable[[Callable[..., Any]], None]:
    """Make the decorated function what `function` compiles to, given arguments of these kinds."""

    def result_of(first: Any, second: Any = None) -> Any:
        return result if (first, second)[: len(kinds)] == kinds else None

    def register(build: Callable[..., Any]) -> None:
        type_callable(function)(lambda context: result_of)
        lower_builtin(function, *kinds)(
            lambda context, builder, signature, values: build(context, builder, *values)
        )

    return register


def _address(context: Any, builder: Any, row: Any) -> Any:
    data = context.make_array(_ROW)(context, builder, row).data
    return builder.bitcast(data, _LANES.as_pointer())


def _shuffled(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(ir.IntType(32), BASES)(lanes))


@_compiles(load, _VECTOR, _ROW)
def _load(context: Any, builder: Any, row: Any) -> Any:
    return builder.load(_address(context, builder, row), align=8)


@_compiles(store, types.none, _ROW, _VECTOR)
def _store(context: Any, builder: Any, row: Any, vector: Any) -> Any:
    builder.store(vector, _address(context, builder, row), align=8)
    return context.get_dummy_value()


@_compiles(spread, _VECTOR, types.float64)
def _spread(context: Any, builder: Any, number: Any) -> Any:
    first_lane = builder.insert_element(_LANES(None), number, ir.IntType(32)(0))
    return _shuffled(builder, first_lane, [0] * BASES)


@_compiles(total, types.float64, _VECTOR)
def _total(context: Any, builder: Any, vector: Any) -> Any:
    for half in (4, 2, 1):
        vector = builder.fadd(vector, _shuffled(builder, vector, [n ^ half for n in range(BASES)]))
    return builder.extract_element(vector, ir.IntType(32)(0))


@_compiles(operator.add, _VECTOR, _VECTOR, _VECTOR)
def _add(context: Any, builder: Any, left: Any, right: Any) -> Any:
    return builder.fadd(left, right, flags=_FUSED)


@_compiles(operator.mul, _VECTOR, _VECTOR, _VECTOR)
def _multiply(context: Any, builder: Any, left: Any, right: Any) -> Any:
    return builder.fmul(left, right, flags=_FUSED)
