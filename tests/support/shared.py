"""The real data, which lies outside the repository."""

from pathlib import Path

import pytest


def shared_folder():
    """Skips the test where there is none."""
    folder = Path(__file__).parents[3] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the real data in ../shared/data")
    return folder
