"""The seasons and fitted models at hand: the bundled ones, shadowed by the user's own."""

import os
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

import msgspec
import pandas as pd

from datastore.files.disk import disk_errors
from datastore.files.disk_cache import DiskCache
from datastore.files.folders import BUNDLED, CODE, data_folder
from datastore.files.steps import Step, Watcher, unwatched
from datastore.files.versions import refuse_newer
from datastore.gamelog.log import GameLog
from datastore.gamelog.tracking import tracked_games
from datastore.seasons.cache import Cache
from datastore.seasons.layout import LOG_FOLDER, POSTSEASONS, season_folders
from datastore.seasons.season import (
    ENOUGH_GAMES,
    DamagedFileError,
    Season,
    read_summary,
    read_table,
)
from datastore.seasons.table import Table
from datastore.sources.availability import check_year
from engine.errors import BadInputError, BenchcoachError


@dataclass(frozen=True, eq=False)
class Fit:
    """A model that is fitted over many seasons, which `library.fitted` takes.

    `fit` returns plain JSON values and reads nothing but its arguments, so that a backtest can
    run it as of any date. Raise `version` when the figures change their shape or meaning.
    """

    name: str
    fit: Callable[[Sequence[GameLog], "Library"], dict[str, Any]]
    version: int = 1
    postseason: bool = False  # whether it is fitted on postseason games, and not the others

    def logs_among(self, logs: Sequence[GameLog]) -> list[GameLog]:
        return [log for log in logs if log.is_postseason == self.postseason]

    def path_in(self, folder: Path) -> Path:
        return folder / "models" / f"{self.name}.json"


SHELVES = ("seasons", "profiles", "models")  # all that a kept value may come from


class Fitted(msgspec.Struct):
    """The contents of a fitted model's file."""

    version: int
    games: int  # how much data it has seen
    figures: dict[str, Any]


class Library(Cache):
    """Caches what it reads, so make a new one after the stored seasons change.

    It never changes them. What an earlier benchcoach stored is brought up to date in memory.
    """

    def __init__(
        self,
        *folders: Path,
        watch: Watcher = unwatched,
        projections: Collection[str] | None = None,
        keeps: bool = False,
    ) -> None:
        """Each folder holds `seasons/YEAR/` and `models/`; earlier folders shadow later ones.

        `projections` limits the imported projections that may be used, by name. One that `keeps`
        has the cache folder hold what it works out, for the next run.
        """
        self.folders = folders or (data_folder(), BUNDLED)
        data = [folder / shelf for folder in self.folders for shelf in SHELVES]
        super().__init__(DiskCache([*CODE, *data]) if keeps else None)
        self.watch = watch
        self.projections = projections
        self._seasons: dict[int, Season] = {}
        self._fitted: dict[Fit, dict[str, Any]] = {}

    def season_folders(self) -> dict[int, Path]:
        return self.derived(_season_folders)

    def years(self) -> list[int]:
        return sorted(self.season_folders())

    def season(self, year: int) -> Season:
        if year not in self._seasons:
            if year not in self.years():
                check_year(year, date.today())
                raise BadInputError(
                    f"no season {year} at hand (there are {', '.join(map(str, self.years()))}); "
                    f"get it with `benchcoach sync {year}`"
                )
            summary = read_summary(self.season_folders()[year])
            self._seasons[year] = Season(summary, lambda table: self._load(year, table), self._disk)
        return self._seasons[year]

    def default_year(self) -> int:
        """Return the newest season with enough games."""
        full = [each.year for each in self.by_nearness(0) if each.summary.games >= ENOUGH_GAMES]
        return max(full or self.years())

    def by_nearness(self, year: int) -> Iterator[Season]:
        """Yield every season that opens, nearest to `year` first; of two as near, the earlier."""
        for other in sorted(self.years(), key=lambda other: (abs(other - year), other)):
            try:
                yield self.season(other)
            except DamagedFileError:
                continue  # it is named when the user asks for that season

    def nearest(self, year: int) -> Season:
        """Return that season if it opens, or else the nearest that does."""
        return next(self.by_nearness(year))

    def has_log(self, year: int) -> bool:
        folder = self.season_folders().get(year)
        return folder is not None and (folder / LOG_FOLDER).is_dir()

    def check_log(self, year: int) -> None:
        if not self.has_log(year):
            raise BadInputError(
                f"the game log of {year} is not stored; get it with "
                f"`benchcoach sync {year} --source retrosheet` or `benchcoach import {year}eve.zip`"
            )

    def log(self, year: int) -> GameLog:
        self.check_log(year)
        return _read_log(self.season_folders()[year])

    def postseason_folders(self) -> dict[int, Path]:
        return self.derived(_postseason_folders)

    def postseason_years(self) -> list[int]:
        return sorted(self.postseason_folders())

    def postseason_log(self, year: int) -> GameLog:
        if year not in self.postseason_years():
            raise BadInputError(
                f"the postseason of {year} is not stored; get it with "
                f"`benchcoach sync {year}` or `benchcoach import {year}post.zip`"
            )
        return _read_log(self.postseason_folders()[year])

    def build_table(self, table: Table, log: GameLog, season: Season) -> pd.DataFrame | None:
        """Build a table from a log or, if that has too little and the table allows, borrow it."""
        rows = table.build(log, season)
        return self._borrow(table, season) if rows is None else rows.reset_index(drop=True)

    def fitted(self, fit: Fit) -> dict[str, Any]:
        if fit not in self._fitted:
            self._fitted[fit] = self.fitted_file(fit).figures
        return self._fitted[fit]

    def fitted_file(self, fit: Fit) -> Fitted:
        for path in filter(os.path.exists, map(fit.path_in, self.folders)):
            fitted = _read_fitted(path)
            refuse_newer(path, fitted.version, fit.version)
            if current := fitted if fitted.version == fit.version else self._refit(fit, path):
                return current
        raise BenchcoachError(f"the {fit.name} model is missing; reinstall benchcoach")

    def keep_upgraded(self, path: Path, content: bytes) -> None:
        """Offer the up-to-date content of an outdated file, for a library that writes."""

    def _load(self, year: int, table: Table) -> pd.DataFrame | None:
        season, folder = self.season(year), self.season_folders()[year]
        refuse_newer(folder, season.summary.table_versions.get(table.name, 0), table.version)
        if season.summary.is_current(table):
            rows = read_table(folder, table) if table.name in season.summary.tables else None
            if rows is None or table.has_columns(rows):
                return rows
        return self._rebuild(season, table)

    def _rebuild(self, season: Season, table: Table) -> pd.DataFrame | None:
        """Make a table that the stored season lacks, or has in an earlier form."""
        season.summary.borrowed.pop(table.name, None)
        try:
            log = self.recent(_log_to_rebuild_from, 1)(season.year)
        except BenchcoachError:
            if (rows := self._borrow(table, season)) is None:
                raise
            return rows
        if season.summary.tracked_games > tracked_games(log):
            # Its tables were copied from the bundled season, for the tracking that its log lacks.
            return Library(*self.folders[1:]).season(season.year).table_if_any(table)
        return self.build_table(table, log, season)

    def _borrow(self, table: Table, season: Season) -> pd.DataFrame | None:
        for lender in self.by_nearness(season.year) if table.borrows else ():
            lends = lender.year != season.year and lender.summary.is_current(table)
            if lends and lender.has(table) and table.name not in lender.summary.borrowed:
                season.summary.borrowed[table.name] = lender.year
                return lender.table(table)
        return None

    def _refit(self, fit: Fit, outdated: Path) -> Fitted | None:
        """Replace an outdated fit. With None, the next folder's stands in for it."""
        return None


class MemoryLibrary(Library):
    """Just the given seasons, with each model fitted by `run` when first asked for."""

    def __init__(
        self, seasons: Mapping[int, Season], run: Callable[[Fit, Library], dict[str, Any]]
    ) -> None:
        super().__init__()
        self._seasons = dict(seasons)
        self._run = run

    def season_folders(self) -> dict[int, Path]:
        return {}

    def years(self) -> list[int]:
        return sorted(self._seasons)

    def fitted_file(self, fit: Fit) -> Fitted:
        games = sum(season.summary.games for season in self._seasons.values())
        return Fitted(fit.version, games, self._run(fit, self))


def _log_to_rebuild_from(library: Library, year: int) -> GameLog:
    library.watch(Step(f"Bringing {year} up to date from its game log"))
    return library.log(year)


def _read_log(revision: Path) -> GameLog:
    try:
        return GameLog.read(revision / LOG_FOLDER)
    except (OSError, ValueError) as error:
        raise DamagedFileError(revision / LOG_FOLDER) from error


def _read_fitted(path: Path) -> Fitted:
    try:
        with disk_errors(f"read {path}"):
            return msgspec.json.decode(path.read_bytes(), type=Fitted)
    except ValueError as error:
        raise BenchcoachError(f"{path} is damaged; delete it") from error


def _postseason_folders(library: Library) -> dict[int, Path]:
    return _season_folders(library, POSTSEASONS)


def _season_folders(library: Library, shelf: str = "seasons") -> dict[int, Path]:
    return {
        year: folder
        for root in reversed(library.folders)
        for year, folder in season_folders(root, shelf).items()
    }
