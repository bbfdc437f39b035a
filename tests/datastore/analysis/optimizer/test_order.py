from dataclasses import replace

import numpy as np
import pytest

from datastore.analysis.optimizer.check import check_orders
from datastore.analysis.optimizer.order import OrderProblem, best_order
from datastore.analysis.optimizer.reasons import reasons
from datastore.analysis.optimizer.ties import _directions
from datastore.clubs.changes import with_clones
from datastore.reports.optimizer import gain_in_words, tie_in_words
from datastore.seasons.counts import league_rates
from engine.lineup.exact import solve
from engine.lineup.stats import StatLine
from engine.scenario import Hitter
from engine.stats.log5 import OVERALL, normalised
from tests.support.matchup import matchup


@pytest.fixture
def scenario(bundled):
    return matchup(bundled, "NYY", model="projected")


def moved(one, other):
    return sum(his != theirs for his, theirs in zip(one.lineup, other.lineup, strict=True))


async def test_the_nearest_tie_is_within_its_noise_and_moves_fewer_hitters(bundled, scenario):
    lineup = scenario.offense.lineup
    scenario = scenario.with_offense(scenario.offense.with_lineup(lineup[::-1]))
    results = await best_order(bundled, scenario)
    nearest = results.nearest
    assert nearest.moved == moved(nearest.choice.side, scenario.offense)
    assert 0 < nearest.moved < moved(results.best.side, scenario.offense)
    assert 0 < results.best.runs - nearest.choice.runs <= nearest.noise
    assert f"moves only {nearest.moved} hitters" in tie_in_words(results)


async def test_the_noise_is_what_drawing_the_hitters_rates_gives(bundled, scenario):
    results, problem = await best_order(bundled, scenario), OrderProblem(bundled, scenario)
    matchups, lineup = problem.against.matchups, scenario.offense.lineup
    directions = np.stack([_directions(matchups, hitter) for hitter in lineup])
    orders = [
        [lineup.index(hitter) for hitter in each.side.lineup]
        for each in (results.best, results.nearest.choice)
    ]
    gaps = []
    for draw in np.random.default_rng(0).normal(size=(150, *directions.shape[:2])):
        errors = np.einsum("hd,hdo->ho", draw, directions) * league_rates(matchups.season)[OVERALL]
        chances = normalised((problem.solver.chances + errors).clip(0))
        best, near = (solve(matchups.league, chances[:, each]).line.runs for each in orders)
        gaps.append(best - near)
    assert 2 * np.std(gaps) == pytest.approx(results.nearest.noise, rel=0.2)  # 150 draws: ±6%
    # A regular's projected wOBA is known to within about twenty points.
    spread = directions * league_rates(matchups.season)[OVERALL] @ matchups.league.woba_weights
    assert all(0.01 < each < 0.035 for each in np.linalg.norm(spread, axis=1))


async def test_nine_of_one_man_need_no_move_and_no_reason(bundled, scenario):
    results = await best_order(bundled, scenario.with_offense(with_clones(scenario.offense, 1)))
    assert results.nearest.moved == 0
    assert {each.reason for each in results.placed} == {"All nine hit alike"}


async def test_a_seasons_gain_says_when_it_assumes_one_pitcher(bundled, scenario):
    assert "every game" not in gain_in_words((await best_order(bundled, scenario)).best.gain)
    results = await best_order(bundled, matchup(bundled, "NYY", "Skubal"))
    assert "if Skubal started every game" in gain_in_words(results.best.gain)


def test_a_reason_names_what_the_hitter_does_best():
    rates = [(0.40, 0.40), (0.41, 0.60), (0.35, 0.37), (0.31, 0.55)]
    rates += [(0.31 - slot / 100, 0.40 - slot / 100) for slot in range(5)]
    lines = [StatLine(*[0] * 5, 0.25, obp, slg, (2 * obp + slg) / 3) for obp, slg in rates]
    hitters = [Hitter(name, locked=name == "F") for name in "ABCDEFGHI"]
    found = reasons(hitters, "ABCDEFGHI", lines)
    assert found[:2] == [
        "2nd-best OBP, so he bats most often",
        "Best bat: many turns, and men on",
    ]
    assert found[2:4] == ["3rd-best OBP, to get on for D", "2nd-best power, to drive in B"]
    assert (found[5], found[8]) == ("Locked in this slot", "Weakest bat, so he bats less often")


async def test_full_games_find_the_gain_over_the_worst_order_from_either_side(bundled, scenario):
    worst = (await best_order(bundled, scenario)).worst.side
    scenario = scenario.with_offense(worst).with_sides_swapped()
    results = await best_order(bundled, scenario)
    check = await check_orders(bundled, scenario, replace(results, top=results.top[:1]), 40_000)
    best = check.orders[0]
    assert best.gain.runs > 3 * best.gain.error
    assert best.gain.runs == pytest.approx(results.best.gain.runs, abs=4 * best.gain.error)
    assert (check.of(results.current).gain.runs, check.upset) == (0, None)
