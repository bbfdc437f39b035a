"""Telling talent from luck in many correlated rates at once.

A player's rates over n plate appearances are y = θ + luck, as fractions above what was due. Luck
has covariance N / n, where N is that of one plate appearance, and talent θ has covariance Σ among
players. Over samples s with weights w, the best linear estimate of θ is

    (I + Σ H)⁻¹ Σ g,   where   H = ∑ w n N⁺   and   g = ∑ w n N⁺ y.

For one rate alone this is y · n / (n + N / Σ): each rate gets its own shrinkage. Together, each
also speaks for the others, as whiffs do for strikeouts and pulled fly balls for home runs.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats

# In measuring Σ, a sample of this size counts a quarter as much as an endless one.
TELLING_SAMPLE = 300
# Measured correlations are partly luck themselves.
CORRELATION_KEPT = 0.95
# The outcomes add up to one, so N is singular; this tells its empty direction from the rest.
_SINGULAR = 1e-5
_TINY = 1e-9


class Sample(NamedTuple):
    """One season of many players. A rate that it lacks has zeros in `rates` and `luck`."""

    sizes: Floats  # [player]: n
    rates: Floats  # [player, rate]: y
    luck: Floats  # [rate, rate]: N


def estimate_talent(samples: Sequence[Sample], weights: Floats, spread: Floats) -> Floats:
    """[player, rate]: θ, from samples of the same players. `spread` is Σ."""
    gains = np.stack([spread @ np.linalg.pinv(each.luck, _SINGULAR, True) for each in samples])
    sizes = np.stack([each.sizes for each in samples], axis=1) * weights
    pull = sum(
        size[:, None] * sample.rates @ gain.T
        for size, sample, gain in zip(sizes.T, samples, gains, strict=True)
    )
    resistance = np.eye(len(spread)) + np.tensordot(sizes, gains, 1)
    return np.linalg.solve(resistance, np.expand_dims(pull, -1))[..., 0]


def talent_spread(samples: Sequence[Sample]) -> Floats:
    """Σ: how far players' rates spread beyond luck, each pair from the samples that have both."""
    excess, luck, weight = np.zeros((3, *samples[0].luck.shape))
    for sizes, rates, one_luck in samples:
        weights = (sizes / (sizes + TELLING_SAMPLE)) ** 2
        excess += (rates.T * weights) @ rates - one_luck * (weights @ (1 / (sizes + _TINY)))
        luck += one_luck * weights.sum()
        known = one_luck.diagonal() > 0
        weight += np.outer(known, known) * weights.sum()
    spread, luck = excess / (weight + _TINY), luck / (weight + _TINY)
    spread = CORRELATION_KEPT * spread + (1 - CORRELATION_KEPT) * np.diag(abs(spread.diagonal()))
    return _without_negative_variance(spread, np.sqrt(luck.diagonal()) + _TINY)


def _without_negative_variance(spread: Floats, units: Floats) -> Floats:
    scale = np.outer(units, units)
    variances, directions = np.linalg.eigh(spread / scale)
    return (directions * np.maximum(variances, 0)) @ directions.T * scale
