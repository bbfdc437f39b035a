"""The Python interface that later releases keep. docs/cli.md describes it; the rest is internal."""

import asyncio
from dataclasses import dataclass

from datastore.analysis.game.results import game_results
from datastore.analysis.lineup.results import exact_results
from datastore.clubs.league import Clubs
from datastore.clubs.pairings import game_of
from datastore.clubs.team_years import find_clubs
from datastore.pipeline.upgrade import UserLibrary
from datastore.scenarios.opening import open_scenario
from engine.baseball import AWAY, HOME
from engine.errors import BenchcoachError
from engine.scenario import Scenario, Settings

__all__ = ["Benchcoach", "BenchcoachError", "Odds"]


@dataclass(frozen=True)
class Odds:
    home_win: float
    home_win_se: float
    away_runs: float
    home_runs: float


class Benchcoach:
    """Reads the seasons once. A scenario is a value to pass back in; its fields are internal."""

    def __init__(self) -> None:
        self._library = UserLibrary()

    def teams(self, away: str, home: str, *, season: int | None = None) -> Scenario:
        """Each team's likely lineup and best starter, under the default settings.

        A team may be of any year at hand, as "NYY@1961". `season` is then the era they meet in.
        """
        year = season or self._library.default_year()
        teams, era = find_clubs(self._library, (away, home), year, season)
        return game_of(Clubs(self._library, Settings(era)), *teams)

    def open(self, scenario: str) -> Scenario:
        """Whatever --scenario takes: a file, a saved name or a code."""
        return open_scenario(self._library, scenario)

    def lineup_runs(self, scenario: Scenario) -> float:
        """The batting side's exact runs per 27 outs."""
        return float(exact_results(self._library, scenario).line.runs)

    def odds(self, scenario: Scenario, *, games: int = 10_000, seed: int = 1) -> Odds:
        """It runs its own event loop; from async code, call it in a thread."""
        scenario = scenario.with_settings(games=games, seed=seed)
        results = asyncio.run(game_results(self._library, scenario))
        return Odds(results.win(HOME), results.win_error, results.runs(AWAY), results.runs(HOME))
