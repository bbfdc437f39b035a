"""One game's prices: its own bets, and then its players' props."""

from textual.app import ComposeResult

from datastore.analysis.game.results import GameResults
from datastore.analysis.prices.bets import main_bets, side_bets, usual_props
from datastore.analysis.real.scoreboard import DayGame
from datastore.clubs.weather_text import weather_words
from datastore.files.result_table import Cell, Style
from datastore.reports.prices.bets import priced_sides
from datastore.reports.real.day import game_title
from tui.core.themes import Ink
from tui.screens.dialog import Dialog
from tui.widgets.drawing import Drawing, as_text
from tui.widgets.table import Table

COLUMNS = {"Bet": Style.TEXT, "%": Style.PERCENT, "Odds": Style.ODDS}
COLUMNS |= {"Against": Style.TEXT, "% ": Style.PERCENT, "Odds ": Style.ODDS}


class PricesScreen(Dialog[None]):
    def __init__(self, game: DayGame, results: GameResults) -> None:
        basis = ", from likely lineups" * game.is_likely
        super().__init__(f"{game_title(game)}: fair odds at the first pitch{basis}", large=True)
        self._results, self._table = results, Table(cursor=False)

    def content(self) -> ComposeResult:
        if weather := weather_words(self._results.prepared.weather):
            words = Drawing(classes="words")
            words.write(as_text(f"Weather: {weather}", Ink.MUTED))
            yield words
        yield self._table

    def on_mount(self) -> None:
        results = self._results
        rows: list[list[Cell]] = []
        for bet in main_bets(results) + side_bets(results) + usual_props(results):
            (name, price), (other, its) = priced_sides(results, [bet])
            against = "under" if " under " in f" {other.lower()}" else other.rpartition(": ")[-1]
            rows.append([name, price.wins, price.fair_odds, against, its.wins, its.fair_odds])
        self._table.show_rows(COLUMNS, rows)
        self.call_after_refresh(self._table.focus)
