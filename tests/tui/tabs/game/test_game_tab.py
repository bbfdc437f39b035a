import asyncio
from dataclasses import replace

import pytest

from datastore.analysis.game.results import game_results
from engine.baseball import HOME
from engine.game.stats import Pit
from engine.scenario import Settings
from tests.support.app import running
from tests.support.scenarios import game_between
from tests.support.services import listing, services  # noqa: F401

VIEWS = ("Odds", "Scores", "Teams", "Batting", "Pitching", "Matchups", "Games", "Effects")


@pytest.fixture
def scenario(bundled):
    return game_between(bundled.season(2025), "PIT", "DET", Settings(2025, games=500))


def turns_to(view):
    return ["]"] * VIEWS.index(view)


async def test_it_shows_the_odds_that_the_command_line_gives_and_follows_edits(bundled, scenario):
    async with running(scenario, "game") as app:
        for _ in range(2):
            results = await game_results(bundled, app.scenario)
            assert f"{results.win(HOME):.1%}  ±" in app.text
            await app.press("X")
        assert "Pirates Skenes (R)" in app.text and "at Comerica Park" in app.text


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
async def test_every_view_has_its_results(scenario, size):
    wanted = (
        "Fair odds",
        "likeliest",
        "H at least",
        "RBI",
        "Paul Skenes",
        "wOBA",
        "Top 1",
        "Total runs",
    )
    async with running(scenario, "game", size=size) as app:
        for text in wanted:
            assert text in app.text
            await app.press("]")


async def test_enter_on_a_pitcher_gives_his_chance_of_at_least_so_many(bundled, scenario):
    strikeouts = (await game_results(bundled, scenario)).pitching_shares(0, 0)[Pit.STRIKEOUTS]
    async with running(scenario, "game") as app:
        await app.press(*turns_to("Pitching"))
        await app.press("enter")
        assert "Paul Skenes, per game" in app.text and "K at least" in app.text
        assert f"{100 * strikeouts[7:].sum():.1f}" in app.text


async def test_any_game_opens_by_its_number_with_box_score_and_chances(bundled, scenario):
    away, home = (await game_results(bundled, scenario)).prepared.game(411).finished().score
    async with running(scenario, "game") as app:
        await app.choose("#", "501")
        assert "give a number from 1 to 500" in app.text
        await app.press("escape")
        await app.choose("#", "412")
        assert f"▸#412 PIT {away}, DET {home}" in app.text
        await app.press("enter")
        assert "against Tarik Skubal" in app.text and "Home run" in app.text
        await app.press("escape", "v")
        assert "Box score" in app.text


async def test_picking_teams_and_a_starter_sets_lineups_by_hand(scenario):
    async with running(scenario, "game") as app:
        await app.choose("t", "yankees")
        await app.press(*"phillies", "enter")
        assert [side.team for side in app.scenario.sides] == ["NYY", "PHI"]
        assert app.scenario.home.origin == "likely lineup vs LHP"
        await app.choose("p", "gil")
        assert app.scenario.home.origin == "likely lineup vs RHP"


@pytest.mark.parametrize("typed", ["2025-07-04 nym", "mets july 4", "NYN202507040"])
async def test_a_real_game_loads_with_its_score(scenario, typed):
    async with running(scenario, "game") as app:
        await app.choose("g", typed)
        assert "Real score: NYY 5, NYM 6" in app.text


async def test_a_scheduled_game_loads_after_the_terms(scenario, services):  # noqa: F811
    async with running(scenario, "game") as app:
        services.list_games([])
        await app.choose("G", "2026-12-01")
        await app.press("enter")
        assert "off-season" in app.text
        services.list_games([listing(1, "S")])
        await app.choose("G", "2026-07-04")
        await app.press("enter")
        assert "has named no starter" in app.text
        assert "not posted" in app.scenario.away.origin


async def test_one_game_of_a_team_against_itself_draws_everywhere(scenario):
    mirror = replace(scenario, home=scenario.away).with_settings(games=1)
    async with running(mirror, "game") as app:
        for view in VIEWS[:-1]:
            assert f"▸{view}" in app.text and "in 1 game" in app.text
            await app.press("]", wait=view != "Games")


async def test_guests_are_not_offered_the_network(scenario):
    async with running(scenario, "game", guest=True) as app:
        await app.press("G")
        assert "Games of" not in app.text


async def test_a_borrowed_starter_is_relieved_by_his_new_team(scenario):
    async with running(scenario, "game") as app:
        await app.choose("p", "crochet")
        await app.press(*turns_to("Pitching"))
        assert "Garrett Crochet" in app.text and "Dennis Santana" in app.text


async def test_one_players_chances_are_copied_and_exported(scenario, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with running(scenario, "game") as app:
        await app.press(*turns_to("Pitching"))
        await app.press("enter")
        await app.press("y")
        copied = [line.split("\t") for line in app.app.clipboard.splitlines()[1:]]
        assert {row[0] for row in copied} == {"K"}
        await app.choose("e", "csv")
        await app.press("enter")
    rows = (tmp_path / "paul-skenes-PIT-DET-2025" / "paul-skenes.csv").read_text().splitlines()
    assert sum(row.startswith("K,") for row in rows) == len(copied) < len(rows) - 1


async def test_a_guest_cannot_export_a_players_chances(scenario):
    async with running(scenario, "game", guest=True) as app:
        await app.press(*turns_to("Pitching"))
        await app.press("enter")
        await app.press("e")
        assert "K at least" in app.text and "xport" not in app.text


@pytest.mark.parametrize(("view", "heading"), [("Pitching", "Pitcher"), ("Games", "Inning")])
async def test_the_table_in_view_is_the_first_offered_for_copying(scenario, view, heading):
    async with running(scenario, "game") as app:
        await app.press(*turns_to(view))
        await app.choose("y", "")
        assert app.app.clipboard.startswith(heading)


async def test_watching_offers_this_matchup_in_place_of_a_game_left_behind(scenario):
    async with running(scenario, "watch") as app:
        await app.press("i")
        await app.press("4")
        await app.press("X")
        await app.press("w")
        assert "Start another game" in app.text


async def test_no_old_figure_stays_in_a_frame_while_new_games_are_played(scenario, monkeypatch):
    async with running(scenario, "game") as app:
        assert "█ PIT" in app.text
        monkeypatch.setattr("tui.tabs.game.tab.game_results", lambda *_, **__: asyncio.Future())
        await app.press("n", wait=False)
        await app.until(lambda: "500 games" not in app.text)
        assert "█ PIT" not in app.text
