import numpy as np
import pytest

from engine.stats.talent import Sample, estimate_talent, talent_spread

SPREAD = np.array([[0.04, 0.03], [0.03, 0.04]])
NOISE = np.array([[4.0, 0.5], [0.5, 1.0]])


def season(talent, rng, noise=NOISE):
    sizes = rng.integers(20, 600, len(talent)).astype(float)
    errors = rng.multivariate_normal([0, 0], NOISE, len(talent)) / np.sqrt(sizes)[:, None]
    return Sample(sizes, (talent + errors) * (noise.diagonal() > 0), noise)


def test_one_rate_is_shrunk_by_its_noise_over_its_spread():
    sample = Sample(np.array([0.0, 100, 300]), np.full((3, 1), 0.5), np.array([[4.0]]))
    talent = estimate_talent([sample], np.ones(1), np.array([[0.04]]))
    assert talent[:, 0] == pytest.approx([0, 0.25, 0.375])


def test_a_season_at_half_weight_counts_as_half_its_size():
    rates, noise = np.array([[0.2, -0.1]]), NOISE
    halved = estimate_talent([Sample(np.array([400.0]), rates, noise)], np.array([0.5]), SPREAD)
    smaller = estimate_talent([Sample(np.array([200.0]), rates, noise)], np.ones(1), SPREAD)
    assert halved == pytest.approx(smaller)


def test_a_rate_that_was_never_measured_is_inferred_from_its_companion():
    sample = Sample(np.array([1e9]), np.array([[0, 0.2]]), np.diag([0, 1.0]))
    assert estimate_talent([sample], np.ones(1), SPREAD)[0] == pytest.approx([0.15, 0.2], abs=1e-6)


def test_the_spread_of_talent_is_recovered_though_one_season_lacks_a_rate():
    rng = np.random.default_rng(1)
    talent = rng.multivariate_normal([0, 0], SPREAD, 5000)
    samples = [season(talent, rng), season(talent, rng, np.diag([4.0, 0]))]
    assert talent_spread(samples) == pytest.approx(SPREAD, abs=0.003)
