"""A table with a cursor, which drops its minor columns as it narrows."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text
from textual.events import Click
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from datastore.sheets import Cell, Sheet, Style
from tui.keys import Key
from tui.themes import Ink
from tui.widgets.drawing import Result, as_strip, as_text
from tui.wording import styled

Row = Sequence[Cell | Text]

MARGINS = 2  # the cursor's mark on the left, and a space on the right
MAX_GAP = 3
MIN_TEXT_WIDTH = 8
PAGE = 10


class Table(ScrollView, Result, can_focus=True):
    """Give it `height: auto` to be as tall as its rows. With `cursor=False` keys just scroll."""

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
        self.row_count = 0
        self._has_cursor = cursor
        self._columns: dict[str, Style] = {}
        self._minor: Sequence[str] = ()
        self._cells: list[list[Text]] = [[]]  # the headings, then the rows
        self._fitted: tuple[int, dict[int, int], int] | None = None

    def show(self, sheet: Sheet, minor: Sequence[str] = ()) -> None:
        self.show_rows(sheet.columns, sheet.rows, minor)

    def show_rows(
        self, columns: dict[str, Style], rows: Sequence[Row], minor: Sequence[str] = ()
    ) -> None:
        """`minor` columns go first to last as room runs out; then the rightmost."""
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
        self.refresh()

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

    def render_line(self, y: int) -> Strip:
        width, style = self.scrollable_content_region.width, self.rich_style
        index = y and y + self.scroll_offset.y
        if index >= len(self._cells) or (self.blank and y > 1):
            return Strip.blank(width, style)
        if self.blank and y:
            return as_strip(self, Text(" …", Ink.MUTED), style, width)
        at_cursor = self._has_cursor and index - 1 == self.cursor
        if at_cursor and (self.has_focus or not self.can_focus):
            style = self.get_component_rich_style("table--cursor")
        line = Text.assemble(("▸", Ink.ACCENT) if at_cursor else " ", self._line(index, width))
        line.stylize(Ink.MUTED if y == 0 else Ink.PLAIN)
        return as_strip(self, line, style, width)

    def _line(self, index: int, width: int) -> Text:
        if self._fitted is None or self._fitted[0] != width:
            self._fitted = width, *self._fit(width - MARGINS)
        _, widths, gap = self._fitted
        styles, line = list(self._columns.values()), Text()
        for column, room in widths.items():
            cell = Text.assemble(self._cells[index][column])
            cell.truncate(room, overflow="ellipsis")
            padding = " " * (room - cell.cell_len)
            line.append(" " * gap * (column != next(iter(widths))))
            for part in (cell, padding) if styles[column] is Style.TEXT else (padding, cell):
                line.append(part)
        return line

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
