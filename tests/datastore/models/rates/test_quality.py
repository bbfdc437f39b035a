import numpy as np
import pytest

from datastore.analysis.pitching.lines import qualities
from datastore.files.folders import BUNDLED
from datastore.models.rates.catalogue import BUILT_IN
from datastore.models.rates.quality import talent_of
from datastore.seasons.library import Library
from datastore.simulation.matchups import Matchups
from engine import pools
from engine.scenario import MAX_STEPS, Hitter, Pitcher, Settings

LIBRARY = Library(BUNDLED)


@pytest.mark.parametrize("model", BUILT_IN)
@pytest.mark.parametrize("hand", [pools.AVERAGE_RHP, pools.AVERAGE_LHP])
@pytest.mark.parametrize("year", [2024, 2025])
def test_a_step_is_one_deviation_of_woba_under_every_model(model, hand, year):
    matchups = Matchups.of(LIBRARY, Settings(year, model))
    scrub, average, ace = qualities(matchups, [Pitcher(hand, quality=each) for each in (-2, 0, 2)])
    assert ace.deviations - average.deviations == pytest.approx(2, abs=0.1)
    assert scrub.deviations - average.deviations == pytest.approx(-2, abs=0.1)
    assert ace.strikeout_rate > average.strikeout_rate > scrub.strikeout_rate
    assert ace.home_run_rate < average.home_run_rate < scrub.home_run_rate


@pytest.mark.parametrize("model", BUILT_IN)
def test_the_far_ends_still_give_chances(model):
    ends = [Pitcher(pools.AVERAGE_RHP, quality=each) for each in (-MAX_STEPS, MAX_STEPS)]
    chances = Matchups.of(LIBRARY, Settings(2025, model)).chances([Hitter(pools.AVERAGE)], ends)
    assert np.all(chances > 0)
    assert chances.sum(axis=-1) == pytest.approx(1)


@pytest.mark.parametrize("year", LIBRARY.years())
def test_talent_spreads_less_than_results_and_a_step_only_moves_chances_about(year):
    talent = talent_of(LIBRARY.season(year))
    assert 0.012 < talent.deviation < 0.03
    assert 2 <= talent.reach <= 3.5
    assert talent.step.sum() == pytest.approx(0, abs=1e-6)
