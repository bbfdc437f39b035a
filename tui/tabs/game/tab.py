"""Plays the games, and hands the results to whichever view is showing."""

from collections.abc import Sequence
from dataclasses import replace

from textual.app import ComposeResult

from datastore.analysis.game.results import GameResults, game_results
from datastore.analysis.game.worth import Worth, effects_worth
from datastore.files.result_table import ResultTable
from datastore.reports.game import detail_tables, effects, game_tables
from datastore.seasons.library import Library
from engine.baseball import AWAY
from engine.scenario import Scenario
from tui.core.keys import Key
from tui.tabs.game import banner
from tui.tabs.game.players import Batting, MatchupGrid, Pitching
from tui.tabs.game.samples import Samples, number_prompt
from tui.tabs.game.setup import GameSetter
from tui.tabs.game.summary import Effects, Odds, Scores, Teams
from tui.tabs.game.view import GameView
from tui.widgets.drawing import Drawing
from tui.widgets.views import Views

RESULTS_KEPT = 8  # so that undo, and switching teams, need no new games


class GameTab(GameSetter):
    BINDINGS = [  # noqa: RUF012
        Key.GAME_NUMBER.to("game_number", "Show any one of the games, by its number"),
        Key.WATCH.to("watch", "Watch these teams pitch by pitch", "watch"),
    ]
    DEFAULT_CSS = """
    GameTab {
        & #matchup { height: 2; padding: 0 1; }
        & #win { height: 1; padding: 0 1; }
    }
    GameTab.-short {
        & #lineups, & #starters, & MatchupGrid #all, & MatchupGrid.-all #one { display: none; }
        & MatchupGrid.-all #all { display: block; }
        & Scores #finals { height: 12; }
    }
    GameTab.-narrow {
        & Samples #box, & Samples.-box #plays { display: none; }
        & Samples.-box #box { display: block; width: 1fr; }
    }
    """

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._matchup, self._win = Drawing(id="matchup"), Drawing(id="win", classes="result")
        self._samples, self._effects = Samples(), Effects()
        self._by_name: dict[str, GameView] = {
            "Odds": Odds(),
            "Scores": Scores(),
            "Teams": Teams(),
            "Batting": Batting(),
            "Pitching": Pitching(),
            "Matchups": MatchupGrid(),
            "Games": self._samples,
            "Effects": self._effects,
        }
        self._pages = Views(dict(self._by_name))
        self._pages.can_focus = True  # the first view has nothing else to take the keys
        self._recent_results: dict[tuple[Library, Scenario], GameResults] = {}
        self._shown: GameResults | None = None
        self._worth: tuple[GameResults, dict[str, Worth]] | None = None

    def compose(self) -> ComposeResult:
        yield from (self._matchup, self._win, self._pages)

    @classmethod
    async def warm_up(cls, library: Library, scenario: Scenario) -> None:
        results = await game_results(library, scenario)
        next(results.prepared.game().plays()).before.chances()

    def waiting(self) -> None:
        self._matchup.show(banner.matchup(self.store))

    async def compute(self, library: Library, scenario: Scenario) -> None:
        self.waiting()
        self._shown = None
        for view in self._by_name.values():
            view.results = None
        key = library, replace(scenario, batting=AWAY)
        results = self._recent_results.pop(key, None) or await game_results(
            *key, progress=self.progress("Simulating")
        )
        self._recent_results = dict([*self._recent_results.items(), (key, results)][-RESULTS_KEPT:])
        self._shown = results
        self._win.show(banner.win_bar(results))
        self._show_view()
        if self._needs_worth():
            progress = self.progress("Measuring the effects")
            self._worth = results, await effects_worth(library, scenario, progress=progress)
            self._show_view()

    def tables(self) -> Sequence[ResultTable]:
        if not self._shown:
            return ()
        tables = [*game_tables(self._shown), *detail_tables(self._shown)]
        if worth := self._known_worth():
            tables.append(effects(worth, self.scenario.home.team))
        return [*tables, *self._samples.tables(self._shown)]

    def in_view(self) -> Sequence[str]:
        return self._by_name[self._pages.current].TABLE_NAMES

    def on_views_turned(self) -> None:
        with self.shell.reporting():
            self._show_view()
            if self._needs_worth() and not self.is_computing:
                self.recompute(again=True)

    def action_game_number(self) -> None:
        def show(number: int) -> None:
            self._samples.number = number
            self._pages.turn_to("Games")

        self.ask(number_prompt(self.scenario.settings.games), show)

    async def action_watch(self) -> None:
        await self.app.run_action("watch_scenario", await self.shell.show_tab("watch"))

    def _show_view(self) -> None:
        if self._shown:
            self._by_name[self._pages.current].show(self._shown, self.scenario.batting)
        if worth := self._known_worth():
            self._effects.show_worth(worth, self.scenario.home.team)

    def _known_worth(self) -> dict[str, Worth] | None:
        return self._worth[1] if self._worth and self._worth[0] is self._shown else None

    def _needs_worth(self) -> bool:
        return self._effects.display and self._shown is not None and not self._known_worth()
