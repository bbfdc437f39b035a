"""A list of lineups under a preview of the one at the cursor."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.message import Message

from datastore.analysis.optimizer.order import PricedLineup
from datastore.simulation.matchups import Matchups
from engine.scenario import Scenario
from tui.core.keys import Key
from tui.tabs.optimizer.view import Rows, preview_rows
from tui.widgets.pane import Pane
from tui.widgets.table import Table

Titled = Sequence[tuple[str, PricedLineup]]


class ChoiceList(Vertical):
    DEFAULT_CSS = "ChoiceList > .preview { height: 12; }"
    BINDINGS = [Key.CHOOSE.to("apply", "Use this lineup", "apply")]  # noqa: RUF012

    @dataclass
    class Highlighted(Message):
        choice: PricedLineup

    @dataclass
    class Applied(Message):
        choice: PricedLineup

    def __init__(self, title: str) -> None:
        super().__init__()
        self.table = Table(classes="result")
        self._preview = Table(cursor=False, classes="result")
        self._frame = Pane("", self._preview, classes="preview")
        self._title = title
        self._offered: tuple[Matchups, Scenario, Titled] | None = None

    def compose(self) -> ComposeResult:
        yield self._frame
        yield Pane(self._title, self.table)

    def offer(self, matchups: Matchups, now: Scenario, titled: Titled, rows: Rows) -> None:
        self._offered = matchups, now, titled
        self.list_rows(rows)
        self.table.move_to(0)
        self._show_preview()

    def list_rows(self, rows: Rows) -> None:
        self.table.show_rows(*rows, minor=["Runs", "Moves", "Glove", "Bat"])

    def on_table_moved(self, moved: Table.Moved) -> None:
        moved.stop()
        self._show_preview()

    def action_apply(self) -> None:
        if self._offered and not self.table.outdated:
            titled = self._offered[2]
            self.post_message(self.Applied(titled[self.table.cursor][1]))

    def _show_preview(self) -> None:
        if self._offered and not self.table.outdated:
            matchups, now, titled = self._offered
            title, choice = titled[self.table.cursor]
            self._preview.show_rows(
                *preview_rows(matchups, now, choice.side), minor=["wOBA", "SLG", "OBP", "B"]
            )
            self._frame.retitle(title)
            self.post_message(self.Highlighted(choice))
