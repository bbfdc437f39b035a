"""The top line: the tabs, and what the results rest on."""

from rich.text import Text
from textual.events import Click

from tui.tabs import TITLES
from tui.themes import Ink
from tui.widgets.drawing import Drawing
from tui.wording import plain


class Header(Drawing):
    DEFAULT_CSS = "Header { dock: top; height: 1; background: $panel; }"

    def describe(self, current: str, basis: str = "", newer: int | None = None) -> None:
        """`basis` is the season and model; `newer` is a season that could be downloaded."""

        def draw(width: int, height: int) -> list[Text]:
            long, short = (f"· {newer} is out", f" ↓{newer}") if newer else ("", "")
            for brand, gap, offer in (
                (" benchcoach  ", " ", long),
                ("", " ", long),
                ("", "", short),
            ):
                left = Text.assemble((brand, Ink.STRONG), _tabs(current, gap), (offer, Ink.WARNING))
                if (room := width - left.cell_len - len(basis) - 1) > 0:
                    break
            return [left + " " * max(1, room) + plain(basis)]

        self.show(draw)

    async def on_click(self, event: Click) -> None:
        if name := event.style.meta.get("tab"):
            await self.app.run_action(f"show_tab({name!r})")


def _tabs(current: str, gap: str) -> Text:
    line = Text()
    for number, (name, title) in enumerate(TITLES.items(), 1):
        words = f" {title}{gap}" if gap else f" {title.split()[0]}"
        if name == current:
            label = Text(f" {number}{words.rstrip()} ", f"{Ink.FIGURE} reverse")
        else:
            label = Text.assemble((f" {number}", Ink.KEY), (words, Ink.MUTED))
        label.apply_meta({"tab": name})
        line.append(label)
    return line
