import pytest

from datastore.clubs.league import Clubs
from datastore.clubs.pairings import game_of
from engine.scenario import Settings
from tests.support.app import running

JUDGE = "592450"


@pytest.fixture
def scenario(bundled):
    return game_of(Clubs(bundled, Settings(2025, games=100)), "NYY", "SEA")


def ids(side):
    return [hitter.id for hitter in (*side.lineup, *side.bench)]


async def test_a_trade_is_made_listed_taken_back_and_undone_by_keys(scenario):
    async with running(scenario) as app:
        await app.press("W")
        assert "No moves yet" in app.text and "last played" in app.text
        await app.choose("a", "judge")
        await app.press(*"seattle", "enter")
        assert JUDGE in ids(app.scenario.home) and JUDGE not in ids(app.scenario.away)
        assert "starts at DH or RF for SEA" in app.text and "1 made" in app.text
        await app.press("D")
        assert app.scenario == scenario
        await app.press("escape", "u")
        assert JUDGE in ids(app.scenario.home)


async def test_one_key_takes_out_the_hitter_under_the_cursor(scenario):
    async with running(scenario) as app:
        await app.press(*["down"] * ids(scenario.away).index(JUDGE), "A")
        assert JUDGE not in ids(app.scenario.away) and "Aaron Judge is out" in app.text


async def test_the_picker_takes_a_year_and_offers_one_that_is_not_at_hand(scenario):
    async with running(scenario) as app:
        await app.choose("t", "yankees@2022")
        assert app.scenario.away.team == "NYY@2022" and "2022 Yankees" in app.text
        assert "Judge 2022" not in app.text
        await app.choose("t", "yankees@1927")
        assert "Download 1927 from" in app.text


async def test_a_guest_is_offered_no_download_and_no_file(scenario):
    async with running(scenario, guest=True) as app:
        await app.choose("t", "yankees@1927")
        assert "1927 is not at hand" in app.text
        await app.press("escape", "W", "I")
        assert "Read moves from" not in app.text
