from tests.support.app import running


async def test_standings_can_be_played_from_a_day():
    async with running(size=(80, 24)) as app:
        await app.press("S", "G", *"13-45", "enter", wait=False)
        await app.until("no day '13-45'")
        await app.press(*["backspace"] * 5, *"09-28", "enter")
        assert "15 games from 2025-09-28" in app.text
        assert "AL East" in app.text and "Yankees" in app.text and "Dodgers" not in app.text
        await app.press("end")
        assert "Dodgers" in app.text
        await app.press("escape")
        assert "standings" not in app.text
