"""Where benchcoach keeps things."""

import os
from pathlib import Path

import platformdirs

BUNDLED = Path(__file__).parents[1] / "bundled"
CODE = tuple(Path(__file__).parents[2] / package for package in ("datastore", "engine"))


def data_folder() -> Path:
    """Seasons, scenarios, results and settings: what can't be made again."""
    if home := os.environ.get("BENCHCOACH_HOME"):
        return Path(home).expanduser()
    return platformdirs.user_data_path("benchcoach", appauthor=False)


def cache_folder() -> Path:
    """Compiled kernels, and figures worked out from the seasons: safe to delete."""
    if cache := os.environ.get("BENCHCOACH_CACHE"):
        return Path(cache).expanduser()
    if os.environ.get("BENCHCOACH_HOME"):
        return data_folder() / "cache"
    return platformdirs.user_cache_path("benchcoach", appauthor=False)
