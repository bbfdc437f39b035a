import asyncio
import subprocess
import sys
from importlib import import_module

import pytest
from textual.dom import DOMNode

from datastore.effects.catalogue import EFFECT_NAMES
from datastore.scenarios.saved import saved_scenarios
from datastore.seasons.library import MemoryLibrary
from engine.errors import BadInputError
from tests.support.app import running
from tests.support.scenarios import plain_scenario
from tui.app.tabs import TABS, tab_class
from tui.core.keys import Key
from tui.tabs.tab import Tab
from tui.widgets.drawing import Drawing


class SeedTab(Tab):
    """Shows the seed, once the test lets it."""

    def __init__(self, name):
        super().__init__(name)
        self.result = Drawing(classes="result")
        self.gate, self.begun, self.error = asyncio.Event(), [], None
        self.gate.set()

    def compose(self):
        yield self.result

    async def compute(self, library, scenario):
        self.begun.append(scenario.settings.seed)
        self.progress("Counting")(1, 4)
        await self.gate.wait()
        if self.error:
            raise self.error
        self.result.write(f"answer {scenario.settings.seed}.")


@pytest.fixture
def scenario(bundled, monkeypatch):
    monkeypatch.setattr("tui.app.frame.tab_class", lambda name: SeedTab)
    return plain_scenario(bundled)


def test_nothing_heavy_is_imported_before_the_first_paint():
    code = "import sys, tui.cli, tui.app.launch, tui.app.app; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "textual" in modules.split()
    assert not {"numpy", "pandas", "numba", "lightgbm"} & set(modules.split())


def test_a_key_has_one_meaning_and_tabs_bind_only_keys_of_the_map():
    keys = [key for each in Key.__members__.values() for key in each.split(",")]
    assert len(keys) == len(set(keys))
    everywhere = {
        each.key: each.action for each in import_module("tui.app.app").BenchcoachApp.BINDINGS
    }
    for name in TABS:
        classes = [each for each in tab_class(name).__mro__ if issubclass(each, DOMNode)]
        for binding in (binding for each in classes for binding in vars(each).get("BINDINGS", ())):
            assert binding.key in set(Key)
            # A tab may have its own way to do the same thing, as Watch has for a new seed.
            assert everywhere.get(binding.key, binding.action) == binding.action


async def test_the_newest_request_wins_and_the_old_answer_is_hidden_meanwhile(scenario):
    async with running(scenario) as app:
        app.app.tab.gate.clear()
        await app.press("n", "n", wait=False)
        await app.until("25% esc cancel")
        assert "answer" not in app.text
        app.app.tab.gate.set()
        await app.settle()
        assert f"answer {app.scenario.settings.seed}." in app.text
        assert "Counting" not in app.text


async def test_escape_cancels_and_the_tabs_number_starts_again(scenario):
    async with running(scenario) as app:
        app.app.tab.gate.clear()
        await app.press("n", wait=False)
        await app.press("escape")
        assert "Cancelled" in app.text
        assert "answer" not in app.text
        app.app.tab.gate.set()
        await app.press("1")
        assert "Cancelled" not in app.text
        assert f"answer {app.scenario.settings.seed}." in app.text


async def test_only_the_tab_in_view_computes(scenario):
    async with running(scenario) as app:
        first = app.app.tab
        await app.press("2", "n")
        assert first.begun == [1]
        await app.press("1", "2", "1")
        assert first.begun == [1, app.scenario.settings.seed]


@pytest.mark.parametrize("error", [BadInputError("no [b]such[/b] man"), ZeroDivisionError("[/]")])
async def test_an_error_in_a_compute_is_a_plain_message_until_the_next_edit(scenario, error):
    async with running(scenario) as app:
        app.app.tab.error = error
        await app.press("n", wait=False)
        await app.until(str(error))
        assert "answer" not in app.text
        app.app.defects.clear()
        app.app.tab.error = None
        await app.press("u")
        assert "answer 1." in app.text
        assert str(error) not in app.text


async def test_help_and_the_palette_offer_the_bindings(scenario):
    async with running(scenario) as app:
        await app.press("?")
        assert "Undo the last edit" in app.text
        await app.press("escape")
        await app.choose(":", "other team")
        assert app.scenario.batting == 1


async def test_letters_typed_ahead_of_a_picker_are_not_taken_as_commands(scenario):
    async with running(scenario) as app:
        await app.press(":", *"new seed", "enter", "x")
        assert app.app.store.previous.batting == 0
        assert app.scenario == scenario.with_other_side_batting().with_settings(
            seed=app.app.store.previous.settings.seed
        )
        assert len(app.app.screen_stack) == 1


async def test_letters_typed_ahead_reach_a_prompt_that_the_palette_opens(scenario):
    async with running(scenario) as app:
        await app.press(":", *"save the", "enter", *"next", "enter")
        assert [each.name for each in saved_scenarios()] == ["next"]
        assert app.scenario == scenario


async def test_a_key_is_remapped_by_its_id_and_the_footer_and_help_follow(scenario):
    async with running(scenario, size=(140, 40)) as app:
        app.app.set_keymap({"other_side": "Z"})
        await app.press("x")
        assert app.scenario.batting == 0
        await app.press("Z")
        assert app.scenario.batting == 1
        assert "Z other side" in app.text
        await app.press("?")
        assert "Z  Switch to the other team" in app.text


async def test_settings_change_the_scenario_and_the_theme_is_remembered(scenario):
    async with running(scenario) as app:
        await app.press(",", "left")
        assert app.scenario.settings.season == 2024
        assert [side.team for side in app.scenario.sides] == ["NYY", "DET"]
        await app.press(*"jjjj")
        await app.choose("enter", "99,999,999")
        assert "games must be from 1 to 10,000,000" in app.text
        await app.press("escape")
        await app.choose("enter", "2,500")
        await app.press("end", "k", "right", "k", "k", "enter", "escape")
        assert app.scenario.settings.games == 2500
        assert app.scenario.settings.effects_off == {EFFECT_NAMES[-1]}
        edited = app.scenario
    async with running() as app:
        assert (app.app.theme, app.scenario) == ("light", edited)


async def test_a_library_without_the_season_moves_the_scenario_to_one_it_has(bundled, scenario):
    async with running(scenario) as app:
        await app.press("n")
        only_2023 = {2023: bundled.season(2023)}
        app.app.store.replace_library(
            MemoryLibrary(only_2023, lambda name, _: bundled.fitted(name))
        )
        await app.press("u")
        assert app.text.splitlines()[0].endswith("2023")
        assert "Nothing to undo" in app.text


async def test_the_notices_and_the_manual_can_be_read(scenario):
    async with running(scenario) as app:
        await app.press("N")
        assert "copyrighted" in app.text
        assert "Open Data" in app.text
        await app.press("escape")
        await app.choose("H", "look up players")
        assert "lists clubs and leaders" in app.text
        assert ".md" not in app.text


async def test_escape_cancels_the_job_and_the_compute_of_the_tab_in_view_alone(scenario):
    async with running(scenario) as app:
        tab = app.app.tab
        tab.gate.clear()
        job = tab.run_job("Fetching", lambda _: tab.gate.wait())
        await app.until("esc cancel")
        await app.press("2", "escape", wait=False)
        await app.until(lambda: "Fetching" in app.text and "esc cancel" not in app.text)
        assert not job.is_cancelled
        await app.press("n", "1", "escape", wait=False)
        assert job.is_cancelled
        await app.settle()
        assert "Cancelled" in app.text
