"""The top line: the tabs, and the season and model that the results come from."""

from collections.abc import Iterator

from rich.text import Text
from textual.events import Click

from tui.app.tabs import TABS
from tui.core.keys import shown_key
from tui.core.themes import Ink
from tui.core.wording import plain
from tui.widgets.drawing import Drawing


class Header(Drawing):
    DEFAULT_CSS = "Header { dock: top; height: 1; background: $panel; }"

    def describe(
        self, current: str, season: str = "", model: str = "", newer: int | None = None
    ) -> None:
        """Mark the `current` tab. `newer` is a season that could be downloaded."""
        basis = plain(f"{season} · {model}") if model else season
        offer, short_offer = (f"· {newer} is out", f" ↓{newer}") if newer else ("", "")

        def layouts() -> Iterator[tuple[Text, str]]:
            """The left and right ends of the line, from the roomiest to the tightest."""
            for brand in (" benchcoach  ", ""):
                tabs = _tabs(current, gap=" ")
                yield Text.assemble((brand, Ink.STRONG), tabs, (offer, Ink.WARNING)), basis
            for short in (False, True):
                yield _tabs(current, short=short) + Text(short_offer, Ink.WARNING), basis
            yield _tabs(current, short=True), basis
            yield _tabs(current, short=True), season

        def draw(width: int, height: int) -> list[Text]:
            for left, right in layouts():
                if (room := width - left.cell_len - len(right)) > 1:
                    return [left + " " * (room - 1) + right]
            return [left + " " * max(0, room) + right]

        self.show(draw)

    async def on_click(self, event: Click) -> None:
        if name := event.style.meta.get("tab"):
            await self.app.run_action(f"show_tab({name!r})")


def _tabs(current: str, *, gap: str = "", short: bool = False) -> Text:
    line = Text()
    for name, tab in TABS.items():
        title = tab.short_title if short else tab.title if gap else tab.title.split()[0]
        key = shown_key(f"tab_{name}", tab.key)
        if name == current:
            label = Text(f" {key} {title} ", f"{Ink.FIGURE} reverse")
        else:
            label = Text.assemble((f" {key}", Ink.KEY), (f" {title}{gap}", Ink.MUTED))
        label.apply_meta({"tab": name})
        line.append(label)
    return line
