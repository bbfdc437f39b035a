"""Making and copying the structured records that compiled code reads by attribute."""

from typing import Any

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from engine.arrays import Record, Records

CACHE_LINE = 64


def layout(*fields: tuple[Any, ...]) -> np.dtype[np.void]:
    return np.dtype(list(fields), align=True)


def blank(dtype: np.dtype[np.void]) -> Record:
    return blanks(1, dtype)[0]


def blanks(count: int, dtype: np.dtype[np.void]) -> Records:
    """They begin on a cache line, so that short rows can be laid out not to straddle two."""
    memory = np.zeros(count * dtype.itemsize + CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % CACHE_LINE
    return memory[start : start - CACHE_LINE].view((np.record, dtype))


def add_record(total: Record, other: Record) -> None:
    for name in total.dtype.names:
        total[name] += other[name]


def offset_of(dtype: np.dtype[np.void], field: str) -> int:
    assert dtype.fields
    return dtype.fields[field][1]


@intrinsic  # type: ignore[untyped-decorator]
def copy_bytes(_: Any, record: Record, source: Record, start: Any, count: Any) -> Any:
    """Copy part of one record to the same place in another. For compiled code only."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        *records, first, length = values
        to, origin = (cgutils.pointer_add(builder, each, first) for each in records)
        cgutils.raw_memcpy(builder, to, origin, length, 1)

    return types.void(record, source, types.intp, types.intp), build
