"""A widget that shows lines of text, drawn to fit whatever size it has."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice, zip_longest

from rich.console import Console, RenderableType
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from rich.theme import Theme
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from tui.core.shell import shell_of
from tui.core.themes import Ink
from tui.core.wording import plain

# Called with the width and height to fill. The height is 0 where the picture may choose.
Picture = Callable[[int, int], Sequence[Text]]

WAITING = Text("…", Ink.MUTED)
_EMPTY = Text()


def as_text(text: str | Text, ink: str = Ink.PLAIN) -> Text:
    """Make Text of a string without reading it as markup or terminal escapes."""
    return Text(plain(text), ink) if isinstance(text, str) else text


def as_problem(words: str) -> Text:
    return as_text(f"! {words}", Ink.BAD)


def rendered(renderable: RenderableType, width: int, theme: Theme | None = None) -> list[Text]:
    """Render anything that Rich can print, as lines of that width."""
    lines = Console(width=width, theme=theme).render_lines(renderable, pad=False)
    return [Text.assemble(*((part.text, part.style or "") for part in line)) for line in lines]


class Lines(Widget):
    """A widget that repaints only its changed lines, and can hide them once outdated."""

    outdated = False
    blank = False
    _painted: Sequence[Text] = ()

    def lines(self) -> Sequence[Text]:
        """Return the visible lines, from the top."""
        raise NotImplementedError

    def blank_if_outdated(self) -> None:
        if self.outdated and not self.blank:
            self.blank = True
            self.repaint()

    def renew(self) -> None:
        self.outdated = self.blank = False
        self.repaint()

    def repaint(self) -> None:
        width, height = self.size
        before, self._painted = self._painted, self.lines() if width else ()
        pairs = zip_longest(before, self._painted, fillvalue=_EMPTY)
        changed = [
            Region(0, y, width, 1)
            for y, (old, new) in enumerate(islice(pairs, height))
            if old != new or old.style != new.style
        ]
        if changed or not width:
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        # Each of these is slow to work out, so it is done once for all the lines.
        self._painted, self._ground = self.lines(), self.rich_style
        self._room = self.scrollable_content_region.width
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        line = self._painted[y] if y < len(self._painted) else _EMPTY
        if line.cell_len > self._room:
            line = line.copy()
            line.truncate(self._room, overflow="ellipsis")
        padding = Segment(" " * (self._room - line.cell_len), self._ground)
        return Strip([*_segments(line, self._ground), padding], self._room)


class Drawing(Lines):
    DEFAULT_CSS = "Drawing { height: 1fr; }"

    _picture: Picture = staticmethod(lambda width, height: ())
    _drawn: tuple[Size, Sequence[Text]] | None = None

    def show(self, picture: Picture) -> None:
        self._picture, self._drawn = picture, None
        self.renew()
        if self._chooses_height and len(self._draw_at(self.size)) != self.size.height:
            self.refresh(layout=True)

    def write(self, *paragraphs: str | Text) -> None:
        """Show text, wrapped to the width."""
        texts, console = [*map(as_text, paragraphs)], self.app.console
        self.show(lambda width, _: [line for text in texts for line in text.wrap(console, width)])

    def lines(self) -> Sequence[Text]:
        return [WAITING] if self.blank else self._draw_at(self.size)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._draw_at(Size(width, 0)))

    @property
    def _chooses_height(self) -> bool:
        return self.styles.height is not None and self.styles.height.is_auto

    def _draw_at(self, size: Size) -> Sequence[Text]:
        size = Size(size.width, 0) if self._chooses_height else size
        if self._drawn is None or self._drawn[0] != size:
            self._drawn = size, ()
            with shell_of(self).reporting():
                self._drawn = size, self._picture(*size) if size.width else ()
        return self._drawn[1]


def _segments(line: Text, ground: Style) -> Iterator[Segment]:
    """Split a line into styled segments, several times faster than `Text.render`."""
    letters = line.plain
    inks: list[tuple[str | Style, ...]] = [(ground, line.style)] * len(letters)
    for start, end, ink in line.spans:
        inks[start:end] = [(*under, ink) for under in inks[start:end]]
    start = 0
    for stack, run in groupby(inks):
        end = start + len(list(run))
        yield Segment(letters[start:end], _mixed(stack))
        start = end


@lru_cache(1024)
def _mixed(inks: tuple[str | Style, ...]) -> Style:
    return Style.combine(Style.parse(ink) if isinstance(ink, str) else ink for ink in inks)
