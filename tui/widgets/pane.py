"""A titled frame."""

from rich.text import Text
from textual.containers import Vertical
from textual.widget import Widget

from tui.widgets.drawing import as_text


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
        self._labels: tuple[str, str | Text] | None = None
        self.retitle(title)

    def retitle(self, title: str, note: str | Text = "") -> None:
        """Set the title, and a note for the bottom border. Neither is read as markup."""
        if (title, note) != self._labels:
            self._labels = title, note
            self.border_title, self.border_subtitle = as_text(title), as_text(note)

    def drop_note(self) -> None:
        self.retitle(self._labels[0] if self._labels else "")
