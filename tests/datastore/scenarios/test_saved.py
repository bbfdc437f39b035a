import numpy as np
import pytest

from datastore.files.preferences import change_preferences, read_preferences
from datastore.files.result_table import ResultTable, Style
from datastore.scenarios.autosave import Autosave, autosave_path
from datastore.scenarios.opening import open_scenario
from datastore.scenarios.saved import save, saved_scenarios
from engine.errors import BadInputError, BenchcoachError
from tests.support.command import benchcoach
from tests.support.scenarios import plain_scenario

SHEET = ResultTable(
    "odds", "Odds", {"Team": Style.TEXT, "Win": Style.PERCENT}, [["NYY", np.float64(0.6)]]
)


@pytest.fixture
def scenario(bundled):
    return plain_scenario(bundled)


def test_results_are_kept_with_their_scenario_and_go_when_it_changes(bundled, scenario):
    saved = save(bundled, "Game 7", scenario, {"Game Sim": [SHEET]})
    assert open_scenario(bundled, "game 7") == scenario
    assert saved.results().by_tab == {"Game Sim": [SHEET]}
    assert "2025 season · observed model" in saved.results().basis
    save(bundled, "GAME 7", scenario.with_settings(seed=2), overwrite=True)
    assert [each.name for each in saved_scenarios()] == ["Game 7"]
    with pytest.raises(BadInputError, match="no results were saved"):
        saved.results()


def test_damaged_results_are_named(bundled, scenario):
    saved = save(bundled, "a", scenario, {"Game Sim": [SHEET]})
    saved.results_path.write_text(saved.results_path.read_text().replace("percent", "odd"))
    with pytest.raises(BenchcoachError, match=r"a\.results\.json is damaged"):
        saved.results()


@pytest.mark.parametrize("name", ["", "../up", "a/b", ".hidden", "x" * 61, "a\x1bb"])
def test_a_name_is_never_a_path(bundled, scenario, name):
    with pytest.raises(BadInputError, match="a name is up to 60"):
        save(bundled, name, scenario)


def test_a_scenario_whose_season_is_missing_is_never_overwritten(bundled, scenario):
    path = save(bundled, "old", scenario).path
    path.write_text(text := path.read_text().replace("season = 2025", "season = 1998"))
    with pytest.raises(BadInputError, match=r"no season 1998.*kept"):
        save(bundled, "old", scenario, overwrite=True)
    assert path.read_text() == text


def test_an_autosave_that_cannot_be_opened_joins_the_saved_scenarios(bundled, scenario, home):
    home.mkdir()
    autosave_path().write_text("not = [toml")
    autosave = Autosave()
    autosave.note(bundled, scenario)
    autosave.flush()
    assert [each.path.read_text() for each in saved_scenarios()] == ["not = [toml"]
    assert open_scenario(bundled, "last") == scenario


def test_preferences_carry_a_version_and_newer_ones_are_left_alone(home):
    change_preferences(theme="light")
    assert read_preferences().theme == "light"
    path = home / "settings.toml"
    path.write_text(newer := path.read_text().replace("version = 1", "version = 99"))
    with pytest.raises(BenchcoachError, match="newer benchcoach"):
        change_preferences(theme="dark")
    assert path.read_text() == newer


def test_the_command_shares_saves_lists_and_deletes(bundled, scenario):
    save(bundled, "first", scenario, {"Game Sim": [SHEET]})
    code = benchcoach("scenarios", "code", "first").out.strip()
    assert benchcoach("scenarios", "save", code, "--as", "second").code == 0
    assert "--overwrite" in benchcoach("scenarios", "save", code, "--as", "second").err
    assert 'name = "Aaron Judge"' in benchcoach("scenarios", "show", "second").out
    tables = benchcoach("scenarios", "results", "first", "--json").json
    assert tables["game_sim_odds"]["rows"] == [{"Team": "NYY", "Win": 0.6}]
    benchcoach("scenarios", "delete", "first")
    listed = benchcoach("scenarios", "--json").json
    assert [(each["name"], each["scenario"]) for each in listed] == [("second", "NYY at DET, 2025")]
    assert benchcoach("scenarios", "show", "x" * 5000).code == 2
