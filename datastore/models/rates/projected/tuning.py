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
    velocity_weight: float  # what a change in his own velocity tells, against a gap between two men
    age_weight: float  # the share of a year's aging that lies between his record and the next games


# On 2022 to 2025 together. Leaving out 2023 gives the same.
TUNED = Tuning(
    decay=0.55,
    overdispersion=1.25,
    split_decay=0.8,
    split_overdispersion=2,
    trend_prior=5_000,
    velocity_weight=1.5,
    age_weight=0.7,
)
LEFT_OUT = {
    2022: TUNED._replace(trend_prior=15_000),
    2024: TUNED._replace(overdispersion=1, age_weight=0.4),
    2025: TUNED._replace(age_weight=0.4),
}


def tuned_without(year: int) -> Tuning:
    """Constants that owe nothing to that season, so that it can be scored fairly."""
    return LEFT_OUT.get(year, TUNED)
