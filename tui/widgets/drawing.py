"""A widget that shows lines of text, drawn to fit whatever size it has."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, cast

from rich.console import Console, RenderableType
from rich.style import Style
from rich.text import Text
from rich.theme import Theme
from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget

from tui.themes import Ink
from tui.wording import plain

if TYPE_CHECKING:
    from tui.shell import Shell

# Called with the width and height to fill. The height is 0 where the picture may choose.
Picture = Callable[[int, int], Sequence[Text]]


def as_text(text: str | Text) -> Text:
    """A string is never read as markup or escapes."""
    return Text(plain(text)) if isinstance(text, str) else text


def as_strip(widget: Widget, line: Text, base: Style, width: int) -> Strip:
    padded = Text.assemble(line, end="")
    padded.truncate(width, overflow="ellipsis", pad=True)
    return Strip(padded.render(widget.app.console), width).apply_style(base)


def rendered(renderable: RenderableType, width: int, theme: Theme | None = None) -> list[Text]:
    """The lines of anything that Rich can print."""
    lines = Console(width=width, theme=theme).render_lines(renderable, pad=False)
    return [Text.assemble(*((part.text, part.style or "") for part in line)) for line in lines]


class Result(Widget):
    """Knows when what it shows answers an earlier question."""

    outdated = False
    blank = False

    def blank_if_outdated(self) -> None:
        if self.outdated and not self.blank:
            self.blank = True
            self.refresh()

    def renew(self) -> None:
        self.outdated = self.blank = False
        self.refresh()


class Drawing(Result):
    DEFAULT_CSS = "Drawing { height: 1fr; }"

    _picture: Picture = staticmethod(lambda width, height: ())
    _drawn: tuple[Size, Sequence[Text]] | None = None

    def show(self, picture: Picture) -> None:
        self._picture, self._drawn = picture, None
        self.renew()
        if self._chooses_height and len(self._lines(self.size)) != self.size.height:
            self.refresh(layout=True)

    def write(self, *paragraphs: str | Text) -> None:
        """Show text, wrapped to the width."""
        texts, console = [*map(as_text, paragraphs)], self.app.console
        self.show(lambda width, _: [line for text in texts for line in text.wrap(console, width)])

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(Size(width, 0)))

    def render_line(self, y: int) -> Strip:
        lines = [Text("…", Ink.MUTED)] if self.blank else self._lines(self.size)
        line = lines[y] if y < len(lines) else Text()
        return as_strip(self, line, self.rich_style, self.size.width)

    @property
    def _chooses_height(self) -> bool:
        return self.styles.height is not None and self.styles.height.is_auto

    def _lines(self, size: Size) -> Sequence[Text]:
        size = Size(size.width, 0) if self._chooses_height else size
        if self._drawn is None or self._drawn[0] != size:
            self._drawn = size, ()
            with cast("Shell", self.app).reporting():
                self._drawn = size, self._picture(*size) if size.width else ()
        return self._drawn[1]
