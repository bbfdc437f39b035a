import gc
import os
from pathlib import Path

import platformdirs
import pytest
from hypothesis import settings

# Every test has a home of its own, but they share compiled kernels.
os.environ.setdefault("BENCHCOACH_CACHE", platformdirs.user_cache_dir("benchcoach", False))

# Importing the datastore turns the kernel cache on, before any kernel is defined.
from datastore.files.folders import BUNDLED
from datastore.seasons.library import Library
from tests.support.shared import shared_folder

# As in the command: reading a season makes millions of objects that all live on.
gc.set_threshold(100_000)

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")

# Their tests drive the app, play whole games, read or build seasons, or fit models.
TESTS = Path(__file__).parent
SLOW_FOLDERS = [
    TESTS / "tui",
    *(TESTS / "datastore" / name for name in ("analysis", "api", "record", "reports")),
    *(TESTS / "datastore" / name for name in ("sources", "pipeline", "models")),
]
READERS_OF_REAL_DATA = {"shared_data", "shared_folder", "real_log"}


def pytest_ignore_collect(collection_path, config):
    """Spares `make quick` the import of tests that it would only deselect."""
    return (config.option.markexpr == "not slow" and collection_path in SLOW_FOLDERS) or None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks as slow the tests in those folders, and those that may read real data."""
    for item in items:
        reads_real_data = READERS_OF_REAL_DATA & {*item.fixturenames, *vars(item.module)}
        if reads_real_data or any(map(item.path.is_relative_to, SLOW_FOLDERS)):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty user's folder, and services that point at a closed loopback port."""
    monkeypatch.setenv("BENCHCOACH_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("BENCHCOACH_STATSAPI_URL", "http://127.0.0.1:9")
    monkeypatch.setenv("BENCHCOACH_RETROSHEET_URL", "http://127.0.0.1:9")
    return tmp_path / "home"


@pytest.fixture(scope="session")
def shared_data():
    return shared_folder()


@pytest.fixture(scope="session")
def bundled():
    """A Library of the bundled seasons alone, shared between tests."""
    return Library(BUNDLED)
