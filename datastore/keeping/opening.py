"""Opens a scenario by whatever the user has: a code, a file or a saved name."""

import os
from pathlib import Path

from datastore.keeping import codes
from datastore.keeping.autosave import LAST, autosave_path
from datastore.keeping.checks import check_playable
from datastore.keeping.reading import read_scenario
from datastore.keeping.saved import saved_as
from datastore.seasons.library import Library
from engine.errors import BadInputError
from engine.scenario import Scenario

QUOTED_LENGTH = 80


def open_code(library: Library, code: str) -> Scenario:
    scenario = codes.decode(code)
    check_playable(library, scenario)
    return scenario


def open_scenario(library: Library, text: str) -> Scenario:
    # Unlike pathlib's, these take any text, however long.
    path = os.path.expanduser(text)  # noqa: PTH111
    if os.path.exists(path) and not os.path.isdir(path):  # noqa: PTH110, PTH112
        return read_scenario(library, Path(path))
    if saved := saved_as(text):
        return read_scenario(library, saved.path)
    if codes.is_code(text):
        return open_code(library, text)
    if text == LAST:
        if not autosave_path().exists():
            raise BadInputError("there is no last scenario yet; the app keeps one after any edit")
        return read_scenario(library, autosave_path())
    raise BadInputError(
        f"{text[:QUOTED_LENGTH]!r} is not a scenario file, a code or a saved name; "
        "`benchcoach scenarios` lists the names"
    )
