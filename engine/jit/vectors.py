"""SIMD vectors: short rows of numbers that the processor works on all at once.

numba vectorizes only long loops, and would work through these one number at a time. So each
function here has two bodies: NumPy, which says what it does, and LLVM vector instructions, which
LLVM fits to any processor. Vectors take +, *, & and >>, with one another or with a number.
One whose length is no power of two falls apart into numbers if it is carried past a branch.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, models, register_model, type_callable

Vector = Any


def load(row: Any, width: int) -> Vector:
    """Load the first numbers of a contiguous row as a vector. `width` is a constant."""
    return row[:width].copy()


def store(row: Any, vector: Vector) -> None:
    row[: len(vector)] = vector


def in_order(vector: Vector, order: tuple[int, ...]) -> Vector:
    return vector[list(order)]


def last(vector: Vector) -> Any:
    return vector[-1]


def total(vector: Vector) -> Any:
    return vector.sum()


def running_totals(vector: Vector) -> Vector:
    return vector.cumsum()


def count_at_most(vector: Vector, limit: Any) -> int:
    return int((vector <= limit).sum())


def nonzero_bits(vector: Vector) -> np.uint64:
    """A word with a bit set for each lane that is not zero, the first lane lowest."""
    return np.uint64(sum(1 << int(lane) for lane in np.flatnonzero(vector)))


def one_hot(vector: Vector) -> Vector:
    """Turn each number n into a 64-bit word with only bit n set."""
    return np.uint64(1) << vector.astype(np.uint64)


_LANE = ir.IntType(32)
_FUSED = ["contract"]  # lets a multiplication and an addition become one instruction


class _Type(types.Type):  # type: ignore[misc]
    def __init__(self, dtype: Any, width: int) -> None:
        super().__init__(f"Vector({dtype}, {width})")
        self.dtype, self.width, self.is_float = dtype, width, isinstance(dtype, types.Float)


@register_model(_Type)
class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: _Type) -> None:
        lane = manager.lookup(kind.dtype).get_value_type()
        super().__init__(manager, kind, ir.VectorType(lane, kind.width))


class _Call:
    """One call being compiled: its arguments, and ways to work on the vector's kind of value."""

    def __init__(self, context: Any, builder: Any, signature: Any, values: Any) -> None:
        self._context, self.builder = context, builder
        self._kinds, self.values = signature.args, values
        kinds = (*signature.args, signature.return_type)
        self.kind = next(kind for kind in kinds if isinstance(kind, _Type))
        self.vector_type = context.get_value_type(self.kind)

    def address(self) -> Any:
        row = self._context.make_array(self._kinds[0])(self._context, self.builder, self.values[0])
        return self.builder.bitcast(row.data, self.vector_type.as_pointer())

    def operand(self) -> Any:
        """The second argument, repeated in every lane if it is a number."""
        kind, value = self._kinds[1], self.values[1]
        if kind == self.kind:
            return value
        number = self._context.cast(self.builder, value, kind, self.kind.dtype)
        first_lane = self.builder.insert_element(self.vector_type(None), number, _LANE(0))
        return self.shuffled(first_lane, [0] * self.kind.width)

    def shuffled(self, vector: Any, lanes: list[int]) -> Any:
        """Pick those lanes of the vector. A lane past either end is zero."""
        lanes = [lane if 0 <= lane < self.kind.width else self.kind.width for lane in lanes]
        picks = ir.VectorType(_LANE, len(lanes))(lanes)
        return self.builder.shuffle_vector(vector, self.vector_type(None), picks)

    def add(self, left: Any, right: Any) -> Any:
        if self.kind.is_float:
            return self.builder.fadd(left, right, flags=_FUSED)
        return self.builder.add(left, right)

    def bits_where(self, comparison: str, right: Any) -> Any:
        """A bit for each lane where the comparison holds. Whole numbers compare as unsigned."""
        compare = self.builder.fcmp_ordered if self.kind.is_float else self.builder.icmp_unsigned
        holds = compare(comparison, self.values[0], right)
        bits = self.builder.bitcast(holds, ir.IntType(self.kind.width))
        return self.builder.zext(bits, ir.IntType(64))


def _compiles(function: Any, result_of: Any, *kinds: Any) -> Callable[[Any], None]:
    """Make the decorated function what `function` compiles to, given arguments of these kinds."""

    def typed(first: Any, second: Any = None) -> Any:
        given = (first, second)[: len(kinds)]
        return result_of(*given) if all(map(isinstance, given, kinds)) else None

    def register(build: Callable[[_Call], Any]) -> None:
        type_callable(function)(lambda context: typed)
        lower_builtin(function, *kinds)(lambda *call: build(_Call(*call)))

    return register


def _operator(function: Any) -> Callable[[Any], None]:
    def register(build: Callable[[_Call], Any]) -> None:
        for right in (_Type, types.Number):
            _compiles(function, lambda vector, _: vector, _Type, right)(build)

    return register


def _loaded(row: Any, width: Any) -> _Type:
    return _Type(row.dtype, width.literal_value)


@_compiles(load, _loaded, types.Array, types.IntegerLiteral)
def _load(call: _Call) -> Any:
    return call.builder.load(call.address(), align=1)


@_compiles(store, lambda row, vector: types.none, types.Array, _Type)
def _store(call: _Call) -> None:
    call.builder.store(call.values[1], call.address(), align=1)


@_compiles(in_order, lambda vector, order: vector, _Type, types.UniTuple)
def _in_order(call: _Call) -> Any:
    builder, (vector, order), ordered = call.builder, call.values, call.vector_type(None)
    for lane in range(call.kind.width):
        number = builder.extract_element(vector, builder.extract_value(order, lane))
        ordered = builder.insert_element(ordered, number, _LANE(lane))
    return ordered


@_compiles(last, lambda vector: vector.dtype, _Type)
def _last(call: _Call) -> Any:
    return call.builder.extract_element(call.values[0], _LANE(call.kind.width - 1))


@_compiles(total, lambda vector: vector.dtype, _Type)
def _total(call: _Call) -> Any:
    vector, lanes = call.values[0], range(call.kind.width)
    for power in reversed(range(lanes[-1].bit_length())):
        vector = call.add(vector, call.shuffled(vector, [lane ^ 2**power for lane in lanes]))
    return call.builder.extract_element(vector, _LANE(0))


@_compiles(running_totals, lambda vector: vector, _Type)
def _running_totals(call: _Call) -> Any:
    vector, lanes = call.values[0], range(call.kind.width)
    for power in range(lanes[-1].bit_length()):
        vector = call.add(vector, call.shuffled(vector, [lane - 2**power for lane in lanes]))
    return vector


@_compiles(count_at_most, lambda vector, limit: types.int64, _Type, types.Number)
def _count_at_most(call: _Call) -> Any:
    return call.builder.ctpop(call.bits_where("<=", call.operand()))


@_compiles(nonzero_bits, lambda vector: types.uint64, _Type)
def _nonzero_bits(call: _Call) -> Any:
    return call.bits_where("!=", call.vector_type(None))


@_compiles(one_hot, lambda vector: _Type(types.uint64, vector.width), _Type)
def _one_hot(call: _Call) -> Any:
    words = ir.VectorType(ir.IntType(64), call.kind.width)
    return call.builder.shl(words(1), call.builder.zext(call.values[0], words))


@_operator(operator.add)
def _add(call: _Call) -> Any:
    return call.add(call.values[0], call.operand())


@_operator(operator.mul)
def _multiply(call: _Call) -> Any:
    if call.kind.is_float:
        return call.builder.fmul(call.values[0], call.operand(), flags=_FUSED)
    return call.builder.mul(call.values[0], call.operand())


@_operator(operator.and_)
def _and(call: _Call) -> Any:
    return call.builder.and_(call.values[0], call.operand())


@_operator(operator.rshift)
def _shift(call: _Call) -> Any:
    return call.builder.lshr(call.values[0], call.operand())
