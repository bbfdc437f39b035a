"""A titled frame."""

from textual.containers import Vertical
from textual.content import Content
from textual.widget import Widget

from tui.wording import plain


class Pane(Vertical):
    DEFAULT_CSS = """
    Pane {
        border: round $border-blurred;
        border-title-color: $foreground;
        border-title-style: bold;
        border-subtitle-color: $text-muted;
        &:focus-within { border: round $primary; }
        & > Drawing { margin: 0 1; }
    }
    """

    def __init__(
        self, title: str, *children: Widget, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(*children, id=id, classes=classes)
        self._labels: tuple[str, str] | None = None
        self.retitle(title)

    def retitle(self, title: str, note: str = "") -> None:
        """The note goes in the bottom edge. Both are plain text."""
        if (title, note) != self._labels:
            self._labels = title, note
            self.border_title, self.border_subtitle = Content(plain(title)), Content(plain(note))
