"""The projection's only tuned constants. `scripts/tune_projection.py` finds them."""

from typing import NamedTuple


class Tuning(NamedTuple):
    memory: float  # what a plate appearance counts for, against one of the next season
    caution: float  # how many plate appearances count as one, since talent doesn't hold still
    split_memory: float  # the same two for platoon splits
    split_caution: float
    trend_prior: float  # plate appearances' worth of belief that age and sample size tell nothing


def tuned_without(year: int) -> Tuning:
    return Tuning(0.55, 1.2, 0.85, 1.5, 40_000)
