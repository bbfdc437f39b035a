"""Builds a season's tables from its game log, and fits the models that span seasons."""

import pkgutil
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import pandas as pd

from datastore import tables
from datastore.gamelog.log import GameLog
from datastore.gamelog.tracking import tracked_games
from datastore.seasons.library import Library
from datastore.seasons.season import Season, Summary
from engine.baseball import INNINGS
from engine.errors import BadInputError

TABLES = tuple(module.name for module in pkgutil.iter_modules(tables.__path__))
MODELS = tuple(
    _FITS := {
        "defense": "effects.defense_fit",
        "form": "effects.form_fit",
        "hook": "hook.fit",
        "per_pitch": "rates.per_pitch.fit",
        "pitches": "pitches.fit",
        "projection": "rates.projected.fit",
        "ratings": "ratings.fit",
        "relievers": "manager.relievers_fit",
        "tactics": "manager.tactics_fit",
    }
)


def build_season(log: GameLog, library: Library) -> Season:
    season = season_on_demand(log, library)
    season.summary.tables = [name for name in TABLES if season.has(name)]
    return season


def season_on_demand(log: GameLog, library: Library) -> Season:
    """A season that builds each table when it is first read."""
    if log.plays.empty:
        raise BadInputError(f"no plays of {log.season} could be read")

    def build(name: str) -> pd.DataFrame | None:
        if name not in TABLES:
            return None
        module = import_module(f"{tables.__name__}.{name}")
        table: pd.DataFrame | None = module.build(log, season)
        if table is not None:
            return table.reset_index(drop=True)
        return _borrow(name, season, library) if getattr(module, "BORROWS", False) else None

    season = Season(_summarise(log), build)
    return season


def fit_model(name: str, logs: Sequence[GameLog], library: Library) -> dict[str, Any]:
    return import_module(f"datastore.models.{_FITS[name]}").fit(logs, library)


def _borrow(name: str, season: Season, library: Library) -> pd.DataFrame | None:
    for lender in library.by_nearness(season.year):
        if lender.year != season.year and lender.has(name) and name not in lender.summary.borrowed:
            season.summary.borrowed[name] = lender.year
            return lender.table(name)
    return None


def _summarise(log: GameLog) -> Summary:
    plays, pitches = log.plays, log.pitches
    extra_innings = plays[plays["inning"] > INNINGS].drop_duplicates(["game", "inning", "half"])
    return Summary(
        season=log.season,
        source=log.source,
        games=len(log.games),
        first_day=log.games["date"].min().date(),
        last_day=log.games["date"].max().date(),
        games_with_pitches=pitches["game"].nunique(),
        tracked_games=tracked_games(log),
        # With no extra inning played yet, go by the rule as it has stood since 2020.
        automatic_runner=bool(
            (extra_innings["bases"] > 0).any() if len(extra_innings) else log.season >= 2020
        ),
        problems=len(log.problems),
    )
