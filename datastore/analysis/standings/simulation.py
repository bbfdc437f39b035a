"""Projects a season: each game's chance, and then whole seasons and postseasons drawn from them."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

import numpy as np
import pandas as pd

from datastore.analysis.game.win_chances import Forecasts, play_each
from datastore.analysis.playoffs.bracket import Strengths
from datastore.analysis.playoffs.strengths import TURNS, home_field, october_strengths
from datastore.analysis.playoffs.uncertainty import talent_error
from datastore.analysis.standings.race import TeamLine, race_of
from datastore.analysis.standings.schedule import entries_of, first_day, schedule_of
from datastore.seasons.games import teams_of
from datastore.seasons.library import Library
from datastore.simulation.rosters_by_day import clubs_by_day, teams_moved
from datastore.simulation.runner import ScheduleRunner
from engine.background import Progress, no_progress, spans
from engine.scenario import MAX_GAMES, RosterMove, Scenario, Settings

DEFAULT_GAMES = 200
GAMES_AT_A_TIME = 100
OCTOBER_GAMES = 5  # for each of a club's October starters, as a multiple of `settings.games`


@dataclass(frozen=True, eq=False)
class Standings:
    settings: Settings
    moves: tuple[RosterMove, ...]
    start: date  # real results stand before it
    schedule: pd.DataFrame
    has_seen_games: bool  # whether the model was fitted on games that are simulated here
    forecasts: Forecasts  # of the games from `start`
    strengths: Strengths
    teams: tuple[TeamLine, ...]  # by division, best first


async def project_season(
    library: Library,
    settings: Settings,
    start: date | None = None,
    *,
    schedule: pd.DataFrame | None = None,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> Standings:
    """Project the season as it is. A backtest gives the `schedule`, which its library lacks."""
    season = library.season(settings.season)
    if schedule is None:
        schedule = await asyncio.to_thread(schedule_of, season)
    start = first_day(season, schedule, start)
    games, teams = int((schedule["date"] >= pd.Timestamp(start)).sum()), teams_of(season)
    blank = Standings(
        settings,
        (),
        start,
        schedule,
        start <= season.summary.last_day,
        Forecasts(np.zeros(games), np.zeros((games, 2))),
        Strengths(np.zeros((len(teams), TURNS)), home_field(library, season.year)),
        (),
    )
    return await _replayed(library, blank, teams, threads, progress)


async def with_moves(
    library: Library,
    before: Standings,
    moves: tuple[RosterMove, ...],
    *,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> Standings:
    """Play only the moved clubs' games again, on the same random numbers."""
    teams = teams_moved(library, before.settings, moves)
    if not teams:
        return before
    return await _replayed(library, replace(before, moves=moves), teams, threads, progress)


async def _replayed(
    library: Library, old: Standings, teams: Sequence[str], threads: int | None, progress: Progress
) -> Standings:
    settings, season = old.settings, library.season(old.settings.season)
    clubs_on = clubs_by_day(library, settings, old.moves)
    runner = ScheduleRunner(settings, clubs_on)
    is_ahead = old.schedule["date"] >= pd.Timestamp(old.start)
    entries = entries_of(old.schedule[is_ahead])

    def set_up(numbers: range) -> dict[int, Scenario]:
        wanted = {}
        for number in numbers:
            entry = entries[number]
            if entry.away in teams or entry.home in teams:
                wanted[number] = runner.scenario(entry)
            runner.note_starters(entry)
        return wanted

    home_win, runs = (each.copy() for each in old.forecasts)
    for numbers in spans(len(entries), GAMES_AT_A_TIME):
        scenarios = await asyncio.to_thread(set_up, numbers)
        played = list(scenarios)
        home_win[played], runs[played] = await play_each(
            library, list(scenarios.values()), played, threads=threads
        )
        progress(numbers.stop, len(entries))
    october = replace(settings, games=min(OCTOBER_GAMES * settings.games, MAX_GAMES))
    rated = await october_strengths(clubs_on(date.max, teams[0]), teams, october, threads=threads)
    by_starter = old.strengths.by_starter.copy()
    by_starter[pd.Index(teams_of(season)).get_indexer(pd.Index(teams))] = rated
    forecasts, strengths = Forecasts(home_win, runs), old.strengths._replace(by_starter=by_starter)
    lines = await asyncio.to_thread(
        race_of,
        season,
        old.schedule,
        is_ahead.to_numpy(),
        forecasts,
        strengths,
        talent_error(season.year),
        settings.seed,
    )
    return replace(old, forecasts=forecasts, strengths=strengths, teams=lines)
