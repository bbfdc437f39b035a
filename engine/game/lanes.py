"""Two operations on short rows that the processor does all at once, and numba does not."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, overload

from engine.arrays import Floats, Ints

LANES = 16


def add_into(row: Ints, amounts: Ints) -> None:
    """Add the first LANES of `amounts` to those of `row`."""
    row[:LANES] += amounts[:LANES]


def count_up_to(row: Floats, limit: np.float32) -> int:
    """How many of a row of LANES are at most `limit`."""
    return int((row <= limit).sum())


def _vector_at(context: Any, builder: Any, kind: Any, array: Any) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(
        data, ir.VectorType(context.get_data_type(kind.dtype), LANES).as_pointer()
    )


@intrinsic  # type: ignore[untyped-decorator]
def _add_into(_: Any, row: Any, amounts: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, values: Any) -> None:
        target = _vector_at(context, builder, row, values[0])
        added = builder.load(_vector_at(context, builder, amounts, values[1]), align=1)
        builder.store(builder.add(builder.load(target, align=1), added), target, align=1)

    return types.void(row, amounts), generate


@intrinsic  # type: ignore[untyped-decorator]
def _count_up_to(_: Any, row: Any, limit: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        vector = builder.load(_vector_at(context, builder, row, values[0]), align=1)
        limits = ir.Constant(vector.type, None)
        for lane in range(LANES):
            limits = builder.insert_element(limits, values[1], ir.IntType(32)(lane))
        mask = builder.bitcast(builder.fcmp_ordered("<=", vector, limits), ir.IntType(LANES))
        return builder.zext(builder.ctpop(mask), ir.IntType(64))

    return types.int64(row, types.float32), generate


_INLINE = {"_nrt": False, "forceinline": True}
overload(add_into, _INLINE)(lambda row, amounts: lambda row, amounts: _add_into(row, amounts))
overload(count_up_to, _INLINE)(lambda row, limit: lambda row, limit: _count_up_to(row, limit))
