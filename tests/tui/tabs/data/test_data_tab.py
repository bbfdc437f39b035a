import asyncio
from datetime import date

import pytest

from datastore.pipeline.install import install
from datastore.pipeline.sync.terms import note_terms_shown
from datastore.seasons.library import Library
from datastore.sources import availability
from tests.support.app import running
from tests.support.feeds import invented_log, whole_game
from tests.support.services import STALL, feed_path


@pytest.fixture(autouse=True)
def in_2026(monkeypatch):
    newest = availability.newest_season
    monkeypatch.setattr(availability, "newest_season", lambda _: newest(date(2026, 7, 1)))


def row(app, year):
    return " ".join(next(line for line in app.text.splitlines()[2:] if f"{year} " in line).split())


async def test_one_key_gets_the_newest_season_after_the_terms(services):
    services.offer_games([1, 2])
    async with running(tab="data") as app:
        assert "www.retrosheet.org" in app.text
        await app.press("d")
        assert "Download from MLB?" in app.text
        await app.press("escape")
        assert services.requests == []
        await app.press("d", "enter")
        assert "✓ Stored 2026, ready to play" in app.text
        assert "stored MLB Apr 2 Apr 3 2 2" in row(app, 2026)
        await app.press("enter")
        assert app.scenario.settings.season == 2026
        await app.press("D", "enter")
        assert app.scenario.settings.season == 2025
        assert "available" in row(app, 2026)


@pytest.mark.parametrize("is_listing_slow", [False, True])
async def test_the_app_is_usable_during_a_download_and_escape_cancels_it(
    services, monkeypatch, is_listing_slow
):
    note_terms_shown()
    services.offer_games([1, 2])
    services.faults[feed_path(2)] = [STALL] * 10
    async with running(tab="data") as app:
        await app.press("d", wait=False)
        await app.until("1 of 2")
        await app.press("d", wait=False)
        await app.until("one thing at a time")
        with monkeypatch.context() as patch:
            if is_listing_slow:
                patch.setattr(app.app.tab, "in_thread", lambda _: asyncio.Event().wait())
            await app.press("j", "j", "enter", wait=False)
            assert app.scenario.settings.season == 2024
            await app.pilot.pause()
        await app.press("escape")
        assert "! Cancelled; what was stored is unharmed" in app.text
        assert "unfinished" in row(app, 2026)
        await app.press("j")
        assert "Cancelled" in app.text
        await app.press("2", "6")
        assert "Cancelled" not in app.text


async def test_a_smaller_import_asks_before_it_replaces(tmp_path):
    (tmp_path / "game.json").write_bytes(whole_game(1, 2025).content())
    async with running(tab="data") as app:
        await app.press("I")
        app.app.screen.query_one("Field").value = f"'{tmp_path / 'game.json'}'"
        await app.press("enter")
        assert "has 2,430 games" in app.text
        assert Library().season(2025).summary.games == 2430
        await app.press("enter")
        assert app.app.store.library.season(2025).summary.games == 1


async def test_any_year_can_be_asked_for_and_a_failure_is_shown(services):
    async with running(tab="data") as app:
        await app.choose("a", "98")
        assert "no season 98" in app.text
        await app.press("home", "1", "9", "enter", "enter")
        assert "! Retrosheet has no event files for 1998" in app.text


async def test_a_damaged_season_is_named_and_rebuilt():
    install(invented_log([1]))
    (Library().season_folders()[2026] / "counts.parquet").write_bytes(b"")
    async with running(tab="data", size=(200, 40)) as app:
        assert "counts.parquet is damaged" in app.text
        await app.press("R")
        assert "stored" in row(app, 2026)


async def test_a_guest_can_only_switch_seasons(services, home):
    install(invented_log([1]))
    (Library().season_folders()[2026] / "counts.parquet").write_bytes(b"")
    async with running(tab="data", guest=True, size=(200, 40)) as app:
        before = app.text
        await app.press("d", "a", "I", "R", "D")
        assert app.text == before
        assert str(home) not in before
        await app.press("j", "j", "enter")
        assert (app.scenario.settings.season, services.requests) == (2024, [])


async def test_with_room_it_shows_what_the_season_at_the_cursor_was_like():
    async with running(tab="data", size=(140, 40)) as app:
        await app.press("end")
        for words in ("2021 standings", "Giants       107  55", "Diamondbacks", "League averages"):
            assert words in app.text
        assert "and 1 more" in app.text  # Guerrero and Perez each hit 48
