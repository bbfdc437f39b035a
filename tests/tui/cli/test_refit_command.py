import shutil

import msgspec
import pytest

from datastore.files.folders import BUNDLED
from datastore.models.hook.fit import HOOK_FIT
from datastore.pipeline.install import install
from datastore.seasons.library import Library
from tests.support.command import benchcoach
from tests.support.retrosheet import invented_season


def amend(path, **fields):
    path.write_bytes(msgspec.json.encode(msgspec.json.decode(path.read_bytes()) | fields))


@pytest.fixture
def small_bundle(tmp_path, monkeypatch):
    """Stores a season with as many games as the bundled models then claim to have seen."""
    folder = shutil.copytree(BUNDLED, tmp_path / "bundled")
    for path in (folder / "models").glob("*.json"):
        amend(path, games=60)
    amend(folder / "seasons" / "2024" / "season.json", tracked_games=60)
    monkeypatch.setattr("datastore.pipeline.refit.BUNDLED", folder)
    install(invented_season())


def test_less_data_than_the_bundled_model_saw_is_refused(home):
    ran = benchcoach("refit")
    assert ran.code == 2
    assert "saw 12,148 games and the stored logs have 0" in ran.err
    assert not (home / "models").exists()


def test_an_unknown_model_is_named():
    ran = benchcoach("refit", "hok")
    assert ran.code == 2
    assert "no model 'hok' to fit; there are" in ran.err and "hook" in ran.err


def test_a_refitted_hook_is_used_until_the_bundled_one_is_restored(small_bundle):
    untracked = benchcoach("refit", "hook", "per-pitch")
    assert untracked.code == 2
    assert "tracked games" in untracked.err
    assert benchcoach("refit", "hook", "--json").json == {"refitted": ["hook"]}
    assert Library().fitted_file(HOOK_FIT).games == 60
    played = benchcoach("lineup", "--pitcher", "RHP", "--plan", "hook", "--games", 100, "--json")
    assert played.json["simulated"]["starter"]["outs"] > 0
    assert benchcoach("refit", "--restore-bundled", "--json").json == {"restored": ["hook"]}
    assert Library().fitted_file(HOOK_FIT).games == 12_148
