"""A distribution of small counts as a short table to draw from."""

import numpy as np
import pandas as pd

from engine.arrays import Ints
from engine.hook.simulation import QUANTILES


def quantiles(counts: "pd.Series[int]") -> Ints:
    """Equally likely values. Each slice's rounding is carried to the next, so the mean is kept."""
    slices = np.sort(counts.to_numpy()).repeat(QUANTILES).reshape(QUANTILES, -1).mean(axis=1)
    return np.sort(np.diff(slices.cumsum().round(), prepend=0)).astype(np.uint8)
