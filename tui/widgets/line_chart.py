"""A line chart in braille dots, as a picture for a Drawing."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from rich.text import Text

from tui.core.themes import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.charts import DEFAULT_HEIGHT, axis
from tui.widgets.drawing import Picture

Dot = tuple[int, int]


def line_chart(
    values: Sequence[float],
    label: Callable[[float], str],
    *,
    ticks: dict[int, str],
    limits: tuple[float, float],
    rule: float,
    marked: int | None = None,
    points: int = 0,
) -> Picture:
    """Evenly spaced values, with `ticks` by index, a dotted `rule` and one `marked` point.

    `points` makes room for more values than there are yet.
    """
    low, high = limits
    last = max(1, points - 1, len(values) - 1)
    gutter = max(len(label(low)), len(label(high)))

    def draw(width: int, height: int) -> list[Text]:
        rows, columns = max(2, (height or DEFAULT_HEIGHT) - 1), max(2, width - gutter - 1)

        def across(index: int) -> int:
            return round(index / last * (2 * columns - 1))

        def down(value: float) -> int:
            return round(min(max((high - value) / (high - low or 1), 0), 1) * (4 * rows - 1))

        dots = [(across(index), down(value)) for index, value in enumerate(values)]
        ruled = down(rule) // 4
        lines = _plot(Canvas(columns, rows), dots, ruled, marked)
        labels = {ruled: label(rule), 0: label(high), rows - 1: label(low)}
        places = {
            min(gutter + 1 + across(index) // 2 - len(text) // 2, width - len(text)): text
            for index, text in ticks.items()
        }
        scale = (_graduation(labels.get(row, ""), gutter) for row in range(rows))
        return [*map(Text.assemble, scale, lines), axis(places)]

    return draw


def _plot(canvas: Canvas, dots: Sequence[Dot], ruled: int, marked: int | None) -> list[Text]:
    canvas.write(ruled, 0, "┈" * canvas.width, Ink.FAINT)
    for x, y in _joined(dots):
        canvas.dot(x, y, Ink.ACCENT)
    if marked is not None:
        x, y = dots[marked]
        canvas.write(y // 4, x // 2, "●", Ink.FIGURE)
    return canvas.lines()


def _joined(dots: Sequence[Dot]) -> Iterator[tuple[float, float]]:
    """Yield the points on the straight lines that join the dots."""
    for (x0, y0), (x1, y1) in pairwise([*dots[:1], *dots]):
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        for step in range(steps + 1):
            yield x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps


def _graduation(label: str, gutter: int) -> Text:
    return Text.assemble((label.rjust(gutter), Ink.MUTED), ("┤" if label else "│", Ink.FAINT))
