from datetime import date

import pytest

from datastore.analysis.real.finding import Wanted
from datastore.files.preferences import change_preferences
from datastore.pipeline.sync.terms import note_terms_shown
from tests.support.app import running
from tests.support.feeds import ScriptedFeed
from tests.support.services import feed_path, listing, services  # noqa: F401


@pytest.fixture(autouse=True)
def last_game_in_the_bronx(services):  # noqa: F811
    """What MLB gives for the bundled season's game of September 28."""
    game = ScriptedFeed(7, "2025-09-28").strike_out(4).hit("home_run", {0: 4}).strike_out(2)
    game.substitute(14720, 1).strike_out(3)
    teams = {"away": {"team": {"id": 110}}, "home": {"team": {"id": 147}}}
    services.list_games([listing(7, teams=teams)])
    services.pages[feed_path(7)] = game.content()
    note_terms_shown()


async def test_a_bundled_game_is_fetched_graded_taken_over_and_returned_to(services):  # noqa: F811
    async with running(tab="watch") as app:
        await app.press(">")
        simulated = app.app.tab.broadcast
        await app.choose("g", "nyy 2025-09-28")
        real = app.app.tab.real
        assert real.book.is_over and real.game.has_all_odds and "Sep 28, 2025" in app.text
        await app.press("[")
        assert "Bring in Number14720" in app.text and real.game.moves[0].grade
        await app.press("]", "w")
        assert app.app.tab.broadcast is simulated and "Managers" not in app.text

        services.requests.clear()
        await app.choose("g", "nyy 2025-09-28")
        assert services.requests == []
        await app.press("up", "up", "M")
        assert "Give it up?" in app.text
        await app.press("enter")
        await app.press("enter")
        await app.press("escape")
        taken = app.app.tab.broadcast.game
        assert (taken.plays, taken.live.game.score, len(taken.managed)) == (8, (0, 1), 1)
        await app.press("z", "R")
        assert taken.is_over and len(app.app.tab.real.plays) == 10


async def test_with_scores_hidden_a_game_opens_at_its_first_pitch():
    change_preferences(hide_scores=True)
    async with running(tab="watch") as app:
        await app.press("g")
        assert "Score" not in app.text
        await app.press(*"nyy 2025-09-28", "enter")
        real = app.app.tab.real
        assert real.plays == []
        await app.press(".", ">")
        assert len(real.plays) == 1
        await app.press("z")
        assert real.book.is_over


async def test_opening_on_a_real_game_does_not_ask_to_give_up_the_saved_one():
    async with running(tab="watch") as app:
        await app.press(">", "1", "J")
    wanted = Wanted(day=date(2025, 9, 28), team="NYY")
    async with running(tab="watch", then=lambda tab: tab.open_real(wanted)) as app:
        assert app.app.tab.real and "Give it up" not in app.text
