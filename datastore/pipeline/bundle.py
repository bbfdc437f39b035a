"""Rebuilds the tables and models that ship in the package. The same logs give the same bytes."""

import shutil
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

import msgspec

from datastore.files.disk import write_atomically
from datastore.gamelog.log import GameLog
from datastore.pipeline.build import MODELS, TABLES, build_season, fit_model, season_on_demand
from datastore.seasons.layout import LOG_FOLDER
from datastore.seasons.library import FITTED_VERSION, Fitted, Library
from datastore.seasons.season import Season, read_summary, write_summary, write_table
from engine.errors import BadInputError

BUNDLED_YEARS = range(2021, 2026)


def rebuild_bundle(
    logs: Sequence[GameLog], folder: Path, only: Collection[str], report: Callable[[str], None]
) -> None:
    """Write every table and model into `folder`, or `only` those named."""
    if unknown := set(only) - {*TABLES, *MODELS}:
        raise BadInputError(
            f"no table or model {min(unknown)!r}; there are {', '.join(TABLES + MODELS)}"
        )
    if any(folder.glob(f"seasons/*/*/{LOG_FOLDER}")):
        raise BadInputError(f"{folder} holds stored seasons, which a bundle would replace")
    if not only:
        shutil.rmtree(folder / "seasons", ignore_errors=True)
    for log in logs:
        season_folder = folder / "seasons" / str(log.season)
        if only:
            _rebuild_tables(season_on_demand(log, Library(folder)), only, season_folder)
        else:
            build_season(log, Library(folder)).write(season_folder)
        report(f"Built {log.season}")
    for name in MODELS:
        if name in only or not only:
            write_model(name, logs, Library(folder), folder)
            report(f"Fitted {name}")


def _rebuild_tables(season: Season, names: Collection[str], folder: Path) -> None:
    """A new table joins the summary's list, which is what a copy of the season goes by."""
    summary, built = read_summary(folder), list(filter(season.has, names))
    for name in built:
        write_table(season.table(name), folder / f"{name}.parquet")
    summary.tables = sorted({*summary.tables, *built})
    write_summary(summary, folder)


def write_model(name: str, logs: Sequence[GameLog], library: Library, folder: Path) -> None:
    games = sum(len(log.games) for log in logs)
    fitted = Fitted(FITTED_VERSION, games, fit_model(name, logs, library))
    write_atomically(folder / "models" / f"{name}.json", msgspec.json.encode(fitted))
