"""The box score beside the live view."""

from textual.containers import Vertical

from datastore.reports.box_score import batters, pitchers
from datastore.reports.broadcast import Broadcast
from engine.baseball import AWAY, HOME
from tui.widgets.table import Table

MINOR = ("Notes", "BF", "HR")


class LiveBoxScore(Vertical):
    """Each lineup over the pitchers whom it faces, with the side at bat first."""

    DEFAULT_CSS = "LiveBoxScore Table { height: auto; margin-bottom: 1; }"

    def __init__(self) -> None:
        self._blocks = [(Table(cursor=False), Table(cursor=False)) for _ in (AWAY, HOME)]
        super().__init__(*(table for block in self._blocks for table in block))
        self._shown: tuple[Broadcast, int] | None = None

    def show(self, broadcast: Broadcast) -> None:
        book = broadcast.book
        has_news = self._shown != (broadcast, len(broadcast.lines))
        self._shown = broadcast, len(broadcast.lines)
        first = AWAY if book.is_over else book.state.side
        for side, (batting, pitching) in zip((first, 1 - first), self._blocks, strict=True):
            pitching.show_titled(pitchers(book, 1 - side, brief=True), MINOR)
            if has_news:
                batting.show_titled(batters(book, side, brief=True), MINOR)
