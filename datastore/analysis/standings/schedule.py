"""A season's schedule: the games played, and those still to come."""

from datetime import date, timedelta

import pandas as pd

from datastore.pipeline.sync.schedule import remaining_games
from datastore.seasons.games import GAMES, teams_of
from datastore.seasons.season import Season
from datastore.simulation.runner import ScheduleEntry
from engine.errors import BadInputError


def schedule_of(season: Season) -> pd.DataFrame:
    """List the games played, with their scores, and then any that the last sync had to come."""
    played = season.table(GAMES)[["date", "away", "home", "park", "away_runs", "home_runs"]]
    coming = remaining_games(season)
    coming = coming[coming["away"].isin(teams_of(season)) & coming["home"].isin(teams_of(season))]
    next_day = pd.Timestamp(season.summary.last_day + timedelta(1))
    # A postponed game may still be listed under the day that it missed.
    coming["date"] = coming["date"].mask(coming["date"] < next_day, next_day)
    # A tie was played again in full, so it is no part of the schedule.
    played = played[played["home_runs"] != played["away_runs"]]
    return pd.concat([played, coming.assign(park="")], ignore_index=True)


def is_under_way(schedule: pd.DataFrame) -> bool:
    return bool(schedule["home_runs"].isna().any())


def first_day(season: Season, schedule: pd.DataFrame, start: date | None) -> date:
    """Return the day to play from: by default the next of a season under way, or the first."""
    summary = season.summary
    latest = summary.last_day + timedelta(1)
    if start and start > latest:
        raise BadInputError(f"{season.year} is stored up to {summary.last_day}; start by {latest}")
    return max(start or (latest if is_under_way(schedule) else date.min), summary.first_day)


def entries_of(games: pd.DataFrame) -> list[ScheduleEntry]:
    columns = games["date"].dt.date, games["away"], games["home"], games["park"]
    return list(map(ScheduleEntry, *columns))
