import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.baseball import COUNTS, Event
from engine.stats.count_chain import OPTIONS, PLAIN, RESULTS, ZONED, Result, walk_counts


def every_count(**chances):
    pitch = np.zeros(RESULTS)
    for name, chance in chances.items():
        pitch[Result[name]] = chance
    return np.tile(pitch, (COUNTS, 1))


def test_coin_flips_walk_as_often_as_four_heads_come_before_three_tails():
    outcomes = walk_counts(every_count(BALL=0.5, WHIFF=0.5))
    assert outcomes[[Event.WALK, Event.STRIKEOUT]] == pytest.approx([22 / 64, 42 / 64])


def test_nobody_strikes_out_on_a_foul():
    assert walk_counts(every_count(FOUL=0.9, IN_PLAY=0.1))[Event.SINGLE] == pytest.approx(1)


def test_fouls_are_strikes_until_there_are_two():
    outcomes = walk_counts(every_count(FOUL=0.5, WHIFF=0.25, IN_PLAY=0.25))
    assert outcomes[Event.STRIKEOUT] == pytest.approx(0.75**2 / 2)


@given(st.integers(0, 2**32), st.sampled_from([PLAIN, ZONED]))
def test_any_ratios_give_chances_that_add_up(seed, chain):
    rng = np.random.default_rng(seed)
    league, ratios = rng.uniform(0.1, 1, (COUNTS, len(OPTIONS))), rng.lognormal(size=len(OPTIONS))
    assert chain.pitch_chances(league, ratios).sum(axis=(1, 2)) == pytest.approx(1)
    assert chain.outcomes(league, ratios).sum() == pytest.approx(1)
