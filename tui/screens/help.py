"""The list of keys, read from the bindings that apply now."""

from collections.abc import Sequence
from itertools import groupby, zip_longest

from rich.text import Text
from textual.app import App
from textual.binding import ActiveBinding

from tui.core.themes import Ink
from tui.screens.dialog import Report
from tui.widgets.table import Table

WIDTH, KEY_WIDTH = 140, 5


def help_screen(tab: str, bindings: Sequence[ActiveBinding]) -> Report:
    def section(active: ActiveBinding) -> tuple[int, str]:
        if isinstance(active.node, App):
            return 2, "Everywhere"
        return (1, "In tables") if type(active.node) is Table else (0, tab)

    sections = [
        [Text(title, Ink.FIGURE), *map(_entry, group), Text()]
        for (_, title), group in groupby(sorted(bindings, key=section), section)
    ]

    def draw(width: int, height: int) -> list[Text]:
        """The tab's keys and the app's keys, side by side where there is room."""
        *particular, everywhere = sections
        left = [line for lines in particular for line in lines]
        inset = max((line.cell_len for line in left), default=0) + 2
        if inset + max(line.cell_len for line in everywhere) > width:
            return [*left, *everywhere[:-1]]
        pairs = zip_longest(left, everywhere, fillvalue=Text())
        return [Text.assemble(one, " " * (inset - one.cell_len), other) for one, other in pairs][
            :-1
        ]

    report = Report("Keys", draw)
    report.frame.styles.width = WIDTH
    return report


def _entry(active: ActiveBinding) -> Text:
    key = active.node.app.get_key_display(active.binding)
    return Text.assemble((f"{key:>{KEY_WIDTH}}  ", Ink.KEY), active.binding.tooltip)
