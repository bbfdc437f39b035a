"""Sends a game of a series or a league to the other tabs, and takes its result back."""

from collections.abc import Callable
from typing import NamedTuple

from datastore.scenarios.game_results import GameResult
from datastore.simulation.one_game import result_of
from datastore.simulation.runner import ScheduleEntry
from engine.scenario import Scenario
from tui.tabs.tab import Tab


class _Sent(NamedTuple):
    entry: ScheduleEntry
    game: Scenario
    before: Scenario  # the user's own, which comes back afterwards
    then: Callable[[GameResult], None]


class Watching:
    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._sent: _Sent | None = None

    @property
    def own_scenario(self) -> Scenario:
        """The user's scenario, as it was before any game that is now in its place."""
        return (
            self._sent.before
            if self._sent and self._is_sent(self._tab.scenario)
            else self._tab.scenario
        )

    def edited(self, game: Scenario) -> Scenario:
        """Return a game with whatever the user has changed in it since it was sent."""
        return self._tab.scenario if _identity(game) == _identity(self._tab.scenario) else game

    async def send(
        self, entry: ScheduleEntry, game: Scenario, then: Callable[[GameResult], None], to: str
    ) -> None:
        """Make the game the scenario, and show the tab named by `to`."""
        self._sent = _Sent(entry, game, self.own_scenario, then)
        self._tab.store.edit(self.edited(game))
        shown = await self._tab.shell.show_tab(to)
        if to == "watch":
            await self._tab.app.run_action("watch_scenario", shown)

    def collect(self) -> None:
        """Pass on the result of the game that was sent, if it has been watched to its end."""
        sent, watched = self._sent, self._tab.store.last_game
        if sent and watched and self._is_sent(watched.prepared.scenario):
            with self._tab.shell.reporting():
                sent.then(result_of(watched.prepared, watched.live.game, sent.entry))
            self.forget()

    def forget(self) -> None:
        """Stop waiting for a result, and give the user his own scenario back."""
        own, self._sent, self._tab.store.last_game = self.own_scenario, None, None
        self._tab.store.edit(own)
        self._tab.recompute()

    def _is_sent(self, scenario: Scenario) -> bool:
        return self._sent is not None and _identity(scenario) == _identity(self._sent.game)


def _identity(game: Scenario) -> tuple[str, str, int]:
    """Each game of a schedule has a seed of its own, which editing its lineups leaves alone."""
    return game.away.team, game.home.team, game.settings.seed
