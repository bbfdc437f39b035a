from dataclasses import replace

import pytest

from datastore.simulation.prepared_game import prepare
from engine import pools
from engine.baseball import AWAY, HOME
from engine.scenario import Hitter, Settings
from tests.support.scenarios import game_between


def game(library, away, home, year=2021, **settings):
    return game_between(library.season(year), away, home, Settings(year, **settings))


def pitchers_bat(library, scenario):
    return [squad.pitchers_slot >= 0 for squad in prepare(library, scenario).squads]


def edited(scenario):
    away, home = (side.with_lineup(side.lineup) for side in scenario.sides)
    return replace(scenario, away=away, home=home)


@pytest.mark.parametrize(("away", "home", "bat"), [("NYY", "NYM", True), ("NYM", "NYY", False)])
def test_the_home_leagues_rule_binds_both_teams(bundled, away, home, bat):
    assert pitchers_bat(bundled, game(bundled, away, home)) == [bat, bat]
    assert pitchers_bat(bundled, game(bundled, home, away).with_sides_swapped()) == [bat, bat]


def test_a_chosen_rule_holds_in_any_season_and_park(bundled):
    modern, old = edited(game(bundled, "NYY", "NYM", 2025)), edited(game(bundled, "NYY", "NYM"))
    assert pitchers_bat(bundled, modern.with_settings(designated_hitter=False)) == [True, True]
    assert pitchers_bat(bundled, old.with_settings(designated_hitter=True)) == [False, False]


def test_the_dh_of_an_edited_lineup_sits_and_the_user_is_told(bundled):
    scenario = edited(game(bundled, "NYM", "NYY").with_sides_swapped())
    prepared = prepare(bundled, scenario)
    designated = next(hitter for hitter in scenario.away.lineup if hitter.position == "DH")
    squad = prepared.squads[AWAY]
    assert (squad.hitters[8].id, squad.hitters[9]) == (squad.pitchers[0].id, designated)
    assert f"Yankees pitcher bats in place of {squad.hitter_names[9]}." in " ".join(
        prepared.notices()
    )


def test_a_club_that_has_a_dh_may_go_without(bundled):
    scenario = game(bundled, "NYY", "BOS", 2025)
    slot = [hitter.position for hitter in scenario.home.lineup].index("DH")
    home = scenario.home.with_hitter(slot, Hitter(pools.PITCHERS, position="P"))
    assert pitchers_bat(bundled, scenario.with_side(HOME, home)) == [False, True]


def test_every_pitcher_bats_under_his_own_name(bundled):
    for squad in prepare(bundled, game(bundled, "ATL", "PHI")).squads:
        assert tuple(squad.hitter_names[index] for index in squad.bats_as) == squad.pitcher_names


def test_a_starter_listed_as_a_pinch_hitter_has_no_post(bundled):
    scenario = game(bundled, "NYY", "BOS", 2025)
    home = scenario.home.with_hitter(0, replace(scenario.home.lineup[0], position="PH"))
    assert prepare(bundled, scenario.with_side(HOME, home)).game().defense.slots[0].post == 0
