"""Remapped keys, the favourite club and shell completion."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from datastore.clubs.pairings import opening_scenario
from datastore.files.preferences import change_preferences, read_preferences
from datastore.scenarios.autosave import Autosave
from engine.errors import BadInputError
from tests.support.app import running
from tests.support.command import benchcoach
from tui.app.keymap import DEFAULTS, Keymap
from tui.core.keys import remap

GUIDE = (Path(__file__).parents[2] / "docs/guide.md").read_text()


@pytest.fixture
def settings(home):
    def write(text):
        home.mkdir(exist_ok=True)
        (path := home / "settings.toml").write_text(text)
        return path

    yield write
    remap({})


async def test_a_remapped_key_acts_and_is_shown_and_the_old_one_is_dead(settings):
    settings('[keys]\nundo = "z"\nfinish = "u"\nmove_down = "f5"\ntab_data = "%"\nless = "_"')
    async with running(size=(140, 40)) as app:
        opening = app.scenario
        await app.press("J", "-")
        assert app.scenario == opening
        await app.press("f5")
        assert app.scenario.offense.lineup[1] == opening.offense.lineup[0]
        assert "f5/K move" in app.text and "% Data" in app.text
        await app.press("_", "u")
        assert app.scenario.offense.lineup[1].power < 0
        await app.press("z", "z")
        assert app.scenario == opening
        await app.press("?")
        assert re.search(r"z  Undo the last edit", app.text)
        await app.press("escape", ":", *"undo")
        assert "Undo the last edit  (z)" in app.text
        await app.press("escape", "%")
        assert app.app.tab_name == "data"


async def test_a_text_field_takes_letters_as_typed_and_other_keys_as_remapped(settings):
    settings('[keys]\nundo = ["z", "ctrl+z"]\nfinish = "ctrl+f"\ncancel = "ctrl+g"')
    async with running() as app:
        await app.press("t", *"zu", "ctrl+z", "ctrl+f")
        assert app.app.focused.value == "zu"
        await app.press("ctrl+g")
        assert not app.app.screen.is_modal


async def test_a_clash_is_named_and_leaves_the_default_keys(settings):
    settings('theme = "light"\n[keys]\nundo = "z"')
    async with running(tab="data") as app:
        assert "'z' is the key of both undo and finish" in app.text
        assert "u undo" in app.text and app.app.theme == "light"
    assert benchcoach("settings").code == 2


async def test_a_guest_has_neither_the_hosts_keys_nor_his_club(settings):
    settings('club = "SEA"\n[keys]\nundo = "f2"')
    async with running(tab="data", guest=True) as app:
        assert "u undo" in app.text and app.scenario.offense.team != "SEA"


@pytest.mark.parametrize(
    ("written", "key"), [("Ctrl-Z", "ctrl+z"), ("^z", "ctrl+z"), ("F5", "f5"), ("shift+q", "Q")]
)
def test_a_key_may_be_spelled_in_any_usual_way(written, key):
    assert Keymap({"undo": written}).changed == {"undo": (key,)}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"undoo": "z"}, "did you mean undo"),
        ({"undo": "banana"}, "no key 'banana'"),
        ({"undo": "tab"}, "between panes"),
        ({"undo": []}, "needs a key"),
        ({"undo": "-"}, "both undo and less"),
        ({"undo": "enter", "choose": "f2"}, "both choose and undo"),
    ],
)
def test_a_key_that_cannot_work_is_refused(keys, message):
    with pytest.raises(BadInputError, match=message):
        Keymap(keys)


def test_no_default_keys_clash_and_each_can_be_written_back():
    assert Keymap(DEFAULTS).keys == DEFAULTS


def test_the_guides_example_is_read_and_survives_a_change_with_its_comments(settings):
    (example,) = re.findall(r"```toml\n(.*?)```", GUIDE, re.S)
    path = settings(f"# mine\n{example}")
    change_preferences(hide_scores=True)
    shown = benchcoach("settings", "--json").json
    assert (shown["club"], shown["hide_scores"], shown["keys"]["undo"]) == ("SEA", True, ["z"])
    assert path.read_text().startswith("# mine\n")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('clubb = "SEA"', "use club"),
        ('theme = "blue"', "dark or light"),
        ('[keys]\nclub = "SEA"', "must be above the line"),
    ],
)
def test_a_misspelt_or_misplaced_setting_is_named(settings, text, message):
    settings(text)
    with pytest.raises(BadInputError, match=message):
        read_preferences()


async def test_the_app_opens_on_the_favourite_with_the_last_scenario_one_undo_away(
    settings, bundled
):
    settings('club = "mariners"')
    autosave, last = Autosave(), opening_scenario(bundled).with_settings(seed=7)
    autosave.note(bundled, last)
    autosave.flush()
    async with running() as app:
        assert (app.scenario.offense.team, app.scenario.settings.seed) == ("SEA", 7)
        await app.press("u")
        assert app.scenario == last
        await app.press("U", "J")
        edited = app.scenario
    async with running(tab="data") as app:
        assert app.scenario == edited


async def test_the_favourite_is_chosen_in_the_settings_and_an_unknown_one_is_named(settings):
    settings('club = "Isotopes"')
    async with running(tab="data") as app:
        assert "no team 'Isotopes'" in app.text
        await app.press(",", "end", "up", "up", "enter", *"cubs", "enter")
    assert read_preferences().club == "CHC"


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_bash_completes_a_choice_of_an_option():
    ask = """
    COMP_WORDS=(benchcoach lineup --plan bull) COMP_CWORD=3
    $(complete -p benchcoach | sed 's/.*-F //; s/ .*//'); echo "${COMPREPLY[@]}"
    """
    script = benchcoach("completion", "bash").out + ask
    ran = subprocess.run(["bash"], input=script, capture_output=True, text=True)
    assert ran.stdout.strip() == "bullpen-day"
