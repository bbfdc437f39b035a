import json

import pytest

from datastore.scenarios.leagues import league_names
from tests.support.app import running

TO_SERIES, TO_LEAGUE = ["]"] * 3, ["["]


@pytest.fixture(autouse=True)
def quick_odds(monkeypatch):
    monkeypatch.setattr("datastore.analysis.watch.odds.GAMES", 20)


async def test_odds_are_played_from_a_day_and_exported(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with running() as app:
        await app.press("S")
        assert "15 games from 2025-09-28" in app.text and "the model has seen" in app.text
        await app.press("G", *"13-45", "enter")
        assert "no day '13-45'" in app.text
        await app.press(*["backspace"] * 5, *"09-27", "enter")
        assert "30 games from 2025-09-27" in app.text
        assert "Title %" in app.text and "Yankees" in app.text and "Dodgers" not in app.text
        await app.press("end")
        assert "Dodgers" in app.text
        await app.choose("e", "json")
        await app.press("enter")
    (exported,) = tmp_path.glob("*.json")
    assert len(json.loads(exported.read_text())["tables"]["standings"]["rows"]) == 30


async def test_the_bracket_is_edited_by_keys():
    async with running(tab="season") as app:
        await app.press("]", "]")
        assert "AL4 NYY" in app.text and "seeded by results" in app.text
        assert "t another club" in app.text
        await app.press("j", "j", "enter")
        assert "AL4 NYY ───┬─ BOS ─" in app.text
        await app.press("k", "enter")
        assert "can't both win" in app.text
        await app.choose("t", "astros")
        assert "AL4 HOU" in app.text
        await app.press("0")
        assert "AL4 NYY" in app.text


async def test_a_series_is_priced_edited_and_watched_game_by_game():
    async with running(tab="season") as app:
        own = app.scenario.with_settings(games=80)
        app.app.store.edit(own)
        await app.press(*TO_SERIES)
        await app.press("v")
        assert "best of 5" in app.text
        await app.resize(140, 40)
        assert "Game 1: fair odds" in app.text
        await app.resize(80, 24)
        await app.press("p", "enter")
        await app.press(*"skenes", "enter")
        await app.press("w")
        assert app.app.tab_name == "watch" and app.scenario.settings.postseason
        assert app.scenario.home.pitching.starter.id == "694973"
        await app.press("z")
        await app.press("8")
        assert "leads 1–0" in app.text and app.scenario == own
        await app.choose("#", "3-0")
        assert "won the series 3–0" in app.text


@pytest.mark.parametrize("guest", [False, True])
async def test_a_league_is_started_played_managed_and_deleted(guest):
    async with running(tab="season", guest=guest) as app:
        await app.press(*TO_LEAGUE)
        await app.press("a", "enter")
        await app.press(*"cubs", "enter")
        assert "opening day" in app.text and league_names() == ["My 2025"] * (not guest)
        await app.press(".")
        assert "1 of 2,430 games" in app.text
        await app.resize(140, 40)
        assert "Cubs ★" in app.text and "Hitters by HR" in app.text
        await app.resize(80, 24)
        await app.press("T")
        assert (app.app.tab_name, app.scenario.offense.team) == ("lineup", "CHC")
        await app.press("J")
        second = app.scenario.offense.lineup[1].id
        await app.press("8")
        await app.press("w")
        assert app.scenario.offense.lineup[1].id == second
        await app.press("z")
        await app.press("8")
        assert "2 of 2,430 games" in app.text
        await app.press("v")
        await app.press("enter")
        assert "LAD at CHC, 2025-03-19" in app.text
        await app.press("escape", "v")
        assert "Real HR" in app.text
        await app.press("D")
        assert "with its 2 games" in app.text
        await app.press("enter")
        assert "starts a league" in app.text and not league_names()
