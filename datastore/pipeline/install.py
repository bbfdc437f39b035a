"""Installing, rebuilding and removing the user's seasons, without losing what is stored."""

from collections.abc import Sequence
from dataclasses import dataclass

from datastore.files.folders import BUNDLED, data_folder
from datastore.gamelog.log import GameLog
from datastore.gamelog.tracking import tracked_games, with_tracking_of
from datastore.pipeline.build import build_season, write_season
from datastore.pipeline.ids import with_known_ids
from datastore.seasons.layout import (
    LOG_FOLDER,
    downloads_folder,
    postseason_folder,
    season_folders,
    year_folder,
)
from datastore.seasons.library import Library
from datastore.seasons.revisions import damaged_files, discard, new_revision, working_on
from datastore.seasons.season import DamagedFileError, Season
from engine.errors import BadInputError, BenchcoachError

PROBLEMS_SHOWN = 10


class WouldLoseDataError(BadInputError):
    """The season at hand has something that the new one lacks."""

    def __init__(self, loss: str) -> None:
        super().__init__(f"{loss}, so it was left alone; add --replace to replace it anyway")
        self.loss = loss


@dataclass(frozen=True)
class Installed:
    season: Season
    notes: tuple[str, ...]  # for the user: what was left out, kept or borrowed


def install(log: GameLog, *, replace: bool = False) -> Installed:
    """Build a log's tables, and make the two that year's season.

    Unless told to `replace` it, a season with more games or more tracking is left as it is.
    """
    year = log.season
    with working_on(year):
        library = Library()
        current = None if replace else _opened(library, year)
        log, notes = _succeeding(log, current, replace)
        log = with_known_ids(log, [*Library(BUNDLED).by_nearness(year), *library.by_nearness(year)])
        season = None if replace else _better_bundled(log)
        if season is not None:
            notes.append(f"{year}: stored the log and kept the bundled tables, for their tracking.")
        else:
            _keep_tracking(log, current)
        return publish(log, season or build_season(log, library), notes)


def rebuild(year: int) -> Installed:
    """Make a season's tables again from its stored log."""
    with working_on(year):
        if year not in season_folders(data_folder()):
            raise _not_stored(year, "rebuild")
        log = _stored_log(year)
        if log is None:
            raise BenchcoachError(
                f"the game log of {year} is damaged too; "
                f"run `benchcoach sync {year}` or import its files again"
            )
        return publish(log, _better_bundled(log) or build_season(log, Library()))


def remove(year: int) -> None:
    """Delete the user's season, postseason and downloads. A bundled season shows through again."""
    if not any(
        folder(year).exists() for folder in (year_folder, postseason_folder, downloads_folder)
    ):
        raise _not_stored(year, "remove")
    discard(year)


def _succeeding(log: GameLog, current: Season | None, replace: bool) -> tuple[GameLog, list[str]]:
    """Check a new log against the stored one, and carry the stored tracking over to it.

    This is apart so that the stored log, which is large, is freed before tables are built.
    """
    stored = _stored_log(log.season)
    if not replace:
        _keep_games(log, current, stored)
    merged = with_tracking_of(stored, log) if stored else log
    kept = tracked_games(merged) - tracked_games(log)
    return merged, [f"{log.season}: kept the stored tracking of {kept:,} games."] if kept else []


def publish(log: GameLog, season: Season, notes: Sequence[str] = ()) -> Installed:
    """Store a log and its tables as that year's next revision."""
    with new_revision(log.season) as folder:
        write_season(season, folder)
        log.write(folder / LOG_FOLDER)
    return Installed(season, (*problem_notes(log), *notes, *season.summary.borrowings))


def _stored_log(year: int) -> GameLog | None:
    revision = season_folders(data_folder()).get(year)
    if revision is None or any(path.parent != revision for path in damaged_files(revision)):
        return None
    try:
        return Library().log(year)
    except BenchcoachError:
        return None


def _opened(library: Library, year: int) -> Season | None:
    try:
        return library.season(year) if year in library.years() else None
    except DamagedFileError:
        return None


def _better_bundled(log: GameLog) -> Season | None:
    """The bundled tables of the same games, if they were built with more tracking."""
    bundled = _opened(Library(BUNDLED), log.season)
    if bundled is None or bundled.summary.games != len(log.games):
        return None
    return bundled if bundled.summary.tracked_games > tracked_games(log) else None


def _keep_games(log: GameLog, current: Season | None, stored: GameLog | None) -> None:
    had = len(stored.games) if stored else current.summary.games if current else 0
    if had > len(log.games):
        raise WouldLoseDataError(
            f"the {log.season} season at hand has {had:,} games and the new one {len(log.games):,}"
        )
    same_ids = stored is not None and stored.source == log.source
    if stored and same_ids and (lost := len(set(stored.games["game"]) - set(log.games["game"]))):
        raise WouldLoseDataError(
            f"the new {log.season} season lacks {lost:,} of the {had:,} games at hand"
        )


def _keep_tracking(log: GameLog, current: Season | None) -> None:
    if current and current.summary.tracked_games > tracked_games(log):
        raise WouldLoseDataError(
            f"the {log.season} season at hand has tracking for {current.summary.tracked_games:,} "
            f"games and the new one for {tracked_games(log):,}"
        )


def problem_notes(log: GameLog) -> list[str]:
    lines = [str(problem) for problem in log.problems[:PROBLEMS_SHOWN]]
    if len(log.problems) > PROBLEMS_SHOWN:
        lines.append(
            f"{len(log.problems):,} problems in all; "
            f"`benchcoach data problems {log.season}` lists them."
        )
    return lines


def _not_stored(year: int, verb: str) -> BadInputError:
    bundled = year in season_folders(BUNDLED)
    cause = "comes with benchcoach" if bundled else "is not stored"
    return BadInputError(f"{year} {cause}, so there is nothing to {verb}")
