"""The views about players: their average lines, and their chances against each other."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult

from datastore.analysis.game.results import GameResults
from datastore.files.result_table import ResultTable, Style
from datastore.reports import game as tables
from engine.baseball import AWAY, HOME, OUTCOME_NAMES
from engine.scenario import Hitter, Pitcher
from tui.core.keys import Key
from tui.core.shell import shell_of
from tui.core.themes import Ink
from tui.core.wording import rate
from tui.screens.card import open_card
from tui.tabs.game.distributions import DistributionsScreen, PropLine, batting_line, pitching_line
from tui.tabs.game.view import GameView
from tui.tabs.tab import Tab
from tui.widgets.charts import heat_map
from tui.widgets.drawing import Drawing, as_text
from tui.widgets.pane import Pane
from tui.widgets.table import Row, Table


class PlayerLines(GameView):
    """Both sides' average lines in one table."""

    BINDINGS = [  # noqa: RUF012
        Key.CHOOSE.to("distributions", "Open this player's histograms", "histograms"),
        Key.CARD.to("card", "Open this player's card"),
    ]
    TITLE = ""
    MINOR: Sequence[str] = ()

    def __init__(self) -> None:
        super().__init__()
        self._table = Table(classes="result")
        self._whose: list[tuple[int, int]] = []  # each row's side and player index

    def table(self, results: GameResults, side: int) -> ResultTable:
        raise NotImplementedError

    def listed(self, results: GameResults, side: int) -> Sequence[int]:
        """The player's index in his squad, for each row of `table`."""
        raise NotImplementedError

    def line(self, results: GameResults, side: int, index: int) -> PropLine:
        raise NotImplementedError

    def player(self, results: GameResults, side: int, index: int) -> Hitter | Pitcher:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Pane(self.TITLE, self._table)

    def draw(self, results: GameResults, side: int) -> None:
        rows: list[Row] = []
        self._whose = []
        for each, ink in ((AWAY, Ink.ACCENT), (HOME, Ink.COOL)):
            table, team = self.table(results, each), results.prepared.squads[each].team
            rows += [(as_text(team, ink), *row) for row in table.rows]
            self._whose += [(each, index) for index in self.listed(results, each)]
        self._table.show_rows({"": Style.TEXT} | table.columns, rows, self.MINOR)

    def action_distributions(self) -> None:
        if self.results:
            line = self.line(self.results, *self._whose[self._table.cursor])
            self.app.push_screen(DistributionsScreen(line))

    def action_card(self) -> None:
        if self.results:
            side, index = self._whose[self._table.cursor]
            open_card(shell_of(self), side, self.player(self.results, side, index))


class Batting(PlayerLines):
    TABLE_NAMES = ("away_batting", "home_batting")
    TITLE = "Batting per game"
    MINOR = ("3B", "TB", "2B", "Pos", "SB", "OBP")

    def table(self, results: GameResults, side: int) -> ResultTable:
        return tables.batting(results, side)

    def listed(self, results: GameResults, side: int) -> Sequence[int]:
        return tables.hitters_listed(results, side)

    def line(self, results: GameResults, side: int, index: int) -> PropLine:
        return batting_line(results, side, index, results.prepared.squads[side].hitter_names[index])

    def player(self, results: GameResults, side: int, index: int) -> Hitter:
        return results.prepared.squads[side].hitters[index]


class Pitching(PlayerLines):
    TABLE_NAMES = ("away_pitching", "home_pitching")
    TITLE = "Pitching per game"
    MINOR = ("R", "HR", "L%", "QS%", "Pitches", "H")

    def table(self, results: GameResults, side: int) -> ResultTable:
        return tables.pitching(results, side)

    def listed(self, results: GameResults, side: int) -> Sequence[int]:
        return tables.pitchers_listed(results, side)

    def line(self, results: GameResults, side: int, index: int) -> PropLine:
        return pitching_line(
            results, side, index, results.prepared.squads[side].pitcher_names[index]
        )

    def player(self, results: GameResults, side: int, index: int) -> Pitcher:
        return results.prepared.squads[side].pitchers[index]


class MatchupGrid(GameView):
    """The marked team's hitters against one pitcher in full, or against all of them in brief."""

    BINDINGS = [  # noqa: RUF012
        Key.LEFT.to("turn(-1)", "Face the previous pitcher", "pitcher"),
        Key.RIGHT.to("turn(1)", "Face the next pitcher", "pitcher"),
        Key.VARY.to("vary", "Show one pitcher's outcomes, or wOBA against all", "all/one"),
    ]
    TABLE_NAMES = ("matchups",)
    can_focus = True

    def __init__(self) -> None:
        super().__init__()
        self._one, self._all = Table(cursor=False, classes="result"), Drawing(classes="result")
        self._one_pane = Pane("", self._one, id="one")
        self._all_pane = Pane("", self._all, id="all")
        self._turns = 0

    def compose(self) -> ComposeResult:
        yield from (self._one_pane, self._all_pane)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "vary" or self.query_ancestor(Tab).has_class("-short")

    def action_turn(self, by: int) -> None:
        self._turns += by
        self.redraw()

    def action_vary(self) -> None:
        self.toggle_class("-all")
        self.focus()

    def draw(self, results: GameResults, side: int) -> None:
        prepared = results.prepared
        batting, fielding = prepared.squads[side], prepared.squads[1 - side]
        chances, pitchers = prepared.chances(side), len(fielding.pitchers)
        woba, facing = chances @ prepared.matchups.league.woba_weights, self._turns % pitchers
        columns = {"Batter": Style.TEXT} | dict.fromkeys(OUTCOME_NAMES, Style.PERCENT)
        lines = zip(batting.hitter_names, chances[:, facing].tolist(), woba[:, facing], strict=True)
        self._one.show_rows(
            columns | {"wOBA": Style.RATE},
            [(name, *outcomes, float(value)) for name, outcomes, value in lines],
        )
        self._one_pane.retitle(
            f"{batting.team} against {fielding.pitcher_names[facing]}, % of plate appearances",
            f"pitcher {facing + 1} of {pitchers}; "
            f"{Key.OTHER_SIDE.shown} for {fielding.team}'s hitters",
        )
        name = prepared.matchups.directory.name
        # A position player would take up the whole range of shades.
        arms = fielding.pooled_index + 1
        surnames = [*(name(each, short=True) for each in fielding.pitchers[: arms - 1]), "Pen"]
        hitters = [name(each, short=True) for each in batting.hitters]

        def heat(width: int, height: int) -> Sequence[Text]:
            letters = max(4, (width - 12) // arms - 1)
            headings = [as_text(each[:letters]).plain for each in surnames]
            return heat_map(woba[:, :arms].tolist(), hitters, headings, rate)(width, height)

        self._all.show(heat)
        self._all_pane.retitle(f"wOBA against each {fielding.team} pitcher")
