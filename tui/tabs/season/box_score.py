"""The box score of one of a league's games."""

from textual.app import ComposeResult

from datastore.reports.league import box_score
from datastore.scenarios.game_results import GameResult
from tui.screens.dialog import Dialog, Scroller
from tui.widgets.table import Table


class LeagueBoxScore(Dialog[None]):
    DEFAULT_CSS = "LeagueBoxScore Table { height: auto; margin-bottom: 1; }"

    def __init__(self, game: GameResult) -> None:
        self._tables = box_score(game)
        super().__init__(self._tables[0].title, large=True)

    def content(self) -> ComposeResult:
        yield Scroller(*(Table(cursor=False) for _ in self._tables))

    def on_mount(self) -> None:
        line_score, *others = self.frame.query(Table)
        line_score.show(self._tables[0])
        for widget, table in zip(others, self._tables[1:], strict=True):
            widget.show_titled(table)
