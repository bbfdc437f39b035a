import pytest

from tests.support.app import running
from tests.support.pitches import yankees_at_boston


@pytest.fixture
def scenario(bundled, monkeypatch):
    monkeypatch.setattr("datastore.analysis.watch.odds.GAMES", 50)
    return yankees_at_boston(bundled, games=100)


async def test_a_typed_situation_is_played_refused_if_impossible_and_cleared(scenario):
    async with running(scenario, "game") as app:
        await app.press("E")
        assert "BOS used" in app.text and "estimate what you leave empty" in app.text
        await app.press(*"b9", "down", *"3-4", "enter")
        assert "would be over" in app.text and app.scenario.situation is None
        await app.press(*["backspace"] * 3, *"4-3", "down", "1", "down", *"13", "down", "down")
        await app.press(*"2-1", "enter")
        assert "Bottom 9, 4-3, 1 out, on 1,3, 2-1" in app.text and ") is 2-1 on " in app.text
        await app.press("w")
        assert "We join the game" in app.text and "B ●●○  S ●○  Out ●○" in app.text
        await app.press("1")
        assert "plays from the first pitch" in app.text
        await app.press("4")
        await app.press("E")
        await app.press("backspace", "backspace", "enter")
        assert app.scenario == scenario


async def test_watch_keeps_the_moment_as_the_scenario(scenario):
    async with running(scenario, "watch") as app:
        await app.press("i", "i", "i", ">")
        state = app.app.tab.broadcast.book.state
        await app.press("E")
        await app.press("enter")
        situation = app.scenario.situation
        assert (situation.inning, situation.side, situation.score) == (2, 1, state.score)
        await app.press("enter")  # gives up the game in progress
        start = app.app.tab.broadcast.record.start
        assert (start.state.batter, start.state.runners) == (state.batter, state.runners)
