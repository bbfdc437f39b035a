"""What an earlier release stored, opened by one with more tables, columns and versions."""

import json
import shutil
from dataclasses import replace

import pandas as pd
import pytest

from datastore.files.folders import BUNDLED
from datastore.gamelog.schema import GAMES as LOGGED_GAMES
from datastore.models.defense.counts import FIELDING
from datastore.models.defense.fit import DEFENSE_FIT
from datastore.models.league.run_values import WOBA
from datastore.pipeline import build
from datastore.pipeline.build import FITS, TABLES
from datastore.pipeline.install import install
from datastore.pipeline.upgrade import UserLibrary
from datastore.seasons.games import PARKS
from datastore.seasons.library import Library
from datastore.seasons.revisions import damaged_files
from datastore.seasons.season import read_table
from engine.errors import BenchcoachError
from tests.support.command import benchcoach
from tests.support.feeds import invented_log


@pytest.fixture
def stored(home):
    """The first revision of a season, with its summary as version 1 wrote it."""
    install(invented_log([1, 2]))
    folder = home / "seasons" / "2026" / "1"
    summary = json.loads((folder / "season.json").read_text()) | {"version": 1}
    del summary["table_versions"]
    (folder / "season.json").write_text(json.dumps(summary))
    return folder


def without(folder, table):
    """Removes a table, as if the season were older than it, and returns its rows."""
    rows, summary = read_table(folder, table), json.loads((folder / "season.json").read_text())
    summary["tables"].remove(table.name)
    (folder / "season.json").write_text(json.dumps(summary))
    (folder / f"{table.name}.parquet").unlink()
    return rows


def revisions(folder):
    return sorted(path.name for path in folder.parent.iterdir())


def test_a_season_that_lacks_a_table_is_rebuilt_once_and_its_old_revision_kept(stored):
    rows, steps = without(stored, FIELDING), []
    pd.testing.assert_frame_equal(UserLibrary(steps.append).season(2026).table(FIELDING), rows)
    assert "Upgrading 2026's tables: 1 of" in str(steps[0])
    assert revisions(stored) == ["1", "2"]
    assert not damaged_files(stored.with_name("2"))

    steps.clear()
    season = UserLibrary(steps.append).season(2026)
    assert all(season.summary.is_current(table) for table in TABLES)
    pd.testing.assert_frame_equal(season.table(FIELDING), rows)
    assert (steps, revisions(stored)) == ([], ["1", "2"])


def test_a_table_that_lacks_a_column_is_rebuilt(stored):
    rows = read_table(stored, PARKS)
    rows.drop(columns="games").to_parquet(stored / "parks.parquet")
    pd.testing.assert_frame_equal(UserLibrary().season(2026).table(PARKS), rows)
    pd.testing.assert_frame_equal(read_table(stored.with_name("2"), PARKS), rows)


def test_a_table_of_an_earlier_version_is_rebuilt_and_one_of_a_later_refused(stored, monkeypatch):
    doubled = replace(PARKS, build=lambda *given: PARKS.build(*given).assign(games=4), version=2)
    monkeypatch.setattr(build, "TABLES", [*(set(TABLES) - {PARKS}), doubled])
    assert UserLibrary().season(2026).table(doubled)["games"].tolist() == [4]
    with pytest.raises(BenchcoachError, match="newer benchcoach"):
        Library().season(2026).table(PARKS)


def test_a_guest_upgrades_in_memory(stored):
    rows = without(stored, FIELDING)
    pd.testing.assert_frame_equal(Library().season(2026).table(FIELDING), rows)
    assert revisions(stored) == ["1"]


def test_a_folder_that_cannot_be_written_is_upgraded_in_memory(stored, home):
    rows = without(stored, FIELDING)
    shutil.rmtree(home / "locks")
    (home / "locks").touch()  # a file in the way stops root too
    pd.testing.assert_frame_equal(UserLibrary().season(2026).table(FIELDING), rows)
    assert revisions(stored) == ["1"]


def test_an_upgrade_never_goes_over_a_later_revision(stored):
    without(stored, FIELDING)
    opened_earlier = UserLibrary().season(2026)
    install(invented_log([1, 2, 3]))
    assert opened_earlier.has(FIELDING)
    assert Library().season(2026).summary.games == 3


def test_without_its_log_a_season_borrows_the_leagues_tables_but_not_its_players(stored):
    without(stored, WOBA), without(stored, FIELDING)
    (stored / "log" / "plays.parquet").write_bytes(b"")
    season = UserLibrary().season(2026)
    pd.testing.assert_frame_equal(season.table(WOBA), Library().season(2025).table(WOBA))
    with pytest.raises(BenchcoachError, match="log is damaged"):
        season.table(FIELDING)


def test_a_command_reports_the_upgrade_and_plays(stored):
    without(stored, FIELDING)
    result = benchcoach("game", "MLB", "MLB", "--season", 2026, "--games", 10, "--json")
    assert (result.code, json.loads(result.out)["games"]) == (0, 10)
    assert "Upgrading 2026's tables" in result.err


def test_a_log_that_lacks_a_later_column_opens_with_it_missing(stored):
    path = stored / "log" / "games.parquet"
    pd.read_parquet(path).drop(columns="game_pk").to_parquet(path)
    games = Library().log(2026).games
    assert (list(games), games["game_pk"].tolist()) == (list(LOGGED_GAMES), [-1, -1])


@pytest.fixture
def outdated_fit(home):
    path = DEFENSE_FIT.path_in(home)
    path.parent.mkdir(parents=True)
    path.write_text('{"version": 0, "games": 1, "figures": {"gone": 1}}')
    return path


def test_a_released_refit_still_shadows_the_bundled_one(outdated_fit):
    outdated_fit.write_text('{"version": 1, "games": 1, "figures": {"play_worth": 0.25}}')
    assert UserLibrary().fitted(replace(DEFENSE_FIT, version=1)) == {"play_worth": 0.25}


def test_a_guest_gets_the_bundled_fit_for_an_outdated_one(outdated_fit, bundled):
    assert Library().fitted(DEFENSE_FIT) == bundled.fitted(DEFENSE_FIT)
    assert outdated_fit.exists()


def test_an_outdated_fit_with_too_few_logs_gives_way_and_is_kept(outdated_fit, bundled):
    steps = []
    assert UserLibrary(steps.append).fitted(DEFENSE_FIT) == bundled.fitted(DEFENSE_FIT)
    assert "The bundled defense model takes its place" in str(steps[-1])
    assert [path.name for path in outdated_fit.parent.iterdir()] == ["defense.json.old"]


def test_an_outdated_fit_is_made_again_from_the_stored_logs(outdated_fit, stored, monkeypatch):
    monkeypatch.setattr("datastore.pipeline.refit._shortfall", lambda *_: None)
    assert UserLibrary().fitted_file(DEFENSE_FIT).games == 2
    assert json.loads(outdated_fit.read_text())["version"] == DEFENSE_FIT.version
    assert "gone" in outdated_fit.with_suffix(".json.old").read_text()


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
def test_what_is_bundled_is_current_and_has_its_declared_columns(bundled, table):
    for season in bundled.by_nearness(2025):
        assert season.summary.is_current(table)
        if table.name in season.summary.tables:
            kinds = read_table(BUNDLED / "seasons" / str(season.year), table).dtypes
            assert all(kinds[name].kind in kind for name, kind in table.columns.items())


def test_every_bundled_fit_is_current(bundled):
    assert all(bundled.fitted_file(fit).version == fit.version for fit in FITS.values())
