"""Telling talent from sampling noise in many correlated rates at once.

A player's rates over n plate appearances are y = θ + noise, as fractions above what was expected.
Noise has covariance N / n, where N is that of one plate appearance, and talent θ has covariance Σ
among players. Over samples s with weights w, the best linear estimate of θ is

    (I + Σ H)⁻¹ Σ g,   where   H = ∑ w n N⁺   and   g = ∑ w n N⁺ y.

For one rate alone this is y · n / (n + N / Σ): each rate gets its own shrinkage. Together, each
also speaks for the others, as whiffs do for strikeouts and pulled fly balls for home runs.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats

# In measuring Σ, a sample of this size counts half as much as an endless one.
TELLING_SAMPLE = 300
ROUNDS = 30
# The second stage can't grow a variance from nothing, so each starts with this share of noise's.
LEAST_SPREAD = 1 / 5000
# Measured correlations are partly noise themselves.
CORRELATION_KEPT = 0.95
# The outcomes add up to one, so N is singular; this tells its empty direction from the rest.
_SINGULAR = 1e-5
_TINY = 1e-9


class Sample(NamedTuple):
    """One season of many players. A rate that it lacks has zeros in `rates` and `noise`."""

    sizes: Floats  # [player]: n
    rates: Floats  # [player, rate]: y
    noise: Floats  # [rate, rate]: N


def estimate_talent(samples: Sequence[Sample], weights: Floats, spread: Floats) -> Floats:
    """[player, rate]: θ, from samples of the same players. `spread` is Σ."""
    whitenings = (_whitening(sample.noise) for sample in samples)
    gains = np.stack([spread @ whitening @ whitening.T for whitening in whitenings])
    sizes = np.stack([each.sizes for each in samples], axis=1) * weights
    pull = sum(
        size[:, None] * sample.rates @ gain.T
        for size, sample, gain in zip(sizes.T, samples, gains, strict=True)
    )
    resistance = np.eye(len(spread)) + np.tensordot(sizes, gains, 1)
    return np.linalg.solve(resistance, np.expand_dims(pull, -1))[..., 0]


def talent_uncertainty(samples: Sequence[Sample], weights: Floats, spread: Floats) -> Floats:
    """[player, rate, rate]: the covariance of θ about its estimate, (I + Σ H)⁻¹ Σ."""
    whitenings = [_whitening(sample.noise) for sample in samples]
    sizes = np.stack([each.sizes for each in samples], axis=1) * weights
    information = np.tensordot(sizes, [each @ each.T for each in whitenings], 1)
    return np.linalg.solve(np.eye(len(spread)) + spread @ information, spread[None])


def talent_spread(samples: Sequence[Sample]) -> Floats:
    """Estimate Σ by the method of moments and then by expectation–maximisation.

    Moments take each pair of rates from the seasons that have both, and the pairs need not agree
    with each other; the second stage reconciles them.
    """
    spread = _moments(samples)
    whitened = [(sample, _whitening(sample.noise)) for sample in samples]
    weight = sum(_weights(sample).sum() for sample in samples) + _TINY
    for _ in range(ROUNDS):
        spread += sum(_surprise(spread, *each) for each in whitened) / weight
    return spread


def _weights(sample: Sample) -> Floats:
    return sample.sizes / (sample.sizes + TELLING_SAMPLE)


def _whitening(noise: Floats) -> Floats:
    """W, with WWᵀ = N⁺: the rates times W have independent noise of variance 1."""
    variances, directions = np.linalg.eigh(noise)
    kept = variances > _SINGULAR * variances[-1]
    return directions[:, kept] / np.sqrt(variances[kept])


def _surprise(spread: Floats, sample: Sample, whitening: Floats) -> Floats:
    """The sum over players of E[θθᵀ | y] − Σ, worked where Σ and N are both diagonal."""
    variances, directions = np.linalg.eigh(whitening.T @ spread @ whitening)
    basis, sizes, weights = whitening @ directions, sample.sizes[:, None], _weights(sample)
    precision = sizes / (sizes * variances + 1)
    scores = sample.rates @ basis * precision
    excess = (scores.T * weights) @ scores - np.diag(weights @ precision)
    return spread @ basis @ excess @ basis.T @ spread


def _moments(samples: Sequence[Sample]) -> Floats:
    excess, noise, weight = np.zeros((3, *samples[0].noise.shape))
    for sample in samples:
        sizes, rates, one_noise = sample
        weights = _weights(sample) ** 2
        excess += (rates.T * weights) @ rates - one_noise * (weights @ (1 / (sizes + _TINY)))
        noise += one_noise * weights.sum()
        known = one_noise.diagonal() > 0
        weight += np.outer(known, known) * weights.sum()
    spread, noise = excess / (weight + _TINY), noise / (weight + _TINY)
    spread = CORRELATION_KEPT * spread + (1 - CORRELATION_KEPT) * np.diag(abs(spread.diagonal()))
    units = np.sqrt(np.outer(noise.diagonal(), noise.diagonal()))
    variances, directions = np.linalg.eigh(spread / (units + _TINY))
    return (directions * (np.maximum(variances, 0) + LEAST_SPREAD)) @ directions.T * units
