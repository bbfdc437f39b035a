import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.baseball import OUTCOMES
from engine.stats.log5 import IS_OUT, LEAST_OUT_CHANCE, log5, normalised, with_outs_possible

rates = st.lists(st.floats(0.001, 1), min_size=OUTCOMES, max_size=OUTCOMES).map(
    lambda weights: normalised(np.array(weights))
)
outcomes = st.integers(0, OUTCOMES - 1)


def matchup(hitter, pitcher, league):
    return log5(hitter / league, pitcher / league, league)


@given(rates, rates)
def test_an_average_pitcher_changes_nothing(hitter, league):
    assert matchup(hitter, league, league) == pytest.approx(hitter)


@given(rates, rates)
def test_an_average_hitter_takes_on_the_pitchers_rates(pitcher, league):
    assert matchup(league, pitcher, league) == pytest.approx(pitcher)


@given(rates, rates, rates)
def test_hitter_and_pitcher_count_alike(hitter, pitcher, league):
    assert matchup(hitter, pitcher, league) == pytest.approx(matchup(pitcher, hitter, league))


@given(rates, rates, rates, outcomes, outcomes)
def test_the_odds_of_any_two_outcomes_multiply(hitter, pitcher, league, one, other):
    def odds(chances):
        return chances[one] / chances[other]

    expected = odds(hitter) * odds(pitcher) / odds(league)
    assert odds(matchup(hitter, pitcher, league)) == pytest.approx(expected)


@given(outcomes, outcomes, rates)
def test_players_of_one_outcome_still_give_chances_and_outs(hit, allowed, league):
    hitter, pitcher = np.eye(OUTCOMES)[[hit, allowed]]
    chances = with_outs_possible(matchup(hitter, pitcher, league), league)
    assert chances.sum() == pytest.approx(1)
    assert chances[IS_OUT].sum() > LEAST_OUT_CHANCE - 1e-9
