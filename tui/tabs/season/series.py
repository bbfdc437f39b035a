"""A series between the scenario's two clubs, to price and to play game by game."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult

from datastore.analysis.game.results import game_results
from datastore.analysis.series import Series, SeriesOdds, next_game, read_standing, series_odds
from datastore.clubs.pairings import with_teams
from datastore.files.result_table import Style
from datastore.reports.playoffs import series_games, series_headline, series_lengths
from datastore.scenarios.game_results import GameResult
from datastore.seasons.alignment import HOME_PATTERNS
from datastore.seasons.library import Library
from engine.scenario import Pitcher, Scenario
from tui.core.keys import Key
from tui.screens.dialog import Prompt
from tui.screens.picker import Picker
from tui.screens.pitching_pickers import pitcher_picker
from tui.screens.team_picker import pick_team
from tui.tabs.season.view import SeasonView
from tui.tabs.season.watching import Watching
from tui.tabs.tab import Tab
from tui.widgets.charts import Bar, bar_chart
from tui.widgets.drawing import Drawing
from tui.widgets.game_preview import GamePreview
from tui.widgets.pane import Pane


class SeriesView(SeasonView):
    DEFAULT_CSS = """
    SeriesView > Pane:first-of-type { height: 11; }
    SeriesView > #endings { height: 10; }
    SeriesView > GamePreview { height: 1fr; }
    """
    BINDINGS = [  # noqa: RUF012
        Key.WATCH.to("watch", "Watch and manage the next game", "watch"),
        Key.TEAM.to("teams", "Choose the two clubs", "clubs"),
        Key.VARY.to("length", "Best of 1, 3, 5 or 7", "best of"),
        Key.GAME_NUMBER.to("standing", "Set the games won so far", "games won"),
        Key.PITCHER.to("starter", "Change a starter of this game", "starter"),
        Key.SWAP_SIDES.to("swap", "Give the other club home field"),
        Key.RESET.to("reset", "Go back to 0–0 and the clubs' own rotations"),
    ]

    def __init__(self, tab: Tab, watching: Watching) -> None:
        super().__init__(tab, "Series")
        self._watching, self._series = watching, Series()
        self._teams = "", ""  # whose series that is
        self._odds: SeriesOdds | None = None
        self._endings = Drawing(classes="result")
        self._preview = GamePreview()

    def compose(self) -> ComposeResult:
        yield self.frame
        yield Pane("How it ends", self._endings, id="endings")
        yield self._preview

    def inputs(self, scenario: Scenario) -> Hashable:
        return (
            self._watching.own_scenario,
            self._series.best_of,
            self._series.wins,
            self._series.rotations,
            self._preview.has_room,
        )

    async def compute(self, library: Library, scenario: Scenario) -> None:
        scenario = self._watching.own_scenario
        if self._teams != (teams := (scenario.home.team, scenario.away.team)):
            self._teams, fresh = teams, Series(self._series.best_of)
            if fresh != self._series:
                self._change(fresh)
                return
        self._preview.clear()
        odds = await series_odds(
            library, scenario, self._series, progress=self.tab.progress("Playing the series")
        )
        self._odds, self.tables = odds, [series_games(odds), series_lengths(odds)]
        self.frame.retitle(series_headline(odds), f"{teams[0]} has home field")
        self.table.show(self.tables[0], ["Played %"])
        scores = [
            f"{game.away.team} {game.away.runs}, {game.home.team} {game.home.runs}"
            for game in odds.series.watched
        ]
        self.say(
            " · ".join(scores)
            or "October rules: no automatic runner, short rotations and quick hooks."
        )
        endings = sorted(odds.endings.items(), key=lambda ending: ending[0][1] - ending[0][0])
        bars = [
            Bar(f"{teams[won < lost]} in {won + lost}", chance, f"{chance:.1%}")
            for (won, lost), chance in endings
        ]
        self._endings.show(bar_chart(bars))
        self._preview.display = self._preview.has_room and not self._series.is_over
        if self._preview.display:
            _, game = await self.tab.in_thread(next_game, library, scenario, self._series)
            # The table above has its chance of winning, from other games than these.
            results = await game_results(library, game)
            self._preview.show(f"Game {odds.games[0].game}", results, with_winner=False)

    def on_resize(self) -> None:
        self.tab.recompute()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("watch", "starter") or not self._series.is_over

    async def action_watch(self) -> None:
        with self.tab.shell.reporting():
            scenario = self._watching.own_scenario
            entry, game = await self.tab.in_thread(
                next_game, self.tab.store.library, scenario, self._series
            )
            await self._watching.send(entry, game, self._played, to="watch")

    def action_teams(self) -> None:
        shell = self.tab.shell

        def pair(first: str, other: str) -> None:
            shell.store.edit(
                with_teams(shell.store.library, self._watching.own_scenario, other, first)
            )

        def ask_other(first: str) -> None:
            pick_team(shell, f"{first} against", self._teams[1], partial(pair, first))

        pick_team(shell, "The club with home field", self._teams[0], ask_other)

    def action_length(self) -> None:
        lengths = list(HOME_PATTERNS)
        self._change(
            Series(
                lengths[lengths.index(self._series.best_of) - 1], rotations=self._series.rotations
            )
        )

    def action_standing(self) -> None:
        def read(text: str) -> Series:
            return replace(self._series, wins=read_standing(text), watched=())

        self.tab.ask(
            Prompt("Games won so far", read, note=f"{self._teams[0]}'s first, like 2-1."),
            self._change,
        )

    def action_starter(self) -> None:
        if not (self._odds and self._odds.games and self.tab.has_results):
            return
        games, store = self._odds.games, self.tab.store
        game = games[self.table.cursor]

        def start(index: int, pitcher: Pitcher) -> None:
            # The games already played keep their places in the rotation.
            turns = [games[0].pitchers[index]] * (games[0].game - 1) + [
                each.pitchers[index] for each in games
            ]
            turns[game.game - 1] = pitcher
            first, second = (
                tuple(turns) if side == index else self._series.rotations[side] for side in (0, 1)
            )
            self._change(replace(self._series, rotations=(first, second)))

        def ask_who(index: int) -> None:
            team = self._teams[index]
            self.tab.ask(
                pitcher_picker(store.matchups, f"{team}'s starter in game {game.game}", team),
                partial(start, index),
            )

        sides = list(enumerate(zip(self._teams, game.starters, strict=True)))
        self.tab.ask(
            Picker.among(f"Game {game.game}", {"Club": Style.TEXT, "Starter": Style.TEXT}, sides),
            ask_who,
        )

    def action_swap(self) -> None:
        self.tab.store.edit(self._watching.own_scenario.with_sides_swapped())

    def action_reset(self) -> None:
        self._change(Series(self._series.best_of))

    def _played(self, result: GameResult) -> None:
        self._series = self._series.after(result, self._teams[0])

    def _change(self, series: Series) -> None:
        self._series = series
        self._watching.forget()
