"""Builds a season's tables from its game log."""

from pathlib import Path

from msgspec.structs import replace

from datastore.effects.catalogue import EFFECTS
from datastore.gamelog.log import GameLog
from datastore.gamelog.tracking import tracked_games
from datastore.models.catalogue import MODEL_FITS, MODEL_TABLES
from datastore.seasons.library import Library
from datastore.seasons.season import Season, Summary, write_tables
from datastore.sources.rules import AUTOMATIC_RUNNER_SINCE
from engine.baseball import INNINGS
from engine.errors import BadInputError

TABLES = (*MODEL_TABLES, *(table for effect in EFFECTS for table in effect.tables))
FITS = {fit.name: fit for fit in (*MODEL_FITS, *(fit for each in EFFECTS for fit in each.fits))}


def build_season(log: GameLog, library: Library) -> Season:
    season = season_on_demand(log, library)
    for table in sorted(TABLES, key=lambda table: table.name):
        season.has(table)
    return season


def season_on_demand(log: GameLog, library: Library) -> Season:
    """Return a season that builds each table when it is first read."""
    if log.plays.empty:
        raise BadInputError(f"no plays of {log.season} could be read")
    season: Season = Season(_summarise(log), lambda table: library.build_table(table, log, season))
    return season


def write_season(season: Season, folder: Path) -> None:
    write_tables(season, TABLES, folder, replace(season.summary, tables=[], table_versions={}))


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
        # With no extra inning played yet, go by that year's rule.
        automatic_runner=bool(
            (extra_innings["bases"] > 0).any()
            if len(extra_innings)
            else log.season >= AUTOMATIC_RUNNER_SINCE
        ),
        problems=len(log.problems),
        table_versions={table.name: table.version for table in TABLES},
    )
