"""The app's one piece of model state: the Library and the Scenario, with undo."""

import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from datastore.clubs.directory import Directory
from datastore.clubs.league import Clubs, clubs_of
from datastore.clubs.pairings import game_of, opening_scenario, with_era, with_likely_lineups
from datastore.clubs.team_years import park_name
from datastore.scenarios.checks import check_playable
from datastore.seasons.games import teams_of
from datastore.seasons.library import Library
from datastore.seasons.season import Season
from datastore.simulation.matchups import Matchups
from engine.errors import BenchcoachError
from engine.scenario import MLB, Scenario

if TYPE_CHECKING:
    from datastore.analysis.watch.game import WatchedGame

UNDO_STEPS = 500
NEW_SEEDS = 1_000_000
GUEST_GAMES = 100_000


class Store:
    def __init__(
        self,
        library: Library,
        scenario: Scenario,
        changed: Callable[[], None],
        max_games: int,
        earlier: Scenario | None = None,
    ) -> None:
        """The first undo goes back to the `earlier` scenario."""
        self.library = library
        self.max_games = max_games
        self.scenario = self._capped(scenario)
        self.last_game: WatchedGame | None = None  # the latest to be watched to its end
        self._changed = changed
        self._past: deque[Scenario] = deque([earlier] if earlier else [], UNDO_STEPS)
        self._future: deque[Scenario] = deque()

    @property
    def season(self) -> Season:
        return self.library.season(self.scenario.settings.season)

    @property
    def directory(self) -> Directory:
        return Directory.of(self.library, self.scenario.settings)

    @property
    def matchups(self) -> Matchups:
        return Matchups.of(self.library, self.scenario.settings)

    @property
    def clubs(self) -> Clubs:
        return clubs_of(self.library, self.scenario)

    def park_name(self, park: str) -> str:
        return park_name(self.library, park, self.scenario.settings.season) or park

    @property
    def previous(self) -> Scenario | None:
        """The scenario before the last edit."""
        return self._past[-1] if self._past else None

    def edit(self, scenario: Scenario) -> None:
        scenario = self._capped(scenario)
        if scenario != self.scenario:
            self._future.clear()
            self._step(scenario, self._past)

    def edit_starters(self, scenario: Scenario) -> None:
        """Edit the scenario and, in the same undo step, update likely lineups for its starters."""
        self.edit(with_likely_lineups(self.library, self.scenario, scenario))

    def set_park(self, park: str) -> None:
        """Choose a park by its id, or the default by an empty one."""
        self.edit(self.scenario.with_park(park))

    def draw_seed(self) -> int:
        """Put a new random seed in the scenario, and return it."""
        seed = secrets.randbelow(NEW_SEEDS)
        self.edit(self.scenario.with_settings(seed=seed))
        return seed

    def undo(self) -> bool:
        """Undo the last edit; return False if there is none."""
        if can := bool(self._past):
            self._step(self._past.pop(), self._future)
        return can

    def redo(self) -> bool:
        if can := bool(self._future):
            self._step(self._future.pop(), self._past)
        return can

    def switch_season(self, year: int) -> None:
        """Move to another season, keeping the two teams if both played in it."""
        if self.scenario.settings.club_seasons:
            self.edit(with_era(self.library, self.scenario, year))
        elif year != self.scenario.settings.season:
            self.edit(self._in_season(year))

    def replace_library(self, library: Library) -> None:
        """Take a new library after seasons change, dropping scenarios that it can't play."""
        self.library = library
        self._past = deque(filter(self._is_playable, self._past), UNDO_STEPS)
        self._future = deque(filter(self._is_playable, self._future))
        if not self._is_playable(self.scenario):
            year = self.scenario.settings.season
            self.scenario = self._in_season(
                year if year in library.years() else library.default_year()
            )
        self._changed()

    def _step(self, scenario: Scenario, trail: deque[Scenario]) -> None:
        trail.append(self.scenario)
        self.scenario = scenario
        self._changed()

    def _in_season(self, year: int) -> Scenario:
        season, old = self.library.season(year), self.scenario
        settings = replace(old.settings, season=year, park=None)
        if not {side.team for side in old.sides} <= {MLB, *teams_of(season)}:
            return opening_scenario(self.library, settings)
        game = game_of(Clubs(self.library, settings), old.away.team, old.home.team)
        return replace(game, batting=old.batting)

    def _capped(self, scenario: Scenario) -> Scenario:
        return scenario.with_settings(games=min(scenario.settings.games, self.max_games))

    def _is_playable(self, scenario: Scenario) -> bool:
        try:
            check_playable(self.library, scenario)
        except BenchcoachError:
            return False
        return True
