"""The projection's only tuned constants. `scripts/tune_projection.py` finds them."""

from typing import NamedTuple


class Tuning(NamedTuple):
    decay: float  # what a plate appearance counts for, against one of the next season
    overdispersion: (
        float  # how many plate appearances count as one, since talent doesn't hold still
    )
    split_decay: float  # the same two for platoon splits
    split_overdispersion: float
    trend_prior: float  # plate appearances' worth of belief that age and sample size tell nothing


# On 2022 to 2025 together. Leaving out 2022 or 2025 gives the same.
TUNED = Tuning(
    decay=0.55, overdispersion=1.25, split_decay=0.8, split_overdispersion=2, trend_prior=15_000
)
LEFT_OUT = {2023: TUNED._replace(overdispersion=1), 2024: TUNED._replace(overdispersion=1)}


def tuned_without(year: int) -> Tuning:
    """Constants that owe nothing to that season, so that it can be scored fairly."""
    return LEFT_OUT.get(year, TUNED)
