"""Fits the models again from the user's stored game logs, never from less data than shipped."""

from collections.abc import Callable, Collection

from datastore.files.disk import disk_errors
from datastore.files.folders import BUNDLED, data_folder
from datastore.gamelog.log import GameLog
from datastore.gamelog.tracking import tracked_games
from datastore.pipeline.build import FITS
from datastore.pipeline.bundle import write_model
from datastore.seasons.library import Library
from engine.errors import BadInputError

NEED_TRACKING = ("per_pitch", "pitches", "ratings")
# A season with pitches for fewer of its games than this would only seem to add data.
_SHARE_WITH_PITCHES = 0.8


def refit(names: Collection[str], report: Callable[[str], None]) -> list[str]:
    """Write those models, or all that there is data for, to the user's folder; returns which."""
    wanted, library = _known(names), Library()
    stored = (library.log(year) for year in library.years() if library.has_log(year))
    logs = [log for log in stored if _has_pitches(log)]
    logs += map(library.postseason_log, sorted({*library.postseason_years()} & {*library.years()}))
    own = {name: FITS[name].logs_among(logs) for name in wanted}
    lacking = {name: why for name in wanted if (why := _shortfall(name, own[name]))}
    if lacking and (names or len(lacking) == len(wanted)):
        raise BadInputError(next(iter(lacking.values())))
    for name in wanted:
        if name not in lacking:
            write_model(FITS[name], logs, Library(), data_folder())
        report(
            lacking.get(
                name, f"Fitted {name} on {', '.join(str(log.season) for log in own[name])}."
            )
        )
    return [name for name in wanted if name not in lacking]


def restore(names: Collection[str]) -> list[str]:
    """Delete the user's fits of those models, or of all; returns which there were."""
    files = {name: FITS[name].path_in(data_folder()) for name in _known(names)}
    found = [name for name, path in files.items() if path.exists()]
    with disk_errors("delete a refitted model"):
        for name in found:
            files[name].unlink()
    return found


def _known(names: Collection[str]) -> list[str]:
    asked = {name.lower().replace("-", "_") for name in names}
    if unknown := asked - set(FITS):
        raise BadInputError(f"no model {min(unknown)!r} to fit; there are {', '.join(FITS)}")
    return [name for name in FITS if name in asked or not asked]


def _has_pitches(log: GameLog) -> bool:
    return log.pitches["game"].nunique() >= _SHARE_WITH_PITCHES * len(log.games)


def _shortfall(name: str, logs: list[GameLog]) -> str | None:
    bundled = Library(BUNDLED)
    games, needed = sum(len(log.games) for log in logs), bundled.fitted_file(FITS[name]).games
    if games < needed:
        return (
            f"the bundled {name} model saw {needed:,} games and the stored logs have {games:,} "
            "with pitches; store more seasons with `benchcoach sync YEAR --source retrosheet`"
        )
    tracked = sum(map(tracked_games, logs))
    needed = sum(bundled.season(year).summary.tracked_games for year in bundled.years())
    if name in NEED_TRACKING and tracked < needed:
        return (
            f"the bundled {name} model saw {needed:,} tracked games and the stored logs have "
            f"{tracked:,}; store more with `benchcoach sync YEAR --source mlb`"
        )
    return None
