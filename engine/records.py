"""Structured NumPy records, which Python and compiled code both read by attribute.

A record's fields are declared once, as a class. mypy checks their use, and the dtype is derived:

    class Pitch(Record):
        call: UInt8
        location: Floats = array(np.float32, 2)

The class is only a declaration. `Pitch.zeros()` is a NumPy scalar of that dtype.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from operator import itemgetter, methodcaller, setitem
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    ClassVar,
    Generic,
    Self,
    TypeVar,
    cast,
    get_type_hints,
    overload,
)

import numpy as np

CACHE_LINE = 64

Int8 = Annotated[int, np.int8]
UInt8 = Annotated[int, np.uint8]
Int16 = Annotated[int, np.int16]
UInt16 = Annotated[int, np.uint16]
Int32 = Annotated[int, np.int32]
UInt32 = Annotated[int, np.uint32]
Int64 = Annotated[int, np.int64]
Float32 = Annotated[float, np.float32]
Float64 = Annotated[float, np.float64]


def array(element: Any, *shape: int) -> Any:
    """Declare a field to be an array of that NumPy type or Record class."""
    return np.dtype((element, shape))


@cache
def _with_attributes(dtype: np.dtype[np.void]) -> np.dtype[np.void]:
    """Return the dtype with its fields as attributes. `np.record` takes five times as long."""

    offsets: Any = dtype.fields

    def attribute(name: str) -> property:
        read: Callable[[Any], Any] = itemgetter(name)
        if dtype[name].base.names:
            inner = _with_attributes(dtype[name].base)
            read = methodcaller("getfield", np.dtype((inner, dtype[name].shape)), offsets[name][1])
        return property(read, lambda record, value: setitem(record, name, value))

    scalar = type("Record", (np.void,), {name: attribute(name) for name in dtype.names or ()})
    return np.dtype((scalar, dtype))


class Record:
    """The base of every record's declaration."""

    dtype: ClassVar[np.dtype[np.void]]
    names: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls) -> None:
        hints = get_type_hints(cls, include_extras=True)
        kinds = {
            name: vars(cls).get(name, getattr(hint, "__metadata__", [hint])[0])
            for name, hint in hints.items()
            if name not in Record.__annotations__
        }
        cls.dtype, cls.names = np.dtype(list(kinds.items()), align=True), tuple(kinds)

    @classmethod
    def zeros(cls) -> Self:
        return cls.many(1)[0]

    @classmethod
    def many(cls, count: int) -> "Records[Self]":
        """An array of zeroed records. It begins on a cache line, so short rows straddle none."""
        memory = np.zeros(count * cls.dtype.itemsize + CACHE_LINE, np.uint8)
        start = -memory.ctypes.data % CACHE_LINE
        return cls.view(memory[start : start - CACHE_LINE])

    @classmethod
    def of(cls, rows: Iterable[Iterable[Any]]) -> "Records[Self]":
        """An array of records, from each one's values in the order of the fields."""
        return cls.view(np.array([tuple(row) for row in rows], cls.dtype))

    @classmethod
    def view(cls, data: np.ndarray) -> "Records[Self]":
        """The same memory, read as records of this class."""
        return cast(Any, data.view(_with_attributes(cls.dtype)))

    @classmethod
    def offset_of(cls, field: str) -> int:
        return cast(Any, cls.dtype.fields)[field][1]

    if TYPE_CHECKING:

        def __getitem__(self, field: str) -> Any: ...
        def __setitem__(self, field: str, value: Any) -> None: ...
        def copy(self) -> Self: ...
        def item(self) -> tuple[Any, ...]: ...
        def tobytes(self) -> bytes: ...


Element = TypeVar("Element", bound=Record)
Index = int | np.integer[Any]


class Records(np.ndarray[Any, np.dtype[np.void]], Generic[Element]):
    """The type of an array of records: a number picks a record, and a field's name a column."""

    if TYPE_CHECKING:

        @overload  # type: ignore[override]
        def __getitem__(self, index: Index | tuple[Index, ...]) -> Element: ...
        @overload
        def __getitem__(self, index: str | list[str]) -> np.ndarray: ...
        @overload
        def __getitem__(self, index: slice | np.ndarray | tuple[Any, ...]) -> Self: ...
        def __getitem__(self, index: Any) -> Any: ...
        def __iter__(self) -> Iterator[Element]: ...  # type: ignore[override]


def add_record(total: Element, other: Element) -> None:
    for name in total.dtype.names or ():
        total[name] += other[name]
