"""The Why view: a projection step by step, alone or beside another player's."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from rich.text import Text
from textual.app import ComposeResult

from datastore.analysis.players.page import Page, page_of
from datastore.analysis.players.projected import VS_LEFT, VS_RIGHT, role_of
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.models.rates.projected.steps import Stage
from datastore.reports import why
from datastore.seasons.library import Library
from engine.scenario import Scenario
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.core.wording import plain, rate, styled
from tui.tabs.players.view import Someone, View
from tui.tabs.tab import SHORT_BELOW
from tui.widgets.drawing import Drawing
from tui.widgets.pane import Pane
from tui.widgets.table import Row, Table

ENDS = (why.LABELS[Stage.RECORD], why.LABELS[Stage.PROJECTION])
LARGE_STEP = 10  # points of wOBA
# The width of the table without its chart, and the chart's least and most.
TABLE_WIDTH, NARROWEST_CHART, WIDEST_CHART = 70, 24, 90


class WhyView(View):
    DEFAULT_CSS = """
    WhyView {
        & > #table { height: 15; }
        & > #notes { height: 1fr; }
    }
    """
    BINDINGS = [Key.VARY.to("other_hand", "Turn to the other hand, or to both", "hand")]  # noqa: RUF012

    def __init__(self, chosen: Callable[[], Someone]) -> None:
        super().__init__()
        self.other: Someone | None = None
        self._chosen, self._split = chosen, VS_LEFT
        self._rows: list[why.WhyRow] = []
        self._summary = ""
        self._table, self._notes = Table(classes="result"), Drawing(classes="result")
        self._frame = Pane("", self._table, id="table")

    def compose(self) -> ComposeResult:
        yield from (self._frame, Pane("What the steps are", self._notes, id="notes"))

    @property
    def player(self) -> Someone:
        return self._chosen()

    def compare_with(self, other: Someone | None, hand: str = "") -> None:
        """Set another player beside the chosen one, against a hand if one is given."""
        self.other = other
        self._split = {"L": VS_LEFT, "R": VS_RIGHT}.get(hand, self._split)

    def inputs(self) -> Hashable:
        return self.player, self.other, self._split, self.app.size

    def compute(self, library: Library, scenario: Scenario) -> Callable[[], None]:
        player, other = self.player, self.other
        first = page_of(library, scenario.settings, player)
        if other is None or role_of(other) != role_of(player):
            return partial(self._show_one, first)
        return partial(self._show_two, first, page_of(library, scenario.settings, other))

    def on_resize(self) -> None:
        self.changed()

    def on_table_moved(self, moved: Table.Moved) -> None:
        moved.prevent_default()
        self._show_notes()

    def action_other_hand(self) -> None:
        self._split = (self._split + 1) % len(why.SPLIT_KEYS)
        self.changed()

    def _show_one(self, page: Page) -> None:
        table, self._rows = why.why_table(page), why.why_rows(page)
        self._summary = why.summary(page, self._split)
        charted = [row.wobas[self._split : self._split + 1] for row in self._rows]
        self._show(table, charted, f"● {why.SPLIT_HEADINGS[self._split]}")
        self._frame.retitle(
            f"{page.entry.person.name} · {table.title}", f"{Key.COMPARE.shown} compares him"
        )

    def _show_two(self, first: Page, second: Page) -> None:
        table = why.comparison_table(first, second, self._split)
        self._rows = why.side_by_side(first, second, self._split)
        self._summary = why.comparison(first, second, self._split)
        key = "● {}  ○ {}".format(*why.names(first, second))
        self._show(table, [row.wobas for row in self._rows], key)
        self._frame.retitle(table.title)

    def _show(
        self, table: ResultTable, charted: Sequence[Sequence[float | None]], key: str
    ) -> None:
        self.tables, (columns, rows) = [table], step_rows(table)
        width = min(self.app.size.width - TABLE_WIDTH - 12, WIDEST_CHART)
        known = [woba for wobas in charted for woba in wobas if woba is not None]
        if width >= NARROWEST_CHART:
            low, high = min(known), max(known)
            scale = rate(low) + key.center(width - 8) + rate(high)
            dots = (_dots(wobas, low, high, width) for wobas in charted)
            columns = columns | {scale: Style.TEXT}
            rows = [(*row, each) for row, each in zip(rows, dots, strict=True)]
        self._table.show_rows(columns, rows, list(columns)[-1:] * (width >= NARROWEST_CHART))
        self._show_notes()

    def _show_notes(self) -> None:
        """On a short screen, only the step at the cursor is explained."""
        is_short, lines = self.app.size.height < SHORT_BELOW, []
        for index, row in enumerate(self._rows):
            is_current = index == self._table.cursor
            if is_current or not is_short:
                label = (f"{row.label}. ", Ink.ACCENT if is_current else Ink.PLAIN)
                lines.append(Text.assemble(label, (plain(row.words), Ink.MUTED)))
        self._notes.write(Text(plain(self._summary), Ink.STRONG), *[""] * (not is_short), *lines)


def step_rows(table: ResultTable) -> tuple[dict[str, Style], list[Row]]:
    """Lay out a table of steps without its notes: the two ends stand out, as do large changes."""
    kept = [each for each in table.columns.items() if each[0] != why.NOTE]
    # A change stands beside its figure, and needs no name but a unique one.
    columns = {
        " " * (at // 2) + "±" if name.endswith("±") else name: style
        for at, (name, style) in enumerate(kept)
    }

    def cell(value: Cell, style: Style, is_end: bool) -> Text:
        if style is not Style.ODDS:
            return Text(styled(value, style), Ink.FIGURE if is_end else Ink.PLAIN)
        is_large = isinstance(value, int) and abs(value) >= LARGE_STEP
        return Text(styled(value, style) if value else "", Ink.STRONG if is_large else Ink.MUTED)

    return columns, [
        [cell(value, style, row[0] in ENDS) for value, (_, style) in zip(row, kept, strict=False)]
        for row in table.rows
    ]


def _dots(wobas: Sequence[float | None], low: float, high: float, width: int) -> Text:
    line = Text("·" * width, Ink.FAINT)
    marks = zip(wobas, (("●", Ink.ACCENT), ("○", Ink.COOL)), strict=False)
    for woba, mark in reversed(list(marks)):
        if woba is not None:
            at = round((woba - low) / (high - low or 1) * (width - 1))
            line = Text.assemble(line[:at], mark, line[at + 1 :])
    return line
