"""Plays a schedule week by week.

Each game is simulated `settings.games` times for its chance. Expected wins add those chances up;
the range, and the chance of finishing first, come from seasons drawn with them.
"""

import asyncio
from collections.abc import AsyncIterator
from datetime import date

import numpy as np
import pandas as pd

from datastore.analysis.game.win_chances import home_win_chances
from datastore.analysis.standings.divisions import Standings, TeamLine, groups_of, place_of
from datastore.analysis.standings.schedule import Matchmaker, day_after, schedule_of
from datastore.seasons.games import TEAMS, teams_of
from datastore.seasons.library import Library
from datastore.seasons.season import Season
from engine.arrays import Floats
from engine.background import Progress, no_progress
from engine.errors import BadInputError
from engine.scenario import RosterMove, Scenario, Settings

DEFAULT_GAMES = 200
DRAWN_SEASONS = 4_000
RANGE = (0.1, 0.9)


async def standings_by_week(
    library: Library,
    settings: Settings,
    start: date | None = None,
    *,
    moves: tuple[RosterMove, ...] = (),
    threads: int | None = None,
    progress: Progress = no_progress,
) -> AsyncIterator[Standings]:
    """Real results stand before `start`: by default all of a season under way, or else none."""
    season = library.season(settings.season)
    schedule = await asyncio.to_thread(schedule_of, season)
    start = _first_day(season, schedule, start)
    is_played = schedule["date"] < pd.Timestamp(start)
    race, clubs = (
        _Race(season, schedule[is_played], settings.seed),
        Matchmaker(library, settings, moves),
    )
    ahead, done = schedule[~is_played], 0

    def report(more: int, _: int) -> None:
        progress(done + more, len(ahead))

    for _, week in ahead.groupby((ahead["date"] - pd.Timestamp(start)).dt.days // 7):
        scenarios = await asyncio.to_thread(_scenarios, clubs, week)
        chances = await home_win_chances(
            library, scenarios, first=done, threads=threads, progress=report
        )
        race.play(week, chances)
        done += len(week)
        yield Standings(settings, start, week["date"].max().date(), done, len(ahead), race.lines())


def _first_day(season: Season, schedule: pd.DataFrame, start: date | None) -> date:
    summary, is_under_way = season.summary, len(schedule) > season.summary.games
    latest = day_after(season) if is_under_way else summary.last_day
    if start and start > latest:
        raise BadInputError(f"{season.year} is stored up to {summary.last_day}; start by {latest}")
    return max(start or (latest if is_under_way else date.min), summary.first_day)


def _scenarios(clubs: Matchmaker, week: pd.DataFrame) -> list[Scenario]:
    day = week["date"].min().date()
    games = zip(week["away"], week["home"], week["park"], strict=True)
    return [clubs.scenario(away, home, park, day) for away, home, park in games]


class _Race:
    """Every team's wins so far: expected, and in each of the drawn seasons."""

    def __init__(self, season: Season, played: pd.DataFrame, seed: int) -> None:
        self._season, self._teams = season, pd.Index(teams_of(season))
        self._luck = np.random.default_rng(seed)
        played = played[played["home_runs"] != played["away_runs"]]
        self._won = self._wins(played, np.array(played["home_runs"] > played["away_runs"], float))
        self._games = 2 * self._wins(played, np.full(len(played), 0.5))
        self._lost, self._expected = self._games - self._won, self._won.copy()
        self._drawn = np.tile(self._won, (DRAWN_SEASONS, 1))

    def play(self, games: pd.DataFrame, home_chances: Floats) -> None:
        home_won = self._luck.random((DRAWN_SEASONS, len(games))) < home_chances
        self._games += 2 * self._wins(games, np.full(len(games), 0.5))
        self._expected += self._wins(games, home_chances)
        self._drawn += self._wins(games, home_won.astype(float))

    def lines(self) -> tuple[TeamLine, ...]:
        groups = np.array(groups_of(self._season))
        first = np.zeros_like(self._drawn)
        for group in set(groups):
            wins = self._drawn[:, groups == group]
            leaders = wins == wins.max(axis=1, keepdims=True)
            first[:, groups == group] = leaders / leaders.sum(axis=1, keepdims=True)
        low, high = np.quantile(self._drawn, RANGE, axis=0, method="nearest").astype(int)
        teams = self._season.table(TEAMS)
        columns = (
            *(
                teams["team"],
                teams["nickname"],
                groups,
                self._won.astype(int),
                self._lost.astype(int),
            ),
            *(self._expected, self._games - self._expected, low, high, first.mean(axis=0)),
            teams["wins"],
        )
        lines = map(TeamLine, *(column.tolist() for column in columns))
        return tuple(sorted(lines, key=place_of))

    def _wins(self, games: pd.DataFrame, home_won: Floats) -> Floats:
        """From [..., game] to [..., team]."""
        each = np.eye(len(self._teams))
        away, home = (
            each[self._teams.get_indexer(pd.Index(games[side]))] for side in ("away", "home")
        )
        return home_won @ home + (1 - home_won) @ away
