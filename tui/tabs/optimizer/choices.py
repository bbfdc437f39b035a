"""A list of lineups under a preview of the one at the cursor."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.message import Message

from datastore.analysis.optimizer.order import PricedLineup
from datastore.simulation.matchups import Matchups
from engine.scenario import Scenario
from tui.core.keys import Key
from tui.tabs.optimizer.view import WHY, Rows, preview_rows
from tui.widgets.pane import Pane
from tui.widgets.table import Table

NARROW_BELOW = 60


class Offer(NamedTuple):
    title: str
    choice: PricedLineup
    reasons: Sequence[str] = ()  # by slot


Titled = Sequence[Offer]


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
        self._title, self._list = title, Pane(title, self.table, classes="noted")
        self._offered: tuple[Matchups, Scenario, Titled] | None = None

    def compose(self) -> ComposeResult:
        yield self._frame
        yield self._list

    def offer(
        self, matchups: Matchups, now: Scenario, titled: Titled, rows: Rows, note: str = ""
    ) -> None:
        self._list.retitle(self._title, note)
        self._offered = matchups, now, titled
        self.list_rows(rows)
        self.table.move_to(0)
        self.show_preview()

    def list_rows(self, rows: Rows) -> None:
        self.table.show_rows(*rows, minor=["Runs", "Moves", "Glove", "Bat"])

    def on_resize(self) -> None:
        self.show_preview()

    def on_table_moved(self, moved: Table.Moved) -> None:
        moved.stop()
        self.show_preview()

    def action_apply(self) -> None:
        if self._offered and not self.table.outdated:
            titled = self._offered[2]
            self.post_message(self.Applied(titled[self.table.cursor].choice))

    def show_preview(self) -> None:
        if self._offered and not self.table.outdated:
            matchups, now, titled = self._offered
            title, choice, reasons = titled[self.table.cursor]
            short = self.size.width < NARROW_BELOW
            rows = preview_rows(matchups, now, choice.side, reasons, short=short)
            self._preview.show_rows(*rows, minor=[WHY, "", "B", "wOBA"])
            self._frame.retitle(title, "rates against all this pitching")
            self.post_message(self.Highlighted(choice))
