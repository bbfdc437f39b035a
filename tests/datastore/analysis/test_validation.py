import json

import pytest

from datastore.analysis.validation.comparison import validate
from datastore.analysis.validation.figures import actual_figures
from engine.scenario import Settings

WITHIN = {"stolen_bases": 0.08, "unearned_runs": 0.15, "runs": 0.03}
WITHIN |= dict.fromkeys(("intentional_walks", "sacrifice_bunts", "pinch_hit_pa"), 0.25)


@pytest.mark.parametrize("year", [2024, 2025])
def test_actual_figures_are_the_true_ones(bundled, shared_data, year):
    facts = json.loads((shared_data / "facts" / f"{year}.json").read_text())
    actual = actual_figures(bundled.season(year), [])
    assert actual.share_of_games == pytest.approx(facts["share_of_games"], abs=1e-4)
    assert actual.per_team_game == pytest.approx(facts["per_team_game"], rel=2e-3, abs=1e-4)


async def test_sample_of_a_season_looks_like_the_real_one(bundled):
    found = await validate(bundled, Settings(2025, games=100), every=11)
    simulated, actual = found.simulated, found.actual
    for name, share in WITHIN.items():
        assert simulated.per_team_game[name] == pytest.approx(actual.per_team_game[name], rel=share)
    assert simulated.share_of_games == pytest.approx(actual.share_of_games, abs=0.025)
    assert simulated.per_team_game["pitchers"] == pytest.approx(
        actual.per_team_game["pitchers"], abs=0.25
    )
    assert simulated.scoreless_first == pytest.approx(actual.scoreless_first, abs=0.03)
    for side in ("away", "home"):  # a real inning's mean has a standard error of 0.02
        assert simulated.by_inning[side] == pytest.approx(actual.by_inning[side], abs=0.06)
    assert simulated.by_inning["home"][0] > simulated.by_inning["away"][0] + 0.06
    assert found.run_expectancy_error < 0.04
