import csv
import json
import re

import pytest

from datastore.files.result_table import ResultTable, Style
from datastore.scenarios import codes
from datastore.scenarios.autosave import autosave_path
from datastore.scenarios.saved import saved_scenarios
from tests.support.app import running
from tests.support.scenarios import plain_scenario
from tui.core.store import GUEST_GAMES
from tui.screens.exporting import as_tabbed_text


@pytest.fixture
def scenario(bundled, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return plain_scenario(bundled)


async def paste(app, text):
    app.app.copy_to_clipboard(text)
    await app.press("ctrl+v", "enter")


async def export(app, kind, name):
    await app.choose("e", kind)
    await app.press(*name, "enter")


async def test_a_scenario_is_saved_with_its_results_opened_and_deleted(scenario):
    async with running(scenario) as app:
        await app.choose("s", "mine")
        await app.press("J", "o")
        assert "NYY at DET, 2025" in app.text
        await app.press("v", "]", "]")
        assert "Lineup: Per 27 outs" in app.text
        assert "observed model" in app.text
        await app.press("escape", "enter")
        assert app.scenario == scenario
        await app.choose("s", "MINE")
        assert "Replace mine?" in app.text
        await app.press("escape", "o", "D", "enter")
        assert saved_scenarios() == []


async def test_a_copied_code_opens_the_same_scenario(scenario):
    async with running(scenario) as app:
        await app.press("Y", "escape", "x", "o", "I", "ctrl+v", "enter")
        assert app.scenario == scenario
        assert len(app.app.screen_stack) == 1
        await app.choose("y", "per 27")
        assert app.app.clipboard.startswith("Line\tR\tH\tHR")


def test_copied_text_is_never_a_formula_or_an_escape():
    table = ResultTable("", "", {"Name": Style.TEXT, "Gain": Style.SIGNED}, [("=1\t\x1b", -0.5)])
    assert as_tabbed_text(table) == "Name\tGain\n'=1  \t-0.500\n"


async def test_each_export_names_the_season_and_model(scenario, tmp_path):
    async with running(scenario) as app:
        for kind, name in (("csv", "c"), ("json", "j"), ("svg", "s")):
            await export(app, kind, name)
        assert "? help" in app.text
    [about] = csv.DictReader((tmp_path / "c/about.csv").read_text().splitlines())
    assert (about["season"], codes.decode(about["scenario"])) == ("2025", scenario)
    runs = csv.DictReader((tmp_path / "c/runs.csv").read_text().splitlines())
    assert sum(float(row["Exact"]) for row in runs) == pytest.approx(1)
    document = json.loads((tmp_path / "j").read_text())
    assert (document["model"], len(document["tables"]["hitters"]["rows"])) == ("observed", 9)
    picture = (tmp_path / "s").read_text().replace("&#160;", " ")
    assert "2025 season · observed model" in picture
    assert "Judge" in picture
    assert re.findall(r"//[\w.]+", picture) == ["//www.w3.org"]  # the namespace's name
    assert "Export" not in picture
    assert "Wrote" not in picture


async def test_an_export_replaces_a_file_only_when_told_to(scenario, tmp_path):
    (tmp_path / "j").write_text("precious")
    async with running(scenario) as app:
        await export(app, "json", "j")
        await app.press("escape")
        assert (tmp_path / "j").read_text() == "precious"
        await export(app, "csv", "j")
        assert "can't write" in app.text
        await export(app, "json", "j")
        await app.press("enter")
        assert '"tables"' in (tmp_path / "j").read_text()


async def test_a_last_scenario_that_is_not_at_hand_is_named_and_left_as_it_is(scenario):
    async with running(scenario) as app:
        await app.press("J")
    autosave_path().write_text(text := autosave_path().read_text().replace("2025", "1998"))
    async with running(tab="data") as app:
        assert "no season 1998" in app.text
        await app.press("q", wait=False)
    assert autosave_path().read_text() == text


async def test_a_guest_touches_no_file_and_plays_a_capped_number_of_games(scenario, home, tmp_path):
    (tmp_path / "secret.toml").write_text('[away]\nteam = "SD"\n[home]\nteam = "SF"')
    async with running(scenario, guest=True) as app:
        await app.press("s", "e")
        assert len(app.app.screen_stack) == 1
        await app.press(":", *"export")
        assert "Export this tab" not in app.text
        await app.press("escape", "o")
        await paste(app, "secret.toml")
        assert "not a scenario code" in app.text
        await app.press("escape", "o")
        await paste(app, codes.encode(scenario.with_settings(games=10_000_000)))
        assert app.scenario.settings.games == GUEST_GAMES
        await app.press(",", "end", "right", "escape", "q", wait=False)
    assert not home.exists()
