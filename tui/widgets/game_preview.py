"""A game before its first pitch: fair odds, and what each lineup and starter is expected to do."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from datastore.analysis.game.results import GameResults
from datastore.analysis.prices.bets import Bet, main_bets, side_bets, usual_props
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.reports import game as reports
from datastore.reports.prices.bets import priced_sides
from engine.baseball import AWAY, HOME
from tui.widgets.pane import Pane
from tui.widgets.table import Table

MINOR_BATTING = ("3B", "SB", "2B", "TB", "PA", "BB", "R", "RBI", "OBP", "SLG", "AVG", "Pos", "K")
MINOR_PITCHING = ("G%", "L%", "SV%", "QS%", "W%", "Pitches", "R", "HR", "H", "ERA", "BB")
PUSHES = "a tie after five is a push"
LEAST_WIDTH, LEAST_HEIGHT = 130, 38  # of a terminal that has room for it


def both_sides(results: GameResults, bets: Sequence[Bet], *, short: bool = False) -> ResultTable:
    """A row for each bet, with the other side of it. `short` names players by surname."""
    rows: list[list[Cell]] = []
    for bet in bets:
        (name, price), (other, its) = priced_sides(results, [bet], short=short)
        against = "under" if " under " in f" {other.lower()}" else other.rpartition(": ")[-1]
        rows.append([name, price.wins, price.fair_odds, against, its.wins, its.fair_odds])
    columns = {"Bet": Style.TEXT, "%": Style.PERCENT, "Odds": Style.ODDS}
    columns |= {"Against": Style.TEXT, "% ": Style.PERCENT, "Odds ": Style.ODDS}
    return ResultTable("prices", "Fair odds", columns, rows)


class GamePreview(Horizontal):
    DEFAULT_CSS = """
    GamePreview {
        height: 16;
        & > Pane { width: 46%; min-width: 62; max-width: 72; }
        & > Vertical.side { width: 1fr; }
        & .lineup { height: 12; }
        & Table { overflow: hidden; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self.display = False
        self._tables = [Table(cursor=False) for _ in range(5)]
        self._odds, *self._sides = (Pane("", table) for table in self._tables)
        for table in self._tables:
            table.can_focus = False

    def compose(self) -> ComposeResult:
        yield self._odds
        for lineup, staff in (self._sides[:2], self._sides[2:]):
            yield Vertical(lineup.add_class("lineup"), staff, classes="side")

    @property
    def has_room(self) -> bool:
        width, height = self.app.size
        return width >= LEAST_WIDTH and height >= LEAST_HEIGHT

    def show(self, title: str, results: GameResults, *, with_winner: bool = True) -> None:
        """Props and relievers are listed last, as far as the height allows."""
        self.display = self.has_room
        bets = [*main_bets(results)[not with_winner :], *side_bets(results), *usual_props(results)]
        self._odds.retitle(f"{title}: fair odds", PUSHES)
        self._tables[0].show(both_sides(results, bets, short=True))
        for side in (AWAY, HOME):
            batting, pitching = reports.batting(results, side), reports.pitching(results, side)
            for at, table, minor in ((0, batting, MINOR_BATTING), (1, pitching, MINOR_PITCHING)):
                self._sides[2 * side + at].retitle(table.title)
                self._tables[1 + 2 * side + at].show(table, minor)

    def clear(self, why: str = "") -> None:
        """Empty it in place, so that the list above keeps its size."""
        self.display = self.has_room
        for pane, table in zip((self._odds, *self._sides), self._tables, strict=True):
            pane.retitle(why * (pane is self._odds))
            table.show_rows({}, [])
