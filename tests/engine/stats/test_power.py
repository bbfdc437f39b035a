import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.stats.power import Axis
from tests.support.league import AVERAGE, WOBA_WEIGHTS, random_chances

# Singles and ground balls for strikeouts and homers, at no cost in wOBA.
TRADE = np.array([0.04, 0, 0, -0.0205, 0, 0, 0.0089, -0.0284, 0, 0, 0])


def test_the_fit_finds_the_trade_and_ignores_plain_quality():
    luck = np.random.default_rng(1)
    better = np.array([-1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]) * 0.05
    places = luck.normal(size=2000).clip(-2, 3)
    rates = AVERAGE + np.outer(places, TRADE) + np.outer(luck.normal(size=2000), better)
    axis = Axis.fit(rates, np.ones(2000, bool), WOBA_WEIGHTS)
    assert axis.step == pytest.approx(TRADE, abs=0.002)
    assert axis.share == pytest.approx(1)
    assert axis.reach == pytest.approx(2, abs=0.21)


@given(seed=st.integers(0, 1000), power=st.floats(-10, 10))
def test_any_setting_leaves_real_chances_and_the_same_woba(seed, power):
    rates = random_chances(seed, spread=0.6)
    moved = rates * Axis(TRADE, 1, 2).factors(rates, power, WOBA_WEIGHTS)
    assert moved.min() > 0
    assert moved.sum() == pytest.approx(1)
    assert moved @ WOBA_WEIGHTS == pytest.approx(rates @ WOBA_WEIGHTS)
