"""A season's schedule as Scenarios, with each team's rotation and usual lineups."""

from dataclasses import replace
from datetime import date, timedelta
from functools import lru_cache, partial

import pandas as pd

from datastore.clubs.changes import same_man
from datastore.clubs.club import Club
from datastore.clubs.league import Clubs
from datastore.clubs.pairings import has_dh
from datastore.models.rosters.listed import listed_rosters
from datastore.pipeline.sync.schedule import remaining_games
from datastore.seasons.games import GAMES, teams_of
from datastore.seasons.library import Library
from datastore.seasons.season import Season
from engine.scenario import Pitcher, Pitching, Plan, RosterMove, Scenario, Settings, Side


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


class Matchmaker:
    """Hands out Scenarios in order of date. Each start goes to the man who has rested longest."""

    def __init__(self, library: Library, settings: Settings, moves: tuple[RosterMove, ...]) -> None:
        self._season, self._settings = library.season(settings.season), settings
        self._clubs_on = lru_cache(2)(partial(Clubs, library, settings, moves=moves))
        self._last_start: dict[tuple[str, Pitcher], int] = {}
        self._starts = 0

    def scenario(self, away: str, home: str, park: str, day: date) -> Scenario:
        """With the rosters of that day, or the latest known."""
        day = min(day, day_after(self._season))
        # MLB's rosters may be of a day or two after the last stored game.
        is_latest = day == day_after(self._season) and listed_rosters(self._season, None)
        clubs = self._clubs_on(None if is_latest else day)
        visitor, host = self._starter(clubs[away]), self._starter(clubs[home])
        dh = has_dh(self._settings, clubs[home])
        return Scenario(
            _side(clubs[away], visitor, clubs.throws(host), dh),
            _side(clubs[home], host, clubs.throws(visitor), dh),
            replace(self._settings, park=self._settings.park or park or None),
        )

    def _starter(self, club: Club) -> Pitcher:
        starter = min(club.rotation, key=lambda man: self._last_start.get((club.team, man), 0))
        self._starts += 1
        self._last_start[club.team, starter] = self._starts
        return starter


def _side(club: Club, starter: Pitcher, against: str, dh: bool) -> Side:
    relievers = tuple(arm for arm in club.bullpen if not same_man(arm, starter))
    pitching = Pitching(starter, Plan.HOOK, bullpen=club.team, relievers=relievers)
    return club.side_with(club.lineup(against, dh), pitching)
