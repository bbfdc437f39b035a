"""The bottom line: the keys that apply now, and the progress of anything slow.

Textual's Footer mounts a widget for each key again whenever the focus or a binding changes: 65 ms
of CPU for 14 keys, against 2 ms here (`python -m scripts.responsiveness --widgets`).
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import groupby
from time import monotonic

from rich.text import Text
from textual.binding import ActiveBinding
from textual.screen import Screen

from tui.core.keys import Key
from tui.core.themes import Ink
from tui.core.wording import plain
from tui.widgets.drawing import Drawing

TICK = 0.25  # seconds; each sends the whole line again
TRACK = 12
SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"


@dataclass(eq=False)
class Activity:
    """A piece of work in progress. Each report overwrites the last, so none queue up."""

    label: str
    shown_from: float = field(default_factory=monotonic)
    share: float | None = None
    cancellable: bool = True

    def begin(self, label: str) -> None:
        self.label, self.share = label, None

    def report(self, done: int, total: int) -> None:
        self.share = done / total if total else None

    def draw(self) -> Text:
        line = Text(f"{plain(self.label)} ")
        if self.share is None:
            waited = monotonic() - self.shown_from
            line.append(SPINNER[int(waited / TICK) % len(SPINNER)], Ink.ACCENT)
            return line.append(f" {waited:.0f} s " * (waited > 2) or " ", Ink.MUTED)
        return line.append(progress_bar(self.share, TRACK)).append(f" {self.share:4.0%} ")


def progress_bar(share: float, width: int) -> Text:
    done = round(width * share)
    return Text.assemble(("━" * done, Ink.ACCENT), ("─" * (width - done), Ink.FAINT))


def bindings_of(screen: Screen[object]) -> list[ActiveBinding]:
    """The enabled bindings, one for each action, from the focused widget out. Esc and ? go last."""
    found: dict[str, ActiveBinding] = {}
    for active in screen.active_bindings.values():
        if active.enabled and active.binding.tooltip:
            found.setdefault(active.binding.tooltip, active)
    return sorted(
        found.values(), key=lambda active: active.binding.id in (Key.CANCEL.id, Key.HELP.id)
    )


class Footer(Drawing):
    DEFAULT_CSS = "Footer { dock: bottom; height: 1; background: $panel; }"

    def __init__(self) -> None:
        super().__init__()
        self._activities: list[Activity] = []
        self._hints: list[Text] = []
        self._is_busy = False

    def on_mount(self) -> None:
        self._ticker = self.set_interval(TICK, self._tick, pause=not self._activities)
        self.screen.bindings_updated_signal.subscribe(self, self._read_bindings)
        self._read_bindings(self.screen)

    @contextmanager
    def following(self, activity: Activity) -> Iterator[None]:
        self._activities.append(activity)
        self._ticker.resume()
        try:
            yield
        finally:
            self._activities.remove(activity)
            self._tick()

    @contextmanager
    def captioned(self, caption: str) -> Iterator[None]:
        self.write(Text(f" benchcoach · {plain(caption)}", Ink.MUTED))
        try:
            yield
        finally:
            self.show(self._draw)

    def _tick(self) -> None:
        if not self._activities:
            self._ticker.pause()
        was_busy, self._is_busy = self._is_busy, self._visible_activity() is not None
        if was_busy or self._is_busy:
            self.show(self._draw)

    def _visible_activity(self) -> Activity | None:
        due = (each for each in reversed(self._activities) if each.shown_from <= monotonic())
        return next(due, None)

    def _read_bindings(self, screen: Screen[object]) -> None:
        shown = [active.binding for active in bindings_of(screen) if active.binding.show]
        hints = [
            Text.assemble(("/".join(map(self.app.get_key_display, group)), Ink.KEY), f" {label}")
            for label, group in groupby(shown, key=lambda binding: binding.description)
        ]
        if hints != self._hints:
            self._hints = hints
            self.show(self._draw)

    def _draw(self, width: int, height: int) -> list[Text]:
        right = Text()
        if activity := self._visible_activity():
            right = activity.draw()
            if activity.cancellable:
                right.append("esc", Ink.KEY).append(" cancel ")
        # Drop hints from the right, but keep the last: it is the key for help.
        hints = list(self._hints)
        while hints and sum(hint.cell_len + 2 for hint in hints) > width - right.cell_len:
            hints.pop(-2 if len(hints) > 1 else 0)
        left = Text(" ") + Text("  ").join(hints)
        return [left + " " * (width - left.cell_len - right.cell_len) + right]
