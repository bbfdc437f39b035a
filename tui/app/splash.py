"""What fills the screen while the season is read."""

from rich.text import Text

from tui.core.themes import Ink
from tui.widgets.drawing import Drawing

DIAMOND = ("◇", "╱   ╲", "◇   ·   ◇", "╲   ╱", "◆")


class Splash(Drawing):
    DEFAULT_CSS = "Splash { height: 100%; }"

    def on_mount(self) -> None:
        self.show(_draw)


def _draw(width: int, height: int) -> list[Text]:
    lines = [Text(row.center(width), Ink.ACCENT) for row in DIAMOND]
    lines += [Text(), Text("benchcoach".center(width), Ink.STRONG)]
    return [Text()] * ((height - len(lines)) // 2) + lines
