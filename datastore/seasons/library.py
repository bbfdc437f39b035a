"""The seasons and fitted models at hand: the bundled ones, shadowed by the user's own."""

from collections.abc import Callable, Iterator, Mapping
from datetime import date
from pathlib import Path
from typing import Any

import msgspec

from datastore.files.disk import disk_errors, refuse_newer
from datastore.files.folders import BUNDLED, data_folder
from datastore.gamelog.log import GameLog
from datastore.seasons.cache import Cache
from datastore.seasons.layout import LOG_FOLDER, season_folders
from datastore.seasons.season import DamagedFileError, Season
from datastore.sources.availability import check_year
from engine.errors import BadInputError, BenchcoachError

# About a month of play: from here on a season is the default, and fits its own league tables.
ENOUGH_GAMES = 400
FITTED_VERSION = 1


class Fitted(msgspec.Struct):
    """A model's file."""

    version: int
    games: int  # how much data it has seen
    figures: dict[str, Any]


class Library(Cache):
    """Keeps what it has read and worked out; make a new one after the stored seasons change."""

    def __init__(self, *folders: Path) -> None:
        """Each folder holds `seasons/YEAR/` and `models/`; earlier folders shadow later ones."""
        super().__init__()
        self.folders = folders or (data_folder(), BUNDLED)
        self._seasons: dict[int, Season] = {}
        self._fitted: dict[str, dict[str, Any]] = {}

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
            self._seasons[year] = Season.read(self.season_folders()[year])
        return self._seasons[year]

    def default_year(self) -> int:
        """The newest season with enough games."""
        full = [each.year for each in self.by_nearness(0) if each.summary.games >= ENOUGH_GAMES]
        return max(full or self.years())

    def by_nearness(self, year: int) -> Iterator[Season]:
        """Every season that opens, nearest to `year` first; of two as near, the earlier."""
        for other in sorted(self.years(), key=lambda other: (abs(other - year), other)):
            try:
                yield self.season(other)
            except DamagedFileError:
                continue  # it is named when the user asks for that season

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
        folder = self.season_folders()[year] / LOG_FOLDER
        try:
            return GameLog.read(folder)
        except (OSError, ValueError) as error:
            raise DamagedFileError(folder) from error

    def fitted(self, name: str) -> dict[str, Any]:
        """The figures of `datastore.fitting`'s model of that name."""
        if name not in self._fitted:
            self._fitted[name] = self.fitted_file(name).figures
        return self._fitted[name]

    def fitted_file(self, name: str) -> Fitted:
        for folder in self.folders:
            path = folder / "models" / f"{name}.json"
            if path.exists():
                return _read_fitted(path)
        raise BenchcoachError(f"the {name} model is missing; reinstall benchcoach")


class MemoryLibrary(Library):
    """Just the given seasons, with each model fitted by `fit` when first asked for."""

    def __init__(
        self, seasons: Mapping[int, Season], fit: Callable[[str, Library], dict[str, Any]]
    ) -> None:
        super().__init__()
        self._seasons = dict(seasons)
        self._fit = fit

    def season_folders(self) -> dict[int, Path]:
        return {}

    def years(self) -> list[int]:
        return sorted(self._seasons)

    def fitted_file(self, name: str) -> Fitted:
        games = sum(season.summary.games for season in self._seasons.values())
        return Fitted(FITTED_VERSION, games, self._fit(name, self))


def _read_fitted(path: Path) -> Fitted:
    try:
        with disk_errors(f"read {path}"):
            fitted = msgspec.json.decode(path.read_bytes(), type=Fitted)
    except ValueError as error:
        raise BenchcoachError(f"{path} is damaged; delete it") from error
    refuse_newer(path, fitted.version, FITTED_VERSION)
    return fitted


def _season_folders(library: Library) -> dict[int, Path]:
    return {
        year: folder
        for root in reversed(library.folders)
        for year, folder in season_folders(root).items()
    }
