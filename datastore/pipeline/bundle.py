"""Rebuilds the tables and models that ship in the package. The same logs give the same bytes."""

import shutil
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

import msgspec
import pandas as pd

from datastore.files.disk import write_atomically
from datastore.files.unpacking import File
from datastore.gamelog.log import GameLog
from datastore.models.pitches.store import FOLDER as PROFILES
from datastore.models.pitches.store import write_profiles
from datastore.models.rates.projected.tracking import TRACKING_COUNTS, TRACKING_NOISE
from datastore.pipeline.build import FITS, TABLES, build_season, season_on_demand, write_season
from datastore.pipeline.source_files import Sources
from datastore.seasons.layout import LOG_FOLDER
from datastore.seasons.library import Fit, Fitted, Library
from datastore.seasons.season import read_summary, write_tables
from datastore.sources.retrosheet.references import References
from datastore.sources.statsapi.last_pitches import with_last_pitches
from engine.errors import BadInputError

BUNDLED_YEARS = range(2021, 2026)


def rebuild_bundle(
    logs: Sequence[GameLog],
    folder: Path,
    only: Collection[str],
    report: Callable[[str], None],
    last_pitches: pd.DataFrame | None = None,
) -> None:
    """Write every table and model into `folder`, or `only` those named.

    `last_pitches` go into the tracking tables alone: the others would take them for all pitches.
    """
    names = [*sorted(table.name for table in TABLES), *FITS]
    if unknown := set(only) - set(names):
        raise BadInputError(f"no table or model {min(unknown)!r}; there are {', '.join(names)}")
    if any(folder.glob(f"seasons/*/*/{LOG_FOLDER}")):
        raise BadInputError(f"{folder} holds stored seasons, which a bundle would replace")
    if not only:
        shutil.rmtree(folder / "seasons", ignore_errors=True)
    for log in (each for each in logs if not each.is_postseason):
        season_folder = folder / "seasons" / str(log.season)
        if only:
            season = season_on_demand(log, Library(folder))
            chosen = [each for each in TABLES if each.name in only]
            write_tables(season, chosen, season_folder, read_summary(season_folder))
        else:
            write_season(build_season(log, Library(folder)), season_folder)
        if last_pitches is not None:
            season = season_on_demand(with_last_pitches(log, last_pitches), Library(folder))
            chosen = [
                each for each in (TRACKING_COUNTS, TRACKING_NOISE) if each.name in (only or names)
            ]
            write_tables(season, chosen, season_folder, read_summary(season_folder))
        report(f"Built {log.season}")
    for name, fit in FITS.items():
        if name in only or not only:
            write_model(fit, logs, Library(folder), folder)
            report(f"Fitted {name}")


def bundle_profiles(path: Path, folder: Path, report: Callable[[str], None]) -> None:
    """Write players' profiles from a Parquet file in Savant's columns, apart from any season."""
    try:
        text = pd.read_parquet(path).to_csv(index=False)
    except (OSError, ValueError) as error:
        raise BadInputError(f"can't read {path} as a Parquet file") from error
    sources = Sources([File(str(path), text.encode(), named=True)], References(), report)
    for year in sources.tracked_years:
        pitchers, hitters = write_profiles(
            sources.loose_pitches(year), folder / PROFILES / str(year)
        )
        report(f"Profiled {pitchers} pitchers and {hitters} hitters of {year}")


def write_model(fit: Fit, logs: Sequence[GameLog], library: Library, folder: Path) -> None:
    logs = fit.logs_among(logs)
    games = sum(len(log.games) for log in logs)
    fitted = Fitted(fit.version, games, fit.fit(logs, library))
    write_atomically(fit.path_in(folder), msgspec.json.encode(fitted))
