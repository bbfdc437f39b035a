import re

import pytest

from datastore.clubs.club import Club
from datastore.files.folders import BUNDLED
from datastore.seasons.library import Library
from engine.scenario import Pitcher, Plan, Role, Scenario, Settings
from tests.support.app import running

SKUBAL = "669373"


def pitching_tab(plan=Plan.AVERAGE, size=(80, 24)):
    season = Library(BUNDLED).season(2025)
    tigers = Club(season, "DET").side().with_pitching(starter=Pitcher(SKUBAL), plan=plan)
    scenario = Scenario(Club(season, "NYY").side(), tigers, Settings(2025, "observed", games=1000))
    return running(scenario, "pitching", size=size)


def staff(app):
    return app.scenario.defense.pitching


def figure(app, words):
    return float(re.search(rf"([-+][\d.]+) {words}", app.text)[1])


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
async def test_it_shows_the_plan_the_staff_and_his_starts(size):
    async with pitching_tab(size=size) as app:
        for text in ("█ Skubal 6.1", "░ DET pen 2.2", "Scrub", "Will Vest", "This plan", "Hook"):
            assert text in app.text
        assert re.search(r"Real +18.9 +92", app.text)
        assert figure(app, "starter vs average") < 0
        assert ("Runs under each plan" in app.text) == (size[0] > 80)
        await app.press("v")
        assert "Starts by pitches" in app.text


async def test_the_search_shows_hand_role_team_and_quality():
    async with pitching_tab() as app:
        await app.press("p")
        assert "▸MLB-average RHP" in app.text
        await app.type("hader")
        assert re.search(r"Josh Hader +L +closer +HOU .* \+\d\.\d SD", app.text)
        await app.press("enter")
        assert "HOU pen" in app.text


async def test_the_slider_changes_his_runs_and_stops_at_its_end():
    async with pitching_tab() as app:
        await app.choose("p", "RHP")
        await app.press("plus")
        assert figure(app, "from the last edit") < 0
        await app.press(*["minus"] * 16)
        assert -3.5 <= staff(app).starter.quality <= -2
        assert figure(app, "starter vs average") > 0.5
        await app.press("0")
        assert staff(app).starter.quality == 0


async def test_the_hook_is_marked_as_approximate():
    async with pitching_tab() as app:
        await app.choose("P", "hook")
        assert "approximate" in app.text
        assert "Skubal ~" in app.text


async def test_a_follower_comes_from_the_teams_bulk_arms_and_makes_him_an_opener():
    async with pitching_tab() as app:
        await app.press("f")
        assert re.search(r"▸MLB bulk relief.*\n.*Flaherty", app.text)
        await app.press("down", "enter")
        assert staff(app).plan == Plan.OPENER
        assert "▒ Flaherty" in app.text


async def test_another_teams_bullpen_brings_a_plan_that_uses_it():
    async with pitching_tab(Plan.NINE) as app:
        await app.choose("b", "padres")
        assert (staff(app).bullpen, staff(app).plan) == ("SD", Plan.AVERAGE)
        assert "Mason Miller" in app.text


async def test_a_bullpen_can_be_built_from_nothing_and_taken_apart():
    async with pitching_tab() as app:
        await app.choose("b", "build")
        await app.press(*"hader", "enter")
        await app.choose("a", "clase@2024")
        assert [each.season for each in staff(app).relievers] == [None, 2024]
        assert "Your bullpen" in app.text
        await app.press("j", "D")
        assert "Hader" not in app.text
        await app.press("D")
        assert staff(app).relievers == ()
        assert "Will Vest" in app.text


async def test_role_and_availability_stay_with_the_reliever_under_the_cursor():
    async with pitching_tab() as app:
        await app.press("A")
        assert "move the cursor to a reliever" in app.text
        await app.press("j", "j", "j")
        await app.choose("r", "long")
        assert "long*" in app.text
        await app.press("A")
        edited = [each for each in staff(app).relievers if each.role or not each.available]
        assert [(each.role, each.available) for each in edited] == [(Role.LONG, False)]
        assert "✗ out" in app.text
        await app.press("u", "u")
        assert staff(app).relievers == ()


async def test_the_card_is_that_of_the_pitcher_under_the_cursor():
    async with pitching_tab() as app:
        await app.press("c")
        assert "Stamina" in app.text
        assert "Tarik Skubal" in app.text
