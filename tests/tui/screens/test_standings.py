import json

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


async def test_finished_standings_are_copied_and_exported(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with running() as app:
        await app.press("S", "G", *"09-28", "enter")
        await app.press("y")
        assert len(app.app.clipboard.splitlines()) == 31
        for kind in ("json", "svg"):
            await app.choose("e", kind)
            await app.press("enter")
    document = json.loads((tmp_path / "standings-2025.json").read_text())
    assert (document["games"], len(document["tables"]["standings"]["rows"])) == (200, 30)
    assert "200&#160;games" in (tmp_path / "standings-2025.svg").read_text()
