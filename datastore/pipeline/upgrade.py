"""Upgrades what an earlier benchcoach stored when it is first used, and keeps the result."""

import shutil
from contextlib import suppress
from pathlib import Path
from threading import RLock

import pandas as pd

from datastore.files.disk import write_atomically
from datastore.files.folders import data_folder
from datastore.files.steps import Step, Watcher, unwatched
from datastore.pipeline.build import TABLES
from datastore.pipeline.install import publish
from datastore.seasons.layout import season_folders
from datastore.seasons.library import Fit, Fitted, Library
from datastore.seasons.revisions import working_on
from datastore.seasons.season import Season
from datastore.seasons.table import Table
from engine.errors import BadInputError, BenchcoachError


class UserLibrary(Library):
    """The library of the folder's owner. Where it can't write, it upgrades in memory."""

    def __init__(self, watch: Watcher = unwatched) -> None:
        super().__init__(watch=watch, keeps=True)
        self._upgrading = RLock()
        self._upgraded: set[int] = set()

    def keep_upgraded(self, path: Path, content: bytes) -> None:
        with suppress(OSError, BenchcoachError):
            if path.exists():
                shutil.copyfile(path, _backup_of(path))
            write_atomically(path, content)

    def _rebuild(self, season: Season, table: Table) -> pd.DataFrame | None:
        with self._upgrading:
            if season.year in self._upgraded:
                return super()._rebuild(season, table)
            self._upgraded.add(season.year)
            with suppress(BenchcoachError):
                self._publish_upgraded(season)
            return season.table_if_any(table)

    def _publish_upgraded(self, season: Season) -> None:
        """Rebuild every outdated table at once, so that the season takes just one new revision."""
        year = season.year
        with working_on(year):
            if season_folders(data_folder()).get(year) != self.season_folders()[year]:
                return  # another benchcoach has stored a later revision meanwhile
            outdated = [table for table in TABLES if not season.summary.is_current(table)]
            for done, table in enumerate(outdated):
                self.watch(Step(f"Upgrading {year}'s tables", done + 1, len(outdated)))
                season.has(table)
            publish(self.log(year), season)

    def _refit(self, fit: Fit, outdated: Path) -> Fitted | None:
        # It brings in every source's reader, which each command would wait for.
        from datastore.pipeline.refit import refit

        self.watch(Step(f"Fitting your {fit.name} model again for this version"))
        with suppress(OSError, BenchcoachError):
            shutil.copyfile(outdated, _backup_of(outdated))
            try:
                refit([fit.name], lambda _: None)
            except BadInputError as too_little:
                self.watch(Step(f"The bundled {fit.name} model takes its place: {too_little}"))
                outdated.unlink()
            return Library().fitted_file(fit)
        return None


def _backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.old")
