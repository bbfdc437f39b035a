"""The user's saved scenarios: NAME.toml, with NAME.results.json if results were saved too."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from datastore.files.disk import disk_errors, write_atomically
from datastore.files.folders import data_folder
from datastore.files.result_table import ResultTable, Style
from datastore.scenarios import codes
from datastore.scenarios.reading import read_scenario
from datastore.scenarios.results import Results, basis_of, encode_results, read_results
from datastore.scenarios.writing import to_toml
from datastore.seasons.library import Library
from engine.errors import BadInputError, BenchcoachError
from engine.scenario import Scenario

MAX_NAME_LENGTH = 60


@dataclass(frozen=True)
class Saved:
    path: Path

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def results_path(self) -> Path:
        return self.path.with_suffix(".results.json")

    def results(self) -> Results:
        if not self.results_path.exists():
            raise BadInputError(f"no results were saved with {self.name!r}")
        return read_results(self.results_path)

    def problem(self, library: Library) -> str:
        """Say why this scenario can't be opened, or return nothing if it can."""
        try:
            read_scenario(library, self.path)
        except BenchcoachError as error:
            return str(error)
        return ""

    def delete(self) -> None:
        with disk_errors(f"delete {self.path}"):
            self.path.unlink(missing_ok=True)
            self.results_path.unlink(missing_ok=True)


def scenarios_folder() -> Path:
    return data_folder() / "scenarios"


def saved_scenarios() -> list[Saved]:
    found = [Saved(path) for path in scenarios_folder().glob("*.toml") if path.is_file()]
    return sorted(found, key=lambda saved: saved.name.casefold())


def saved_as(name: str) -> Saved | None:
    """Find a saved scenario by name in any letter case, since some disks ignore case."""
    found = [each for each in saved_scenarios() if each.name.casefold() == name.strip().casefold()]
    return next((each for each in found if each.name == name), found[0] if found else None)


def checked_name(name: str) -> str:
    if not re.fullmatch(rf"\w[\w .,'()@#&+-]{{0,{MAX_NAME_LENGTH - 1}}}", name.strip()):
        raise BadInputError(
            f"a name is up to {MAX_NAME_LENGTH} letters, digits, spaces and . , ' ( ) @ # & + -"
        )
    return name.strip()


def save(
    library: Library,
    name: str,
    scenario: Scenario,
    results: Mapping[str, Sequence[ResultTable]] | None = None,
    *,
    overwrite: bool = False,
) -> Saved:
    """Save a scenario, but never over one that can't be opened: its season may yet be synced."""
    saved = saved_as(name)
    if saved and (problem := saved.problem(library)):
        raise BadInputError(f"{problem}. That file is kept; choose another name or delete it")
    if saved and not overwrite:
        raise BadInputError(f"{saved.name!r} is saved already; rename it or add --overwrite")
    saved = saved or Saved(scenarios_folder() / f"{checked_name(name)}.toml")
    write_atomically(saved.path, to_toml(library, scenario))
    if results:
        kept = Results(basis_of(scenario.settings), results, codes.encode(scenario))
        write_atomically(saved.results_path, encode_results(kept))
    else:
        with disk_errors(f"delete {saved.results_path}"):
            saved.results_path.unlink(missing_ok=True)
    return saved


def listing(library: Library, scenarios: Sequence[Saved]) -> ResultTable:
    def row(saved: Saved) -> tuple[str, ...]:
        when = f"{datetime.fromtimestamp(saved.path.stat().st_mtime):%Y-%m-%d %H:%M}"
        try:
            scenario = read_scenario(library, saved.path)
        except BenchcoachError as error:
            what = f"! {str(error).removeprefix(f'{saved.path.name}: ')}"
        else:
            what = f"{scenario.away.team} at {scenario.home.team}, {scenario.settings.season}"
        return saved.name, when, "yes" if saved.results_path.exists() else "", what

    columns = dict.fromkeys(("Name", "Saved", "Results", "Scenario"), Style.TEXT)
    return ResultTable("scenarios", "Saved scenarios", columns, [*map(row, scenarios)])
