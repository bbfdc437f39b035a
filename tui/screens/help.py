"""Help and the command palette, both read from the bindings that apply now."""

from collections.abc import Sequence
from itertools import groupby

from rich.text import Text
from textual.app import App
from textual.binding import ActiveBinding

from datastore.sheets import Style
from tui.screens.dialog import Report
from tui.screens.picker import Picker
from tui.themes import Ink
from tui.widgets.table import Table

KEY_WIDTH = 7


def help_screen(tab: str, bindings: Sequence[ActiveBinding]) -> Report:
    def section(active: ActiveBinding) -> tuple[int, str]:
        if isinstance(active.node, App):
            return 1, "Everywhere"
        return (2, "In tables") if type(active.node) is Table else (0, tab)

    lines: list[Text] = []
    for (_, title), group in groupby(sorted(bindings, key=section), section):
        lines += [Text(), Text(title, Ink.FIGURE)]
        lines += [
            Text.assemble((f"{_key(active):>{KEY_WIDTH}}  ", Ink.KEY), active.binding.tooltip)
            for active in group
        ]
    return Report("Keys", lambda width, height: lines[1:])


def palette(bindings: Sequence[ActiveBinding]) -> Picker[ActiveBinding]:
    choices = [
        (active, (active.binding.tooltip, Text(_key(active), Ink.KEY)))
        for active in bindings
        if type(active.node) is not Table
    ]
    return Picker.among("Commands", {"Command": Style.TEXT, "Key": Style.TEXT}, choices)


def _key(active: ActiveBinding) -> str:
    return active.binding.key_display or active.binding.key
