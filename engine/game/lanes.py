"""Operations on short rows that the processor does all at once, and numba does not.

Each is written twice: in NumPy, which says what it does, and as LLVM vectors for compiled code.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, overload

from engine.arrays import Floats, Ints
from engine.baseball import OUTCOMES

LANES = 16
WORD = 64


def add_into(row: Ints, amounts: Ints) -> None:
    row[:LANES] += amounts[:LANES]


def clear(row: Ints) -> None:
    row[:LANES] = 0


def count_up_to(row: Floats | Ints, limit: float | np.float32) -> int:
    """How many of a row of LANES floats, or unsigned numbers, are at most `limit`."""
    return int((row <= limit).sum())


def having(row: Ints, flag: int) -> np.uint64:
    """A bit for each of a WORD of bytes, set if it has the flag."""
    return np.packbits(row & flag > 0, bitorder="little").view(np.uint64)[0]


def multiply_outcomes(product: Floats, first: Floats, second: Floats) -> None:
    product[:] = first * second


class _Rows:
    """The arguments of an intrinsic, as vectors."""

    def __init__(self, context: Any, builder: Any, signature: Any, values: Any, lanes: int) -> None:
        self._context, self._builder, self._lanes = context, builder, lanes
        self._arguments = list(zip(signature.args, values, strict=True))

    def load(self, argument: int) -> Any:
        """A number is repeated in every lane."""
        kind, value = self._arguments[argument]
        if isinstance(kind, types.Array):
            return self._builder.load(self._pointer(argument), align=1)
        vector = ir.Constant(ir.VectorType(value.type, self._lanes), None)
        for lane in range(self._lanes):
            vector = self._builder.insert_element(vector, value, ir.IntType(32)(lane))
        return vector

    def store(self, argument: int, vector: Any) -> None:
        self._builder.store(vector, self._pointer(argument), align=1)

    def _pointer(self, argument: int) -> Any:
        kind, value = self._arguments[argument]
        data = self._context.make_array(kind)(self._context, self._builder, value).data
        vector = ir.VectorType(self._context.get_data_type(kind.dtype), self._lanes)
        return self._builder.bitcast(data, vector.as_pointer())


def _on_rows(lanes: int, build: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return build(builder, _Rows(context, builder, signature, values, lanes))

    return generate


@intrinsic  # type: ignore[untyped-decorator]
def _add_into(_: Any, row: Any, amounts: Any) -> Any:
    def build(builder: Any, rows: _Rows) -> None:
        rows.store(0, builder.add(rows.load(0), rows.load(1)))

    return types.void(row, amounts), _on_rows(LANES, build)


@intrinsic  # type: ignore[untyped-decorator]
def _clear(_: Any, row: Any) -> Any:
    def build(builder: Any, rows: _Rows) -> None:
        rows.store(0, ir.Constant(rows.load(0).type, None))

    return types.void(row), _on_rows(LANES, build)


@intrinsic  # type: ignore[untyped-decorator]
def _count_up_to(_: Any, row: Any, limit: Any) -> Any:
    def build(builder: Any, rows: _Rows) -> Any:
        is_float = isinstance(row.dtype, types.Float)
        compare = builder.fcmp_ordered if is_float else builder.icmp_unsigned
        mask = builder.bitcast(compare("<=", rows.load(0), rows.load(1)), ir.IntType(LANES))
        return builder.zext(builder.ctpop(mask), ir.IntType(WORD))

    return types.int64(row, row.dtype), _on_rows(LANES, build)


@intrinsic  # type: ignore[untyped-decorator]
def _having(_: Any, row: Any, flag: Any) -> Any:
    def build(builder: Any, rows: _Rows) -> Any:
        flags = builder.and_(rows.load(0), rows.load(1))
        found = builder.icmp_unsigned("!=", flags, ir.Constant(flags.type, None))
        return builder.bitcast(found, ir.IntType(WORD))

    return types.uint64(row, row.dtype), _on_rows(WORD, build)


@intrinsic  # type: ignore[untyped-decorator]
def _multiply(_: Any, product: Any, first: Any, second: Any) -> Any:
    def build(builder: Any, rows: _Rows) -> None:
        rows.store(0, builder.fmul(rows.load(1), rows.load(2)))

    return types.void(product, first, second), _on_rows(OUTCOMES, build)


_INLINE = {"_nrt": False, "forceinline": True}
overload(add_into, _INLINE)(lambda a, b: lambda a, b: _add_into(a, b))
overload(clear, _INLINE)(lambda a: lambda a: _clear(a))
overload(count_up_to, _INLINE)(lambda a, b: lambda a, b: _count_up_to(a, b))
overload(having, _INLINE)(lambda a, b: lambda a, b: _having(a, b))
overload(multiply_outcomes, _INLINE)(lambda a, b, c: lambda a, b, c: _multiply(a, b, c))
