import pytest

from datastore.files.folders import BUNDLED
from datastore.pipeline.projections.importing import import_projections
from datastore.seasons.library import Library
from datastore.simulation.matchups import Matchups
from engine.scenario import Settings


@pytest.fixture
def bring(tmp_path, bundled):
    """Imports some text, or a file, as `mine`."""

    def imported(text, **options):
        path = text
        if isinstance(text, str):
            (path := tmp_path / "file.csv").write_text(text, encoding="utf-8-sig")
        return import_projections(bundled, "mine", [path], **{"year": 2025} | options)

    return imported


@pytest.fixture
def mine(bundled):
    """Matchups under `mine`, as it is when called. Seasons' tables are shared between tests."""

    def matchups(**settings):
        library = Library(BUNDLED)
        library.season = bundled.season
        return Matchups.of(library, Settings(2025, "mine", **settings))

    return matchups
