import os

import platformdirs
import pytest
from hypothesis import settings

# Every test has a home of its own, but they share compiled kernels.
os.environ.setdefault("BENCHCOACH_CACHE", platformdirs.user_cache_dir("benchcoach", False))

# Importing the datastore turns the kernel cache on, before any kernel is defined.
from datastore.files.folders import BUNDLED
from datastore.seasons.library import Library
from tests.support.shared import shared_folder

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")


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
