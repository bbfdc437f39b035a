"""The views about whole games: the odds, the scores, the teams and the effects."""

from collections.abc import Mapping, Sequence

import numpy as np
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from datastore.analysis.game.results import GameResults
from datastore.analysis.game.worth import Worth
from datastore.effects.catalogue import EFFECTS
from datastore.files.result_table import Style
from datastore.reports import game as tables
from datastore.reports.situation import situation_lines
from engine.arrays import Floats
from engine.baseball import AWAY, HOME
from engine.game.tally import MAX_RUNS, TEAM_ROW
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.tabs.game.distributions import Distributions, batting_line, count_histogram
from tui.tabs.game.view import GameView
from tui.widgets.charts import Bar, bar_chart, heat_map
from tui.widgets.drawing import Drawing, Picture, as_text
from tui.widgets.pane import Pane
from tui.widgets.table import Table

MOST_SCORES = 14
MINOR_PITCHING = ("G%", "W%", "L%", "SV%", "QS%", "Pitches", "R", "HR", "H", "ERA", "BB")
MINOR_BATTING = ("3B", "SB", "2B", "TB", "PA", "BB", "K", "Pos", "R", "OBP")


class Odds(GameView):
    TABLE_NAMES = ("odds", "line_score")
    DEFAULT_CSS = """
    Odds {
        & #top { min-height: 10; }
        & #left { width: 38; }
        & #starters { height: 5; }
        & #line-score { height: 5; }
        & #lineups { height: 12; }
        & #notices { height: auto; max-height: 3; padding: 0 1; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._odds, self._starters, self._line_score, *self._lineups = (
            Table(cursor=False, classes="result") for _ in range(5)
        )
        self._runs, self._notices = (
            Drawing(classes="result"),
            Drawing(id="notices", classes="result"),
        )
        self._runs_pane = Pane("Runs", self._runs, classes="noted")
        self._lineup_panes = [Pane("", table) for table in self._lineups]

    def compose(self) -> ComposeResult:
        starters = Pane("Starters", self._starters, id="starters")
        left = Vertical(Pane("Odds", self._odds), starters, id="left")
        yield Horizontal(left, self._runs_pane, id="top")
        yield Pane("Average line score", self._line_score, id="line-score")
        yield Horizontal(*self._lineup_panes, id="lineups")
        yield self._notices

    def draw(self, results: GameResults, side: int) -> None:
        self._odds.show(tables.odds(results))
        staffs = [tables.pitching(results, index) for index in (AWAY, HOME)]
        on_mound = results.prepared.game().state.teams["pitcher"].tolist()
        starters = [
            staff.rows[tables.pitchers_listed(results, index).index(on_mound[index])]
            for index, staff in enumerate(staffs)
        ]
        is_under_way = results.prepared.start is not None
        self.query_one("#starters", Pane).retitle("Pitching now" if is_under_way else "Starters")
        self._starters.show_rows(staffs[0].columns, starters, MINOR_PITCHING)
        self._line_score.show(tables.line_score(results), minor=["E", "X"])
        self._runs.show(
            count_histogram(results.run_distribution(AWAY), results.run_distribution(HOME))
        )
        away, home = (
            f"{team} {results.runs(index):.2f}"
            for index, team in enumerate(tables.team_labels(results.prepared))
        )
        self._runs_pane.retitle(
            "Runs", Text.assemble(("█ ", Ink.ACCENT), away, ("  ┃ ", Ink.COOL), home)
        )
        for index, (pane, table) in enumerate(zip(self._lineup_panes, self._lineups, strict=True)):
            batting = tables.batting(results, index)
            pane.retitle(batting.title)
            table.show_rows(batting.columns, batting.rows[:9], MINOR_BATTING)
        ties = [f"{results.ties:.1%} of games were called as ties."] * (results.ties > 1e-9)
        notices = " ".join([*ties, *results.prepared.notices()])
        scene = " ".join(situation_lines(results.prepared)[1:])
        self._notices.display = bool(scene or notices)
        self._notices.write(as_text(f"{scene} " * bool(scene)) + as_text(notices, Ink.WARNING))


class Scores(GameView):
    TABLE_NAMES = ("final_scores",)
    DEFAULT_CSS = """
    Scores {
        & #finals { height: 1fr; max-height: 18; }
        & #sums { height: 1fr; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._finals, self._totals, self._margins = (Drawing(classes="result") for _ in range(3))
        self._finals_pane = Pane("", self._finals, id="finals", classes="noted")
        self._margins_pane = Pane("", self._margins)

    def compose(self) -> ComposeResult:
        yield self._finals_pane
        yield Horizontal(Pane("Total runs", self._totals), self._margins_pane, id="sums")

    def draw(self, results: GameResults, side: int) -> None:
        away, home = tables.team_labels(results.prepared)
        finals = results.per_game("finals")
        likeliest = np.unravel_index(finals.argmax(), finals.shape)
        self._finals_pane.retitle(
            f"Final scores, % of games: {away} down, {home} across",
            f"likeliest: {away} {likeliest[AWAY]}, {home} {likeliest[HOME]}",
        )
        self._finals.show(_finals_map(finals))
        self._totals.show(count_histogram(results.per_game("totals")))
        self._margins_pane.retitle(f"{home}'s margin")
        self._margins.show(count_histogram(results.per_game("margins"), first=-MAX_RUNS))


class Teams(GameView):
    TABLE_NAMES = ("teams",)

    def compose(self) -> ComposeResult:
        yield Pane("Team batting per game", Distributions())

    def draw(self, results: GameResults, side: int) -> None:
        teams = enumerate(tables.team_labels(results.prepared))
        lines = [batting_line(results, index, TEAM_ROW, team) for index, team in teams]
        self.query_one(Distributions).show(*lines)


class Effects(GameView):
    """What each effect adds. That takes many more games, so it is computed only in view."""

    TABLE_NAMES = ("effects",)
    DEFAULT_CSS = """
    Effects {
        & > Horizontal { height: 11; }
        & #worth { width: 47; }
        & #points Drawing { margin: 1 1 0 1; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._table, self._chart = Table(cursor=False, classes="result"), Drawing(classes="result")
        self._chart_pane = Pane("", self._chart, id="points")
        self._table_pane = Pane("What each effect adds", self._table, id="worth")
        self._meanings = Table(cursor=False)

    def compose(self) -> ComposeResult:
        yield Horizontal(self._table_pane, self._chart_pane)
        yield Pane("What each effect models", self._meanings)

    def on_mount(self) -> None:
        columns = {"Effect": Style.TEXT, "": Style.TEXT}
        self._meanings.show_rows(columns, [(each.name, each.meaning) for each in EFFECTS])

    def show_worth(self, worth: Mapping[str, Worth], home: str) -> None:
        self._table.show(tables.effects(worth, home))
        self._table_pane.retitle(
            "What each effect adds", f"on minus off; switch them in Settings ({Key.SETTINGS.shown})"
        )
        self._chart_pane.retitle(f"Change in {home} win %")
        bars = [
            Bar(name, each.home_win, f"{100 * each.home_win:+z.1f}") for name, each in worth.items()
        ]
        self._chart.show(bar_chart(bars))


def _finals_map(finals: Floats) -> Picture:
    """Map as many final scores as fit; the last row and column include all higher ones."""

    def draw(width: int, height: int) -> Sequence[Text]:
        rows, columns = (min(max(room, 2), MOST_SCORES) for room in (height - 1, (width - 4) // 5))
        folded = np.add.reduceat(np.add.reduceat(finals, range(rows)), range(columns), axis=1)
        down, across = ([*map(str, range(n - 1)), f"{n - 1}+"] for n in (rows, columns))
        shares = np.where(folded > 0, 100 * folded, np.nan).tolist()
        return heat_map(shares, down, across, "{:.1f}".format)(width, height)

    return draw
