"""Times the questions about series and seasons, each from a library that has computed nothing."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from datastore.analysis.bench.measure import in_own_process, peak_mb
from datastore.analysis.bench.workloads import SEASON
from datastore.analysis.league.play import OwnLeague, league_setup
from datastore.analysis.series import Series, series_odds
from datastore.analysis.standings.simulation import DEFAULT_GAMES, project_season, with_moves
from datastore.clubs.pairings import opening_scenario
from datastore.files.folders import BUNDLED
from datastore.scenarios.leagues import LeagueFile
from datastore.seasons.library import Library
from datastore.simulation.prepared_game import prepare
from engine.scenario import Player, RosterMove, Scenario, Settings

Work = Callable[[], object]


@dataclass(frozen=True)
class Wait:
    cpu_seconds: float
    seconds: float  # by the clock, on two threads
    peak_mb: float | None


def _move(library: Library, scenario: Scenario) -> Work:
    """Trade the visitors' second hitter to the home team, with the standings already known."""
    before = asyncio.run(project_season(library, replace(scenario.settings, games=DEFAULT_GAMES)))
    trade = RosterMove(Player(scenario.away.lineup[1].id), scenario.home.team)
    return lambda: asyncio.run(with_moves(library, before, (trade,), threads=2))


def _series(library: Library, scenario: Scenario) -> Work:
    return lambda: asyncio.run(series_odds(library, scenario, Series(), threads=2))


def _league(library: Library, scenario: Scenario) -> Work:
    league = OwnLeague(
        library, LeagueFile.create("bench", league_setup(library, scenario), in_memory=True)
    )
    return lambda: list(league.play(date.max))


WAITS = {
    "move": ("A trade's worth", _move),
    "series": ("A best of seven", _series),
    "league": ("A league's whole season", _league),
}


def measure_wait(name: str) -> Wait:
    return in_own_process(_warm_up, partial(_measure, name))


def _warm_up() -> None:
    _ready()


def _ready() -> tuple[Library, Scenario]:
    """Load the season and the kernels, as the app has by the time that it is asked."""
    library = Library(BUNDLED)
    prepared = prepare(library, opening_scenario(library, Settings(SEASON)))
    prepared.play(range(1), box_scores=False)
    prepared.game().finished()
    return library, prepared.scenario


def _measure(name: str) -> Wait:
    work = WAITS[name][1](*_ready())
    cpu, clock = time.process_time(), time.perf_counter()
    work()
    return Wait(time.process_time() - cpu, time.perf_counter() - clock, peak_mb())
