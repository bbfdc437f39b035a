"""Making and copying the structured records that compiled code reads by attribute."""

from typing import Any

import numpy as np

from engine.arrays import Record


def layout(*fields: tuple[Any, ...]) -> np.dtype[np.void]:
    return np.dtype(list(fields), align=True)


def blank(dtype: np.dtype[np.void]) -> Record:
    return np.zeros(1, (np.record, dtype))[0]
