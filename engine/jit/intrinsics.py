"""Operations on machine words, most of which numba has no public name for."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic, lower_builtin, type_callable

from engine.jit.decorators import step

__all__ = ["as_int64", "copy_bytes", "folded_product", "trailing_zeros"]


@step
def as_int64(number: int) -> int:
    """Widen a number. numba compiles a routine again for each width or constant it is passed."""
    return np.int64(number)  # type: ignore[return-value]


@intrinsic  # type: ignore[untyped-decorator]
def copy_bytes(_: Any, record: Any, source: Any, start: Any, count: Any) -> Any:
    """Copy part of one record to the same place in another. For compiled code only."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        *records, first, length = values
        to, origin = (cgutils.pointer_add(builder, each, first) for each in records)
        cgutils.raw_memcpy(builder, to, origin, length, 1)

    return types.void(record, source, types.intp, types.intp), build


def folded_product(left: np.uint64, right: np.uint64) -> np.uint64:
    """The exclusive or of the two halves of the 128-bit product."""
    high, low = divmod(int(left) * int(right), 2**64)
    return np.uint64(high ^ low)


type_callable(folded_product)(lambda context: lambda left, right: types.uint64)


@lower_builtin(folded_product, types.uint64, types.uint64)  # type: ignore[untyped-decorator]
def _compile_folded_product(context: Any, builder: Any, signature: Any, factors: Any) -> Any:
    wide = ir.IntType(128)
    product = builder.mul(*(builder.zext(factor, wide) for factor in factors))
    return builder.trunc(builder.xor(product, builder.lshr(product, wide(64))), ir.IntType(64))
