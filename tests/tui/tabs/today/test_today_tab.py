from datetime import date

import pytest
import time_machine

from datastore.files.preferences import change_preferences, read_preferences
from datastore.pipeline.sync import polling
from datastore.pipeline.sync.terms import note_terms_shown
from tests.support.app import running
from tests.support.feeds import ScriptedFeed
from tests.support.live import LiveFeedServer
from tests.support.services import SCHEDULE, listing
from tui.tabs.today import tab as today


@pytest.fixture(autouse=True)
def quick_day(monkeypatch):
    monkeypatch.setattr(polling, "SHORTEST_WAIT", 0.02)
    monkeypatch.setattr("datastore.analysis.real.scoreboard.GAMES", 100)
    monkeypatch.setattr("datastore.analysis.real.grading.SCREENING", 300)
    monkeypatch.setattr("datastore.analysis.real.grading.GAMES", 600)
    with time_machine.travel("2026-04-01 20:00"):
        yield


@pytest.fixture
def server(services):
    """Boston leads 1-0 with a man on first, in a game that stands still until it is moved."""
    game = ScriptedFeed().hit("home_run", {0: 4}).hit("single", {0: 1}).strike_out(3)
    server = LiveFeedServer(services, game.feed(), stride=0)
    server.at = 2
    status = {"codedGameState": "D", "detailedState": "Postponed"}
    services.list_games([server.listing(), listing(2, away="TB", home="TOR", status=status)])
    return server


async def test_it_opens_on_the_last_stored_day_and_asks_nothing_of_mlb_unbidden(services):
    async with running(tab="today") as app:
        assert "September 28, 2025" in app.text and "This is the last day stored" in app.text
        assert "BAL at NYY" in app.text and "2–3" in app.text
        await app.press("v", "left")
        assert "September 27, 2025" in app.text and "Score " not in app.text
        await app.press("enter")
        assert "Download from MLB?" in app.text
        await app.press("escape")
        assert app.app.tab_name == "today"
    assert read_preferences().hide_scores and services.requests == []


async def test_a_game_is_followed_while_in_view_through_a_lost_connection(services, server):
    async with running(tab="today") as app:
        await app.press("d")
        await app.press("enter")
        assert "Top 1, 0 out" in app.text and "1–0" in app.text and "Postponed" in app.text
        await app.press("enter")
        await app.until("● live")
        server.at += 1
        await app.until("0-1: hit")
        await app.until(lambda: "Dugouts: NYY" in app.text)
        services.faults[server.path] = [503] * 1000
        await app.until("Stale: last heard")
        assert "homer" in app.text or "home run" in app.text
        server.at += 3
        services.faults.clear()
        await app.until(lambda: app.app.tab.real.book.state.outs == 1 and "Stale" not in app.text)
        await app.press("6")
        await app.pilot.pause(0.1)
        polls = server.polls
        await app.pilot.pause(0.3)
        assert server.polls == polls
        server.at = len(server.steps) - 1
        await app.press("5")
        await app.until("Final")


async def test_offline_it_shows_the_day_last_fetched_and_says_so(services, server, monkeypatch):
    note_terms_shown()
    async with running(tab="today"):
        pass
    services.faults[SCHEDULE] = [503] * 3
    monkeypatch.setattr(today, "REFRESH_SECONDS", 1)
    async with running(tab="today") as app:
        assert app.app.tab.day.date == date(2026, 4, 1) and "1–0" in app.text
        assert "Offline" in app.text
        await app.until(lambda: "Offline" not in app.text)


async def test_a_guest_follows_games_only_if_his_host_allows_it(services, server, home):
    async with running(tab="today", guest=True) as app:
        await app.press("d", "enter")
        assert "not stored here" in app.text and services.requests == []
    server.at = len(server.steps) - 1
    async with running(tab="today", guest=True, may_follow=True) as app:
        await app.press("enter")
        assert app.app.tab.real.book.is_over
    assert not [path for path in home.rglob("*") if path.is_file()]


async def test_a_games_prices_open_from_the_list_and_agree_with_it():
    async with running(tab="today") as app:
        game = app.app.tab.day.games[0]
        assert "Odds" in app.text and f" {game.total} " in app.text
        await app.press("dollar_sign")
        await app.until("fair odds at the first pitch")
        await app.until(f"{100 * game.before:.1f}")
        assert f"Over {game.total}" in app.text
        await app.press("end")
        assert "over 0.5 HR" in app.text


async def test_with_room_the_favourites_game_is_previewed_and_the_preview_follows_the_cursor():
    change_preferences(club="mariners")
    async with running(tab="today", size=(140, 40)) as app:
        assert "LAD at SEA: fair odds" in app.text and "Shohei Ohtani" in app.text
        await app.press("down")
        assert "COL at SF: fair odds" in app.text and "Shohei Ohtani" not in app.text
        await app.resize(80, 24)
        assert "fair odds" not in app.text
