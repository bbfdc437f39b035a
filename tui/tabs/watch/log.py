"""The play-by-play. It follows the game until the reader moves up, then counts what is new."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rich.console import Console
from rich.text import Text
from textual.events import Click, MouseScrollDown, MouseScrollUp
from textual.message import Message

from datastore.reports.broadcast import BIGGEST_TITLE, Broadcast
from datastore.reports.narration.narrator import Commentary
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.tabs.watch.odds import big_play
from tui.tabs.watch.scoreboard import half_title
from tui.widgets.drawing import WAITING, Lines, as_text
from tui.widgets.table import PAGE

MARGINS = 13  # the marks on the left; the outs and the swing on the right
NOTABLE_SWING = 0.1
FAR = 100_000


class Row(NamedTuple):
    text: Text
    entry: Commentary | None = None
    is_first: bool = False  # of its entry's rows


class PlayLog(Lines, can_focus=True):
    COMPONENT_CLASSES = {"log--cursor"}  # noqa: RUF012
    DEFAULT_CSS = "PlayLog > .log--cursor { background: $block-cursor-background; }"
    BINDINGS = [  # noqa: RUF012
        Key.UP.to("step(-1)", "Back a play"),
        Key.DOWN.to("step(1)", "On a play"),
        Key.PAGE_UP.to(f"step({-PAGE})", "Back ten plays"),
        Key.PAGE_DOWN.to(f"step({PAGE})", "On ten plays"),
        Key.FIRST.to(f"step({-FAR})", "To the first play"),
        Key.LAST.to(f"step({FAR})", "Follow the game again"),
    ]

    class Moved(Message):
        """The reader has gone to another play, or back to following the game."""

    def __init__(self) -> None:
        super().__init__()
        self.selected: Commentary | None = None  # None follows the game
        self.scoring_only = False
        self._broadcast: Broadcast | None = None
        self._seen = 0
        self._top = 0
        self._in_view: list[Row] = []

    @property
    def unseen(self) -> int:
        """Plays made since the reader stopped following."""
        return sum(entry.plays > self._seen for entry in self.plays) if self.selected else 0

    @property
    def plays(self) -> list[Commentary]:
        return [entry for entry in self._entries() if entry.play]

    def show(self, broadcast: Broadcast) -> None:
        if broadcast is not self._broadcast or self.selected not in self.plays:
            self._broadcast, self.selected = broadcast, None
        if self.selected is None:
            self._seen = len(broadcast.plays)
        self.renew()

    def action_step(self, by: int) -> None:
        """A step past the last play follows the game again."""
        plays = self.plays
        place = max(0, (plays.index(self.selected) if self.selected else len(plays)) + by)
        self._select(plays[place] if place < len(plays) else None)

    def on_mouse_scroll_up(self, _: MouseScrollUp) -> None:
        self.action_step(-1)

    def on_mouse_scroll_down(self, _: MouseScrollDown) -> None:
        self.action_step(1)

    def on_click(self, event: Click) -> None:
        entry = self._in_view[event.y].entry if event.y < len(self._in_view) else None
        if entry and entry.play:
            self._select(entry)

    def lines(self) -> list[Text]:
        width, height = self.size
        if self._broadcast is None:
            return [Text(" ") + WAITING]
        rows = [
            *self._rows(self._broadcast, width),
            *self._summing_up(self._broadcast, width, height),
        ]
        held = [at for at, row in enumerate(rows) if row.entry and row.entry is self.selected]
        if held:
            self._top = max(min(self._top, held[0] - 1), held[-1] + 1 - height, 0)
        else:
            self._top = max(0, len(rows) - height)
        self._in_view = rows[self._top :][:height]
        return [self._drawn(self._broadcast, row, width) for row in self._in_view]

    def _select(self, entry: Commentary | None) -> None:
        self.selected = entry
        self._seen = max(self._seen, entry.plays if entry else 0)
        self.post_message(self.Moved())

    def _entries(self) -> list[Commentary]:
        entries = self._broadcast.lines if self._broadcast else []
        return [entry for entry in entries if entry.runs or not self.scoring_only]

    def _rows(self, broadcast: Broadcast, width: int) -> Iterator[Row]:
        half = None
        for line in self._entries():
            if half != (half := (line.inning, line.side)):
                yield _heading(f"{half_title(*half)} · {broadcast.names.teams[line.side]}", width)
            for at, text in enumerate(_wrapped(line.text, max(10, width - MARGINS))):
                yield Row(text, line, is_first=at == 0)
        if half is None:
            yield Row(Text("  No runs yet.", Ink.MUTED) if self.scoring_only else _invitation())

    def _summing_up(self, broadcast: Broadcast, width: int, height: int) -> list[Row]:
        if not (broadcast.book.is_over and broadcast.game.has_all_odds):
            return []
        biggest = broadcast.biggest_plays()[: max(1, height // 2 - 1)]
        rows = [Row(Text("  ") + big_play(broadcast, entry)) for entry in biggest]
        return [_heading(BIGGEST_TITLE, width), *rows]

    def _drawn(self, broadcast: Broadcast, row: Row, width: int) -> Text:
        if row.entry is None:
            return row.text
        line, is_selected = row.entry, row.entry is self.selected
        mark = "▸" if is_selected else "◆" if line.runs else " "
        ink = Ink.STRONG * bool(line.runs) if line.play else Ink.COOL
        drawn = Text.assemble(
            (f"{mark if row.is_first else ' '} ", Ink.ACCENT), (row.text.plain, ink)
        )
        drawn.align("left", width - MARGINS + 3)
        if row.is_first and line.play:
            is_out = line.play.outs_made
            drawn.append(("●" * line.outs + "○" * (3 - line.outs)) if is_out else "   ", Ink.MUTED)
            drawn.append(_swing(broadcast.swing(row.entry)))
        if is_selected:
            drawn.align("left", width)
            drawn.style = self.get_component_rich_style("log--cursor")
        return drawn


def _invitation() -> Text:
    return Text.assemble(
        *(
            "  Play ball! ",
            (Key.PLAY.shown, Ink.KEY),
            " plays the game, ",
            (Key.NEXT_PITCH.shown, Ink.KEY),
        ),
        *(" throws one pitch, ", (Key.MANAGE.shown, Ink.KEY), " lets you manage."),
    )


def _heading(title: str, width: int) -> Row:
    label = as_text(f" {title} ")
    label.stylize(Ink.MUTED)
    return Row(
        Text.assemble(("─", Ink.FAINT), label, ("─" * (width - label.cell_len - 1), Ink.FAINT))
    )


@lru_cache(1024)
def _wrapped(words: str, width: int) -> list[Text]:
    return list(as_text(words).wrap(Console(), width))


def _swing(swing: float | None) -> Text:
    if swing is None:
        return Text()
    is_notable = abs(swing) >= NOTABLE_SWING
    return Text(
        f"{swing:+z6.0%}", (Ink.GOOD if swing > 0 else Ink.BAD) if is_notable else Ink.MUTED
    )
