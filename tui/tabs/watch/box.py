"""The live box score."""

from textual.containers import Container, Vertical

from datastore.reports.box_score import batters, pitchers
from datastore.reports.broadcast import Broadcast
from engine.baseball import AWAY, HOME
from tui.widgets.table import Table

MINOR = ("Notes", "HR", "Pos")


class BoxScore(Container):
    """Two blocks, each of batters over pitchers: by team, or else the half in progress first."""

    DEFAULT_CSS = """
    BoxScore {
        height: auto;
        & > Vertical, & Table { height: auto; }
        & Table { margin-bottom: 1; }
    }
    """

    def __init__(self, *, by_team: bool) -> None:
        self._blocks = [(Table(cursor=False), Table(cursor=False)) for _ in (AWAY, HOME)]
        super().__init__(*(Vertical(*block) for block in self._blocks))
        self._by_team = by_team
        self._shown: tuple[Broadcast, int] | None = None

    def show(self, broadcast: Broadcast) -> None:
        book = broadcast.book
        has_news = self._shown != (broadcast, len(broadcast.lines))
        self._shown = broadcast, len(broadcast.lines)
        first = AWAY if self._by_team or book.is_over else book.state.side
        for side, (batting, pitching) in zip((first, 1 - first), self._blocks, strict=True):
            pitching.show_titled(pitchers(book, side if self._by_team else 1 - side), MINOR)
            if has_news:
                batting.show_titled(batters(book, side), MINOR)
