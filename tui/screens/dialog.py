"""The frame that every dialog has, and the small ones: a prompt, a question and a report."""

from collections.abc import Callable
from typing import Generic, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Input

from tui.core.keys import Key
from tui.core.shell import Shell, shell_of
from tui.core.themes import Ink
from tui.core.wording import plain
from tui.widgets.drawing import Drawing, Picture, as_problem, as_text
from tui.widgets.footer import Footer
from tui.widgets.pane import Pane

Answer = TypeVar("Answer")
Part = str | Text | Picture  # of a report

MAX_TYPED = 8000


class Dialog(ModalScreen[Answer | None], Generic[Answer]):
    """A modal frame. Subclasses yield widgets from `content` and close it with `answer`."""

    DEFAULT_CSS = """
    Dialog {
        align: center middle;
        background: $background 60%;
        & > Pane {
            width: 76; max-width: 100%; height: auto; max-height: 100%;
            background: $background; border: round $primary;
        }
        &.-wide > Pane { width: 116; }
        &.-large > Pane { width: 110; height: 100%; max-height: 44; }
        & Input, & Input:focus { margin: 0 1; padding: 0 1; background: $panel; }
        & .words { height: auto; }
    }
    """
    BINDINGS = [Key.CANCEL.to("close", "Close", "close")]  # noqa: RUF012

    def __init__(self, title: str, *, large: bool = False) -> None:
        super().__init__(classes="-large" if large else None)
        self.frame = Pane(title)

    @property
    def shell(self) -> Shell:
        return shell_of(self)

    def content(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with self.frame:
            yield from self.content()
        yield Footer()

    def answer(self, answer: Answer | None) -> None:
        # A second key can arrive before the dialog has gone.
        if self.is_active:
            self.dismiss(answer)

    def action_close(self) -> None:
        self.answer(None)


class Field(Input):
    """One line to type in, with a cursor that doesn't blink: an idle app sends nothing."""

    def __init__(self, value: str = "", hint: str = "") -> None:
        super().__init__(value, plain(hint), max_length=MAX_TYPED, compact=True)
        self.cursor_blink = False


class Scroller(VerticalScroll):
    DEFAULT_CSS = """
    Scroller { scrollbar-size-vertical: 1; padding: 0 1; & > Drawing { height: auto; } }
    """
    BINDINGS = [  # noqa: RUF012
        Key.UP.to("scroll_up", "Scroll up", "scroll"),
        Key.DOWN.to("scroll_down", "Scroll down", "scroll"),
    ]


class Prompt(Dialog[Answer]):
    """Asks for a line of text. It stays open, with the message, while `read` refuses it."""

    BINDINGS = [Key.CHOOSE.to("accept", "Accept", "accept", priority=True)]  # noqa: RUF012

    def __init__(
        self, title: str, read: Callable[[str], Answer], *, value: str = "", note: str = ""
    ) -> None:
        super().__init__(title)
        self._read, self._note = read, note
        self._field, self._words = Field(value), Drawing(classes="words")

    def content(self) -> ComposeResult:
        yield self._field
        yield self._words

    def on_mount(self) -> None:
        self._words.write(as_text(self._note, Ink.MUTED))

    def action_accept(self) -> None:
        with self.shell.reporting(lambda problem: self._words.write(as_problem(problem))):
            self.answer(self._read(self._field.value.strip()))


class Confirm(Dialog[bool]):
    """A yes-or-no question: Enter answers True, and Esc answers None."""

    BINDINGS = [Key.CHOOSE.to("agree", "Yes", "yes")]  # noqa: RUF012

    def __init__(self, title: str, *paragraphs: str | Text) -> None:
        super().__init__(title)
        self._paragraphs = paragraphs

    def content(self) -> ComposeResult:
        yield Drawing(classes="words")

    def on_mount(self) -> None:
        keys = Text.assemble(("enter", Ink.KEY), " yes   ", ("esc", Ink.KEY), " no")
        self.query_one(".words", Drawing).write(*self._paragraphs, "", keys)

    def action_agree(self) -> None:
        self.answer(True)


class Report(Dialog[None]):
    """Paragraphs and pictures to read, scrolling if they are long."""

    DEFAULT_CSS = "Report Scroller { height: auto; max-height: 85vh; }"

    def __init__(self, title: str, *parts: Part, wide: bool = False) -> None:
        super().__init__(title)
        self.set_class(wide, "-wide")
        self._parts = parts

    def content(self) -> ComposeResult:
        yield Scroller(*(Drawing() for _ in self._parts))

    def on_mount(self) -> None:
        for drawing, part in zip(self.frame.query(Drawing), self._parts, strict=True):
            if isinstance(part, str | Text):
                drawing.write(part)
            else:
                drawing.show(part)
