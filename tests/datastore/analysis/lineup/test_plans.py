from dataclasses import replace

import pytest

from datastore.clubs.directory import Directory
from datastore.simulation.opposition import Opposition
from engine.scenario import Pitcher, Plan, Reliever
from tests.support.matchup import matchup, with_pitching


def staff(library, scenario):
    return [(stint.name, stint.until) for stint in Opposition.of(library, scenario).stints]


@pytest.mark.parametrize(
    ("plan", "expected"),
    [
        (Plan.NINE, [("Tarik Skubal", 27)]),
        (Plan.AVERAGE, [("Tarik Skubal", 19), ("Tigers bullpen", 27)]),
        (Plan.AVERAGE_MLB, [("Tarik Skubal", 19), ("MLB bullpen", 27)]),
        (Plan.BULLPEN_DAY, [("Tarik Skubal", 3), ("Tigers bullpen", 27)]),
        (Plan.OPENER, [("Tarik Skubal", 3), ("MLB bulk relief", 16), ("Tigers bullpen", 27)]),
    ],
)
def test_each_plan_says_who_pitches_until_which_out(bundled, plan, expected):
    assert staff(bundled, matchup(bundled, pitcher="Skubal", plan=plan)) == expected


def test_an_average_lefty_has_mlbs_bullpen_and_a_lefty_starters_length(bundled):
    (_, outs), (bullpen, _) = staff(bundled, matchup(bundled, pitcher="LHP", plan=Plan.AVERAGE))
    assert (outs in (15, 16), bullpen) == (True, "MLB bullpen")


def test_a_closer_who_starts_goes_his_usual_inning(bundled):
    assert staff(bundled, matchup(bundled, pitcher="Josh Hader", plan=Plan.AVERAGE))[0][1] == 3


def test_a_starter_from_another_season_brings_that_seasons_bullpen(bundled):
    scenario = matchup(bundled, pitcher="Gerrit Cole@2023", plan=Plan.AVERAGE)
    assert Opposition.of(bundled, scenario).stints[1].arms == (Pitcher("NYY:bullpen", 2023),)


def test_any_follower_and_any_teams_bullpen_can_follow(bundled):
    scenario = matchup(bundled, pitcher="Skubal", plan=Plan.OPENER)
    follower = Directory.of(bundled, scenario.settings).pitcher("Logan Webb")
    names = [
        name for name, _ in staff(bundled, with_pitching(scenario, follower=follower, bullpen="SD"))
    ]
    assert names == ["Tarik Skubal", "Logan Webb", "Padres bullpen"]


def test_a_bullpen_built_by_hand_mixes_its_available_arms_as_they_pitched(bundled):
    scenario = matchup(bundled, "NYY", "Skubal", Plan.AVERAGE)
    directory = Directory.of(bundled, scenario.settings)
    arms = [Reliever(directory.pitcher(name).id) for name in ("Josh Hader", "Tyler Rogers")]
    resting = replace(arms[0], id=directory.pitcher("Mason Miller").id, available=False)
    against = Opposition.of(bundled, with_pitching(scenario, relievers=(*arms, resting)))
    lineup, faced = scenario.offense.lineup, [directory.person(arm).batters_faced for arm in arms]
    mixed = faced @ against.matchups.chances(lineup, arms) / sum(faced)
    assert against.chances(lineup)[1] == pytest.approx(mixed, rel=0.02)
