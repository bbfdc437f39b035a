from dataclasses import replace

import pytest

from datastore.analysis.lineup.results import exact_results
from datastore.analysis.optimizer.order import best_order
from datastore.analysis.optimizer.power import best_settings, power_curve
from tests.support.matchup import matchup


def with_everyone(scenario, **changes):
    lineup = tuple(replace(hitter, **changes) for hitter in scenario.offense.lineup)
    return scenario.with_offense(scenario.offense.with_lineup(lineup))


@pytest.mark.parametrize("model", ["observed", "per-pitch", "projected"])
def test_power_trades_singles_for_strikeouts_and_homers_at_the_same_woba(bundled, model):
    scenario = matchup(bundled, "SD", model=model)
    lines = [
        exact_results(bundled, with_everyone(scenario, power=p)).hitters for p in (-2.5, 0, 2.5)
    ]
    for contact, own, power in zip(*lines, strict=True):
        assert contact.woba == pytest.approx(own.woba) == power.woba
        assert contact.strikeout_rate < own.strikeout_rate < power.strikeout_rate
        assert contact.walk_rate < power.walk_rate
        assert contact.avg > power.avg
        assert contact.slg - contact.avg < power.slg - power.avg


def test_the_curve_is_exact_from_end_to_end(bundled):
    scenario = matchup(bundled, "SD", "Skubal")
    curve = power_curve(bundled, scenario)
    assert (curve.settings[0], curve.settings[-1]) == (-curve.reach, curve.reach)
    at_the_end = exact_results(bundled, with_everyone(scenario, power=curve.reach))
    assert curve.runs[-1] == pytest.approx(at_the_end.line.runs)
    assert curve.runs[len(curve.runs) // 2] == curve.current_runs


async def test_settings_keep_their_average_and_locks_and_end_in_the_best_order(bundled):
    scenario = matchup(bundled, "SD", "Skubal")
    side = scenario.offense
    locked = replace(side.lineup[3], power=1.0, locked=True)
    side = side.with_hitter(3, locked).with_hitter(0, replace(side.lineup[0], power=0.25))
    scenario = scenario.with_offense(side)
    kept = await best_settings(bundled, scenario, keep_average=True)
    free = await best_settings(bundled, scenario, keep_average=False)
    assert sum(hitter.power for hitter in kept.side.lineup) == pytest.approx(1.25)
    assert kept.side.lineup[3] == free.side.lineup[3] == locked
    assert (await best_order(bundled, scenario)).best.runs < kept.runs < free.runs
    again = await best_order(bundled, scenario.with_offense(kept.side))
    assert (again.rank, again.current.runs) == (1, pytest.approx(kept.runs))
