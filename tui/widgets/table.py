"""A table with a cursor, which drops its minor columns as it narrows.

Textual's DataTable takes 41 ms of CPU to show nine new rows and 224 ms for 200, against 4 and 22 ms
here (`python -m scripts.responsiveness --widgets`), and every edit or letter typed refills tables.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text
from textual.events import Click
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView

from datastore.files.result_table import Cell, ResultTable, Style
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.core.wording import styled
from tui.widgets.drawing import WAITING, Lines, as_text

Row = Sequence[Cell | Text]

MARGINS = 2  # the cursor's mark on the left, and a space on the right
MAX_GAP = 3
MIN_TEXT_WIDTH = 8
PAGE = 10


class Table(ScrollView, Lines, can_focus=True):
    """A table; `height: auto` fits it to its rows. With `cursor=False`, keys only scroll."""

    COMPONENT_CLASSES = {"table--cursor"}  # noqa: RUF012
    DEFAULT_CSS = """
    Table {
        height: 1fr;
        overflow: hidden auto;
        scrollbar-size-vertical: 1;
        & > .table--cursor { background: $block-cursor-background; text-style: bold; }
    }
    """
    BINDINGS = [  # noqa: RUF012
        Key.UP.to("step(-1)", "Up a row"),
        Key.DOWN.to("step(1)", "Down a row"),
        Key.PAGE_UP.to(f"step({-PAGE})", "Up ten rows"),
        Key.PAGE_DOWN.to(f"step({PAGE})", "Down ten rows"),
        Key.FIRST.to("first", "To the first row"),
        Key.LAST.to("last", "To the last row"),
    ]

    @dataclass
    class Moved(Message):
        """The user has put the cursor on another row."""

        table: "Table"
        row: int

        @property
        def control(self) -> "Table":
            return self.table

    def __init__(
        self, *, cursor: bool = True, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(id=id, classes=classes)
        self.cursor = 0
        self.marks_unfocused = True  # whether the cursor shows while the focus is elsewhere
        self.row_count = 0
        self._has_cursor = cursor
        self._columns: dict[str, Style] = {}
        self._minor: Sequence[str] = ()
        self._cells: list[list[Text]] = [[]]  # the headings, then the rows
        self._fitted: tuple[int, dict[int, int], int] | None = None
        self._laid_out: dict[int, Text] = {}

    def show(self, table: ResultTable, minor: Sequence[str] = ()) -> None:
        self.show_rows(table.columns, table.rows, minor)

    def show_titled(self, table: ResultTable, minor: Sequence[str] = ()) -> None:
        """Show a table with its title in place of the first heading."""
        (_, style), *others = table.columns.items()
        self.show_rows({table.title: style, **dict(others)}, table.rows, minor)

    def show_rows(
        self, columns: dict[str, Style], rows: Sequence[Row], minor: Sequence[str] = ()
    ) -> None:
        """Show rows. As room runs out, `minor` columns are dropped in order, then the last."""
        self._columns, self._minor, self._fitted = columns, minor, None
        self._cells = [[as_text(heading) for heading in columns]] + [
            [_cell(*each) for each in zip(row, columns.values(), strict=True)] for row in rows
        ]
        if self.virtual_size.height != len(self._cells):
            self.virtual_size = Size(0, len(self._cells))
        self.row_count = len(rows)
        self.cursor = max(0, min(self.cursor, self.row_count - 1))
        self.renew()

    def move_to(self, row: int) -> None:
        self.cursor = max(0, min(row, self.row_count - 1))
        # With the line above it, which the headings may be covering.
        self.scroll_to_region(Region(0, self.cursor, 1, 2), animate=False, immediate=True)
        self.repaint()

    def action_step(self, by: int) -> None:
        if not self._has_cursor:
            self.scroll_to(y=self.scroll_y + by, animate=False, immediate=True)
            return
        before = self.cursor
        self.move_to(self.cursor + by)
        if self.cursor != before:
            self.post_message(self.Moved(self, self.cursor))

    def action_first(self) -> None:
        self.action_step(-self.row_count)

    def action_last(self) -> None:
        self.action_step(self.row_count)

    async def on_click(self, event: Click) -> None:
        if self._has_cursor and event.y > 0:
            self.action_step(self.scroll_offset.y + event.y - 1 - self.cursor)
            if event.chain > 1:
                self.app.simulate_key("enter")

    def allow_focus(self) -> bool:
        return self.can_focus and (self._has_cursor or self.max_scroll_y > 0)

    def lines(self) -> list[Text]:
        width, height = self.scrollable_content_region.size
        if self._fitted is None or self._fitted[0] != width:
            self._fitted, self._laid_out = (width, *self._fit(width - MARGINS)), {}
        headings = Text.assemble(" ", self._line(0), style=Ink.MUTED)
        if self.blank:
            return [headings, Text(" ") + WAITING]
        rows = range(self.row_count)[self.scroll_offset.y :][: max(0, height - 1)]
        return [headings, *(self._row(row, width) for row in rows)]

    def _row(self, row: int, width: int) -> Text:
        is_marked = self._has_cursor and (self.has_focus or self.marks_unfocused)
        if not is_marked or row != self.cursor:
            return Text.assemble(" ", self._line(row + 1))
        line = Text.assemble(("▸", Ink.ACCENT), self._line(row + 1))
        if self.has_focus or not self.can_focus:
            line.style = self.get_component_rich_style("table--cursor")
            line.align("left", width)
        return line

    def _line(self, index: int) -> Text:
        assert self._fitted
        if index not in self._laid_out:
            _, widths, gap = self._fitted
            styles, line, space = list(self._columns.values()), Text(), 0
            for column, room in widths.items():
                cell = self._cells[index][column]
                if cell.cell_len > room:
                    cell = cell.copy()
                    cell.truncate(room, overflow="ellipsis")
                spare, is_text = room - cell.cell_len, styles[column] is Style.TEXT
                line.append(" " * (space + spare * (not is_text))).append(cell)
                space = gap + spare * is_text
            self._laid_out[index] = line
        return self._laid_out[index]

    def _fit(self, room: int) -> tuple[dict[int, int], int]:
        """The widths of the columns that show, by index, and the gap between them."""
        headings, styles = list(self._columns), list(self._columns.values())
        widths = {
            column: max(cell.cell_len for cell in cells)
            for column, cells in enumerate(zip(*self._cells, strict=True))
        }

        def excess() -> int:
            return sum(widths.values()) + len(widths) - 1 - room

        for heading in self._minor:
            if excess() > 0 and heading in headings:
                del widths[headings.index(heading)]
        texts = [column for column in widths if styles[column] is Style.TEXT]
        if excess() > 0 and texts:
            widest = max(texts, key=widths.__getitem__)
            widths[widest] = max(widths[widest] - excess(), min(widths[widest], MIN_TEXT_WIDTH))
        while excess() > 0 and len(widths) > 1:
            widths.popitem()
        return widths, max(1, min(MAX_GAP, 1 + -excess() // max(1, len(widths) - 1)))


def _cell(cell: Cell | Text, style: Style) -> Text:
    return cell if isinstance(cell, Text) else Text(styled(cell, style))
