import gc
import json
import weakref

import pytest

from datastore.files.folders import BUNDLED
from datastore.gamelog.log import GameLog
from datastore.models.hook.fit import HOOK_FIT
from datastore.pipeline.build import season_on_demand
from datastore.pipeline.bundle import rebuild_bundle
from datastore.seasons.games import TEAMS
from datastore.seasons.library import Library
from datastore.seasons.season import read_summary, write_tables
from datastore.simulation.matchups import MATCHUPS_KEPT, Matchups
from engine.errors import BadInputError, BenchcoachError
from engine.scenario import Settings
from tests.support.command import benchcoach
from tests.support.feeds import invented_log


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"version": 2, "games": 1, "figures": {}}', "newer benchcoach"),
        (b'{"version": 1, "games": 1, "fig', "is damaged"),
        (b'{"version": 1, "games": 1, "figures": {"\xff": 1}}', "is damaged"),
    ],
)
def test_a_users_model_that_cannot_be_used_is_named(home, content, cause):
    (home / "models").mkdir(parents=True)
    (home / "models" / "hook.json").write_bytes(content)
    with pytest.raises(BenchcoachError, match=rf"hook\.json .*{cause}"):
        Library().fitted(HOOK_FIT)


def test_a_game_log_from_a_newer_release_is_refused(tmp_path):
    invented_log([1]).write(tmp_path)
    header = tmp_path / "log.json"
    header.write_text(json.dumps(json.loads(header.read_text()) | {"version": 2}))
    with pytest.raises(BenchcoachError, match="newer benchcoach"):
        GameLog.read(tmp_path)


def test_matchups_and_models_for_settings_long_left_are_let_go():
    library = Library(BUNDLED)

    def matchups(prior_pa, seed=1):
        return Matchups.of(library, Settings(2025, "observed", prior_pa, seed=seed))

    assert matchups(0) is matchups(0, seed=2)
    first = weakref.ref(matchups(0).model)
    for prior_pa in range(1, MATCHUPS_KEPT + 1):
        matchups(prior_pa)
    gc.collect()
    assert first() is None


def test_only_a_season_that_could_exist_is_offered_for_download(bundled):
    with pytest.raises(BadInputError, match="benchcoach sync 1998"):
        bundled.season(1998)
    with pytest.raises(BadInputError, match="give a year from 1871"):
        bundled.season(25)


def test_bundling_from_logs_that_are_not_there_says_so(tmp_path):
    result = benchcoach("bundle", "--logs", tmp_path / "nowhere", "--into", tmp_path)
    assert result.code == 1
    assert "can't read the game logs" in result.err


def test_a_copy_of_a_bundled_season_would_have_every_table(bundled):
    for year, folder in bundled.season_folders().items():
        files = sorted(path.stem for path in folder.glob("*.parquet"))
        assert bundled.season(year).summary.tables == files


def test_a_table_bundled_alone_joins_its_seasons_list(bundled, tmp_path):
    log, folder = invented_log([1]), tmp_path / "seasons" / "2026"
    season = season_on_demand(log, bundled)
    write_tables(season, [TEAMS], folder, season.summary)
    rebuild_bundle([log], tmp_path, ["parks"], print)
    assert read_summary(folder).tables == ["parks", "teams"]


def test_a_bundle_is_never_written_over_stored_seasons(home):
    log = home / "seasons" / "2026" / "1" / "log"
    log.mkdir(parents=True)
    with pytest.raises(BadInputError, match="holds stored seasons"):
        rebuild_bundle([], home, (), print)
    assert log.exists()
