from engine.baseball import HOME
from tests.support.app import running
from tests.support.pitches import yankees_at_boston
from tui.screens.card import open_card


async def test_a_hitters_card_shows_his_ratings_and_batted_balls(bundled):
    async with running(yankees_at_boston(bundled)) as app:
        await app.press("c")
        for words in ("Contact", "Fielding", "strikeouts (MLB", "Batted balls", "tracked in 2024"):
            assert words in app.text


async def test_an_edit_is_kept_by_enter_and_undone_in_one_step(bundled):
    scenario = yankees_at_boston(bundled)
    async with running(scenario) as app:
        await app.press("j", "c")
        await app.press("j", "plus", "plus", "right", "j", "minus", "0")
        assert "+15" in app.text and "from unedited" in app.text and app.scenario == scenario
        await app.press("enter")
        assert app.scenario.away.lineup[1].ratings == (("power", 15),)
        assert "*" in app.text
        await app.press("u")
        assert app.scenario == scenario


async def test_escape_drops_the_edits(bundled):
    scenario = yankees_at_boston(bundled)
    async with running(scenario) as app:
        await app.press("c")
        await app.press(*["minus"] * 20)
        assert " 0 " in next(line for line in app.text.splitlines() if "▸Contact" in line)
        await app.press("escape")
        assert app.scenario == scenario


async def test_a_pitchers_card_shows_his_whole_repertoire_at_80_by_24(bundled):
    scenario = yankees_at_boston(bundled)
    async with running(scenario) as app:
        lugo = app.app.store.directory.pitcher("Seth Lugo")
        open_card(app.app, HOME, lugo)
        await app.settle()
        for words in ("Stamina", "% vs L", "Four-seam fastball", "Slurve", "Splitter", "-/+ edit"):
            assert words in app.text
