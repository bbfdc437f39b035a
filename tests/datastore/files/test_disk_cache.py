import os

import pytest

from datastore.clubs.pairings import opening_scenario
from datastore.files.disk import prune
from datastore.files.disk_cache import DiskCache
from datastore.files.folders import BUNDLED
from datastore.seasons.library import Library
from datastore.simulation.prepared_game import prepare
from engine.scenario import Settings


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("BENCHCOACH_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def source(tmp_path, cache):
    (tmp_path / "inputs").mkdir()
    (path := tmp_path / "inputs" / "table").write_text("one")
    return path


def kept(source, value):
    return DiskCache([source.parent]).get("name", lambda: value, type(value))


def test_a_value_is_kept_until_an_input_changes(source):
    assert kept(source, 1) == kept(source, 2) == 1
    source.write_text("three")
    assert kept(source, 3) == 3
    source.with_name("another").touch()
    assert kept(source, 4) == 4


def test_a_value_whose_inputs_changed_meanwhile_is_not_kept(source, cache):
    DiskCache([source.parent]).get("name", lambda: source.write_text("three"), int)
    assert not cache.exists()


@pytest.mark.parametrize("damage", [lambda _: b"", lambda whole: whole.replace(b"old", b"odd")])
def test_a_damaged_value_is_computed_again(source, cache, damage):
    kept(source, "old")
    (path,) = cache.glob("derived/*/*")
    path.write_bytes(damage(path.read_bytes()))
    assert kept(source, "new") == kept(source, "newer") == "new"


def test_a_cache_that_cannot_be_written_is_done_without(source, cache):
    cache.touch()
    assert [kept(source, 1), kept(source, 2)] == [1, 2]


def test_a_game_from_kept_figures_equals_one_from_fresh_ones(cache, bundled):
    for year in (2024, 2025, 2024, 2025):
        scenario = opening_scenario(bundled, Settings(year))
        kept = prepare(Library(BUNDLED, keeps=True), scenario).setup
        assert kept.tobytes() == prepare(bundled, scenario).setup.tobytes()
    assert any(cache.glob("derived/*/*"))


def test_folders_of_other_versions_are_pruned_once_they_are_old(tmp_path):
    current, recent, old = (tmp_path / name for name in ("current", "recent", "old"))
    for folder in (current, recent, old):
        folder.mkdir()
    for folder in (current, old):
        os.utime(folder, (0, 0))
    prune(current)
    assert set(tmp_path.iterdir()) == {current, recent}
