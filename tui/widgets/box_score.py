"""A newspaper's box score: the two lineups, the notes, then the pitchers."""

from rich.text import Text
from textual.containers import Container, Vertical

from datastore.record.scorebook import Scorebook
from datastore.reports.box_notes import box_notes
from datastore.reports.box_score import batters, pitchers, without_notes
from datastore.reports.narration.scene import sentence
from engine.baseball import AWAY, HOME
from tui.core.themes import Ink
from tui.core.wording import plain
from tui.widgets.drawing import Drawing
from tui.widgets.table import Table

# The columns from which the teams' tables stand side by side, and names are given in full
BATTERS_ABREAST, PITCHERS_ABREAST, FULL_NAMES = 76, 100, 130


class BoxScore(Vertical):
    DEFAULT_CSS = """
    BoxScore {
        height: auto;
        max-width: 150;
        & Container, & Table, & Drawing { height: auto; }
        & Table { margin-bottom: 1; }
        & Drawing { margin: 0 1 1 1; }
        & .-abreast { layout: horizontal; }
    }
    """

    def __init__(self, classes: str | None = None) -> None:
        self._batters = [Table(cursor=False, classes=classes) for _ in (AWAY, HOME)]
        self._pitchers = [Table(cursor=False, classes=classes) for _ in (AWAY, HOME)]
        self._notes = Drawing(classes=classes)
        self._pairs = Container(*self._batters), Container(*self._pitchers)
        super().__init__(self._pairs[0], self._notes, self._pairs[1])
        self._book: Scorebook | None = None

    def show(self, book: Scorebook) -> None:
        self._book, brief = book, self.size.width < FULL_NAMES
        for side in (AWAY, HOME):
            self._batters[side].show_titled(without_notes(batters(book, side, brief=brief)))
            self._pitchers[side].show_titled(pitchers(book, side, brief=brief))
        notes = (
            Text.assemble((f"{label}: ", Ink.MUTED), sentence(plain(note)))
            for label, note in box_notes(book).items()
        )
        self._notes.write(Text(" ").join(notes))

    def on_resize(self) -> None:
        for pair, least in zip(self._pairs, (BATTERS_ABREAST, PITCHERS_ABREAST), strict=True):
            pair.set_class(self.size.width >= least, "-abreast")
        if self._book:
            self.show(self._book)
