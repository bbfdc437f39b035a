"""A season's schedule as Scenarios, with each team's rotation and usual lineups."""

from dataclasses import replace
from datetime import date, timedelta
from functools import lru_cache, partial

import pandas as pd

from datastore.clubs.club import Club
from datastore.pipeline.sync.schedule import remaining_games
from datastore.seasons.games import GAMES, teams_of
from datastore.seasons.people import people_of
from datastore.seasons.season import Season
from engine.scenario import Pitcher, Pitching, Plan, Scenario, Settings, Side


def schedule_of(season: Season) -> pd.DataFrame:
    """Games played, with their scores, and then any that the last sync listed as still to come."""
    played = season.table(GAMES)[["date", "away", "home", "park", "away_runs", "home_runs"]]
    coming = remaining_games(season)
    coming = coming[coming["away"].isin(teams_of(season)) & coming["home"].isin(teams_of(season))]
    next_day = pd.Timestamp(day_after(season))
    # A postponed game may still be listed under the day that it missed.
    coming["date"] = coming["date"].mask(coming["date"] < next_day, next_day)
    return pd.concat([played, coming.assign(park="")], ignore_index=True)


def day_after(season: Season) -> date:
    return season.summary.last_day + timedelta(1)


class Clubs:
    """Hands out Scenarios in order of date. Each start goes to the man who has rested longest."""

    def __init__(self, season: Season, settings: Settings) -> None:
        self._season, self._settings = season, settings
        self._club = lru_cache(2 * len(teams_of(season)))(partial(Club, season))
        self._last_start: dict[Pitcher, int] = {}
        self._starts = 0

    def scenario(self, away: str, home: str, park: str, day: date) -> Scenario:
        """With the rosters of that day, or the latest known."""
        day = min(day, day_after(self._season))
        visitor, host = self._starter(away, day), self._starter(home, day)
        return Scenario(
            self._side(away, day, visitor, host),
            self._side(home, day, host, visitor),
            replace(self._settings, park=self._settings.park or park or None),
        )

    def _starter(self, team: str, day: date) -> Pitcher:
        rotation = self._club(team, day).rotation
        starter = min(rotation, key=lambda pitcher: self._last_start.get(pitcher, 0))
        self._starts += 1
        self._last_start[starter] = self._starts
        return starter

    def _side(self, team: str, day: date, starter: Pitcher, opponent: Pitcher) -> Side:
        club = self._club(team, day)
        lineup = club.lineup(people_of(self._season)[opponent.id].throws)
        pitching = Pitching(starter, Plan.HOOK, bullpen=team, relievers=club.bullpen)
        return club.side_with(lineup, pitching)
