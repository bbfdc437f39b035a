"""The last scenario, which the app opens on."""

from datetime import datetime
from pathlib import Path
from threading import Lock

from datastore.files.disk import disk_errors, write_atomically
from datastore.files.folders import data_folder
from datastore.scenarios.reading import read_scenario
from datastore.scenarios.saved import Saved, scenarios_folder
from datastore.scenarios.writing import to_toml
from datastore.seasons.library import Library
from engine.scenario import Scenario

LAST = "last"


def autosave_path() -> Path:
    return data_folder() / f"{LAST}.toml"


class Autosave:
    """Keeps the last scenario on disk. Any thread may `flush` the one that was last noted."""

    def __init__(self) -> None:
        self._path = autosave_path()
        self._lock = Lock()
        self._noted: tuple[Library, Scenario] | None = None
        self._written: Scenario | None = None

    def read(self, library: Library) -> Scenario | None:
        return read_scenario(library, self._path) if self._path.exists() else None

    def note(self, library: Library, scenario: Scenario) -> None:
        self._noted = library, scenario

    def flush(self) -> None:
        with self._lock:
            if self._noted is None or self._noted[1] == self._written:
                return
            library, scenario = self._noted
            if self._written is None and self._path.exists() and Saved(self._path).problem(library):
                self._set_aside()
            write_atomically(self._path, to_toml(library, scenario))
            self._written = scenario

    def _set_aside(self) -> None:
        """Move a last scenario that can't be opened to the saved ones, so that it isn't
        overwritten.
        """
        with disk_errors(f"move {self._path}"):
            scenarios_folder().mkdir(parents=True, exist_ok=True)
            self._path.rename(scenarios_folder() / f"{LAST} {datetime.now():%Y-%m-%d %H%M%S}.toml")
