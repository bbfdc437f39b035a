import pytest

from scripts.check_pitches import beside_statcast, prepared_games, simulated
from tests.support.retrosheet import real_log

WIDEST_GAPS = {
    "velocity": 0.3,
    "zone %": 2,
    "swing %": 2,
    "whiff % of swings": 2,
    "whiff % by quality": 2,
    "pitches per PA": 0.05,
    "exit velocity": 1,
    "exit velocity, SD": 1,
    "launch angle": 1.5,
    "launch angle, SD": 1.5,
    "their correlation": 0.1,
    "field %": 2,
}


@pytest.fixture(scope="module")
def gaps(bundled, shared_data):
    pitches, balls = simulated(prepared_games(bundled, 2024, every=4), times=8)
    return beside_statcast(real_log(2024, tracked=True), pitches, balls)["gap"]


@pytest.mark.parametrize("measure", WIDEST_GAPS)
def test_a_season_of_pitches_looks_like_the_real_one(gaps, measure):
    # A quarter of a season has too few of these to judge by; the script plays all of it.
    common = gaps[measure][~gaps[measure].index.str.contains("rare|3-0")]
    assert common.abs().max() < WIDEST_GAPS[measure], common
