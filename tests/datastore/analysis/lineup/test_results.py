from dataclasses import astuple, replace

import pytest

from datastore.analysis.lineup.results import exact_results, simulated_results
from datastore.clubs.lineups import Order
from datastore.effects.catalogue import effects_off
from datastore.seasons.counts import counts_of
from datastore.seasons.people import people_of
from datastore.simulation.opposition import Opposition
from engine.baseball import Event
from engine.scenario import Hitter, Plan
from tests.support.matchup import matchup


def test_mlbs_spots_score_as_the_base_model_should(bundled):
    runs = exact_results(bundled, matchup(bundled, effects_off=effects_off("none"))).line.runs
    assert runs == pytest.approx(4.37, abs=0.02)


@pytest.mark.parametrize("season", range(2022, 2026))
def test_with_the_situation_mlbs_spots_come_near_the_actual_runs(bundled, season):
    scenario = matchup(bundled, season=season, effects_off=effects_off("situation"))
    results = exact_results(bundled, scenario)
    assert results.line.runs == pytest.approx(results.mlb_actual.runs, rel=0.008)
    assert astuple(results.line) == pytest.approx(astuple(results.mlb_actual), rel=0.01)


@pytest.mark.parametrize("plan", Plan)
async def test_exact_agrees_with_simulated_under_every_plan(bundled, plan):
    games = 200_000 if plan == Plan.HOOK else 1_000_000
    scenario = matchup(bundled, "NYY", "Skubal", plan, games=games)
    exact, simulated = exact_results(bundled, scenario), await simulated_results(bundled, scenario)
    allowed = 0.06 if plan == Plan.HOOK else 3 * simulated.runs_se
    assert simulated.batting.line.runs == pytest.approx(exact.line.runs, abs=allowed)
    assert astuple(simulated.batting.line) == pytest.approx(astuple(exact.line), rel=0.02)
    assert exact.approximate == (plan == Plan.HOOK) == (simulated.starts is not None)


def test_the_hooks_exits_hold_still_while_the_order_is_edited(bundled):
    scenario = matchup(bundled, "NYY", "Skubal", Plan.HOOK)
    against, lineup = Opposition.of(bundled, scenario), scenario.offense.lineup
    edited = (*lineup[:0:-1], replace(lineup[0], power=1, locked=True))
    assert against.changes(edited) == against.changes(lineup)
    assert against.changes(lineup[2:3] * 9).mean < against.changes(lineup).mean


def test_a_teams_spots_are_its_own_line_among_the_teams(bundled):
    results = exact_results(bundled, matchup(bundled, "COL", "Skubal", Plan.OPENER, Order.SPOTS))
    teams = results.teams_same_pitching
    assert astuple(results.line) == pytest.approx(astuple(teams["COL"]))
    for stat, most_first in (("runs", True), ("strikeouts", False)):
        table = sorted(teams, key=lambda team: getattr(teams[team], stat), reverse=most_first)
        assert results.ranks_same_pitching[stat] == table.index("COL") + 1


def test_the_pitchers_effect_is_the_gap_to_average_pitching(bundled):
    average, ace = (exact_results(bundled, matchup(bundled, "NYY", p)) for p in ("MLB", "Skubal"))
    assert average.pitcher_effect == 0
    assert ace.pitcher_effect == pytest.approx(ace.line.runs - average.line.runs)
    assert ace.pitcher_effect < -1
    assert ace.mlb_distribution[0] > 2 * average.mlb_distribution[0]


def test_with_no_prior_a_hitters_line_is_his_real_one(bundled):
    scenario = matchup(bundled, "NYY", prior_pa=0, effects_off=effects_off("none"))
    judge = exact_results(bundled, scenario).hitters[2]
    assert (judge.avg, judge.slg) == pytest.approx((0.331, 0.688), abs=0.005)
    assert judge.woba_on_contact > judge.woba
    against_lefties = exact_results(bundled, matchup(bundled, "NYY", "LHP")).hitters[2]
    assert (judge.thin, against_lefties.thin) == (False, True)


@pytest.mark.parametrize("plan", [Plan.NINE, Plan.HOOK])
async def test_nine_hitters_who_never_made_an_out_get_an_answer(bundled, plan):
    season, perfect = next(
        (year, player)
        for year in bundled.years()
        for player, person in people_of(bundled.season(year)).items()
        if person.hits and person.plate_appearances == 1
        if counts_of(bundled.season(year), "hitter")[player][..., Event.SINGLE].any()
    )
    scenario = matchup(bundled, plan=plan, season=season, prior_pa=0, games=300)
    scenario = scenario.with_offense(scenario.offense.with_lineup((Hitter(perfect),) * 9))
    exact, simulated = exact_results(bundled, scenario), await simulated_results(bundled, scenario)
    assert exact.line.runs > 100
    assert simulated.batting.line.runs == pytest.approx(exact.line.runs, abs=4 * simulated.runs_se)
