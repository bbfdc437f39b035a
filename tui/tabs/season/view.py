"""What the Season tab's views have in common."""

from collections.abc import Hashable, Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical

from datastore.files.result_table import ResultTable
from datastore.seasons.library import Library
from engine.scenario import Scenario
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.tabs.tab import Tab
from tui.widgets.drawing import Drawing, as_text
from tui.widgets.pane import Pane
from tui.widgets.table import Row, Table


class SeasonView(Vertical):
    """A table in a pane, over a few words. Only the view on screen computes."""

    DEFAULT_CSS = "SeasonView .words { height: auto; margin: 0 1; }"

    def __init__(self, tab: Tab, title: str) -> None:
        super().__init__()
        self.tab, self.tables = tab, list[ResultTable]()
        self.table, self.words = Table(classes="result"), Drawing(classes="words")
        self.frame = Pane(title, self.table, self.words)

    def compose(self) -> ComposeResult:
        yield self.frame

    def inputs(self, scenario: Scenario) -> Hashable:
        """Return everything that the view's results depend on."""
        raise NotImplementedError

    async def compute(self, library: Library, scenario: Scenario) -> None:
        raise NotImplementedError

    def invite(self, key: Key, does: str, more: str) -> None:
        """With nothing to show yet, say at the top which key begins."""
        self.tables = []
        self.table.show_rows({}, [])
        self.table.styles.height = 1
        self.words.write(
            Text.assemble((key.shown, Ink.KEY), f" {does}"), "", as_text(more, Ink.MUTED)
        )

    def say(self, *lines: str) -> None:
        self.table.styles.height = None
        self.words.write(*(as_text(line, Ink.MUTED) for line in lines))


def grouped(rows: Sequence[Row]) -> list[Row]:
    """Show each row's first cell only where it differs from the one above."""
    above = [None, *(row[0] for row in rows)]
    return [
        [as_text(str(row[0]) * (row[0] != before), Ink.FIGURE), *row[1:]]
        for row, before in zip(rows, above, strict=False)
    ]
