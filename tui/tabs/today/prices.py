"""One game's prices: its own bets, and then its players' props."""

from textual.app import ComposeResult

from datastore.analysis.game.results import GameResults
from datastore.analysis.prices.bets import main_bets, side_bets, usual_props
from datastore.analysis.real.scoreboard import DayGame
from datastore.clubs.weather_text import weather_words
from datastore.reports.real.day import game_title
from tui.core.themes import Ink
from tui.screens.dialog import Dialog
from tui.widgets.drawing import Drawing, as_text
from tui.widgets.game_preview import PUSHES, both_sides
from tui.widgets.table import Table


class PricesScreen(Dialog[None]):
    def __init__(self, game: DayGame, results: GameResults) -> None:
        basis = ", from likely lineups" * game.is_likely
        self._heading = f"{game_title(game)}: fair odds at the first pitch{basis}"
        super().__init__(self._heading, large=True)
        self._results, self._table = results, Table(cursor=False)

    def content(self) -> ComposeResult:
        if weather := weather_words(self._results.prepared.weather):
            words = Drawing(classes="words")
            words.write(as_text(f"Weather: {weather}", Ink.MUTED))
            yield words
        yield self._table

    def on_mount(self) -> None:
        results = self._results
        bets = main_bets(results) + side_bets(results) + usual_props(results)
        self._table.show(both_sides(results, bets))
        self.frame.retitle(self._heading, PUSHES)
        self.call_after_refresh(self._table.focus)
