import pytest

from engine.scenario import Settings
from tests.support.app import running
from tests.support.scenarios import game_between


@pytest.fixture
def scenario(bundled):
    return game_between(bundled.season(2025), "NYY", "DET", Settings(2025, games=200))


def leader(app):
    return next(line for line in app.text.splitlines() if line.startswith("│▸"))


async def test_a_guest_sees_a_whole_club_and_can_turn_to_another_and_a_day(scenario):
    async with running(scenario, "players", guest=True) as app:
        for words in (
            "Yankees vs RHP",
            "vs LHP",
            "Rotation",
            "Bullpen",
            "closer",
            "Bench",
            "Not playing",
        ):
            assert words in app.text
        await app.choose("t", "mariners")
        await app.choose("G", "08-15")
        assert {"Raleigh", "Rest"} < set(app.text.split())
        assert app.scenario == scenario


async def test_leaders_are_sorted_and_filtered_by_keys(scenario):
    async with running(scenario, "players") as app:
        await app.press("]")
        assert {"Raleigh", "60", ".247"} < set(leader(app).split())
        await app.press("right")
        assert {"Schwarber", "132"} < set(leader(app).split())
        await app.choose("T", "avg")
        assert "Judge" in leader(app)
        assert "502+ PA" in app.text
        await app.choose("F", "c")
        await app.choose("t", "mariners")
        await app.press("plus")
        assert "2025 SEA hitters at C by AVG" in app.text
        assert "150+ PA" in app.text
        await app.press("]", "enter")
        assert "Garrett Crochet · 2025 BOS" in app.text
        await app.press("escape")
        assert "pitchers by K" in app.text


async def test_one_screen_says_why_one_hitter_is_rated_beside_another(scenario):
    async with running(scenario, "players") as app:
        await app.choose("/", "jasson")
        for words in ("vs LHP 2025 104", "Percentiles", "Contact", "2023"):
            assert words in app.text
        await app.choose("V", "bellinger")
        assert "wOBA against left-handers" in app.text  # Skubal is pitching
        for words in ("Domínguez is projected", "Both hands pooled", "Usual platoon split"):
            assert words in app.text
        assert "…" not in app.text


async def test_one_key_sends_a_hitter_to_the_lineup_and_pickers_show_his_real_line(scenario):
    async with running(scenario, "players") as app:
        await app.press("]")
        await app.press("a")
        assert app.app.tab_name == "lineup"
        assert app.app.tab.hitter.id == "663728"
        await app.press("u")
        assert app.scenario == scenario
        await app.press("enter")
        await app.type("raleigh")
        assert "705 PA .247/.359/.589 60 HR" in app.text
        await app.press("escape", "p")
        await app.type("skenes")
        assert "187.2 IP  1.97 ERA 216 K" in app.text


async def test_the_club_shows_a_move_made_from_it(scenario):
    async with running(scenario, "players") as app:
        leadoff = app.app.tab.view.player
        await app.press("A")
        assert [move.player.id for move in app.scenario.moves] == [leadoff.id]
        assert app.app.tab.view.player.id != leadoff.id
        await app.press("left")
        assert "taken out" in app.text
        await app.choose("W", "mariners")
        assert app.scenario.moves[-1].team == "SEA"
