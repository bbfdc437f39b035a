"""Charts, as pictures for a Drawing."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from rich.text import Text

from tui.core.themes import HEAT, Ink
from tui.widgets.drawing import Picture, as_text

RISING = " ▁▂▃▄▅▆▇█"
HALVES = (" ▄", "▀█")  # [top, bottom]
NUMERALS = {
    "0": "### #.# #.# #.# ###", "1": "##. .#. .#. .#. ###", "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###", "4": "#.# #.# ### ..# ..#", "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###", "7": "### ..# ..# ..# ..#", "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###", ".": ". . . . #", "%": "#.# ..# .#. #.. #.#",
}  # fmt: skip
DEFAULT_HEIGHT = 6
MAX_BIN_WIDTH = 7


class Bar(NamedTuple):
    label: str
    value: float
    note: str  # the value, formatted
    marked: bool = False


def big_figure(figure: str) -> list[Text]:
    """Write a number in digits three lines tall."""
    dots = [" ".join(row) for row in zip(*(NUMERALS[each].split() for each in figure), strict=True)]
    dots.insert(0, " " * len(dots[0]))
    return [
        Text(
            "".join(HALVES[up == "#"][down == "#"] for up, down in zip(*pair, strict=True)),
            Ink.ACCENT,
        )
        for pair in zip(dots[::2], dots[1::2], strict=True)
    ]


def bar_chart(bars: Sequence[Bar], floor: float = 0) -> Picture:
    """Draw bars right or left from `floor`; if not all fit, those around the marked one."""
    reaches = [each.value - floor for each in bars]
    low, high = min([0, *reaches]), max([0, *reaches])
    labels = max((as_text(each.label).cell_len for each in bars), default=0)
    notes = max((len(each.note) for each in bars), default=0)
    marked = next((index for index, each in enumerate(bars) if each.marked), 0)

    def draw(width: int, height: int) -> list[Text]:
        room = max(2, width - labels - notes - 3)
        scale = (room - (low < 0)) / (high - low or 1)
        start = max(0, min(marked - height // 2, len(bars) - height)) if height else 0
        lines = []
        for each in bars[start : start + (height or len(bars))]:
            label = as_text(each.label)
            label.align("left", labels)
            line = Text("▸" if each.marked else " ", Ink.FIGURE * each.marked) + label + " "
            whole, half = divmod(round(2 * abs(each.value - floor) * scale), 2)
            below = "╺" * half + "━" * whole if each.value < floor else ""
            above = "━" * whole + "╸" * half if each.value > floor else ""
            ink, left = Ink.ACCENT if each.marked else Ink.COOL, round(-low * scale)
            track = Text(below.rjust(left)[-left:] if left else "", ink)
            track.append("│" * (low < 0), Ink.FAINT).append(above)
            track.truncate(room, overflow="crop", pad=True)
            lines.append(line.append(track).append(f" {each.note:>{notes}}"))
        return lines

    return draw


def histogram(
    shares: Sequence[float],
    labels: Sequence[str],
    against: Sequence[float] | None = None,
    figure: Callable[[float], str] | None = None,
) -> Picture:
    """Draw labelled columns, each with a thin one for `against` beside it.

    `figure` formats a share, to print under its label where there is room.
    """
    others = [] if against is None else list(against)

    def draw(width: int, height: int) -> list[Text]:
        each = max(1, min(MAX_BIN_WIDTH, width // len(shares)))
        captions = [labels]
        if figure and each > 3 and height > DEFAULT_HEIGHT:
            captions.append([*map(figure, shares)])
        rows = max(1, (height or DEFAULT_HEIGHT) - len(captions))
        beside = bool(others) and each > 1
        solid = max(1, each - beside - (each > 1 + beside))
        top = max([*shares, *others]) or 1
        lines = []
        for row in reversed(range(rows)):
            line = Text(style=Ink.ACCENT)
            for index, share in enumerate(shares):
                eighths = min(8, max(0, round(8 * (rows * share / top - row))))
                thin = _thin_column(rows * others[index] / top - row) if beside else ""
                line.append(RISING[eighths] * solid).append(thin, Ink.COOL)
                line.append(" " * (each - solid - len(thin)))
            lines.append(line)
        for texts in captions:
            places = (
                min(index * each + max(0, (solid - len(text) + 1) // 2), width - len(text))
                for index, text in enumerate(texts)
            )
            lines.append(axis(dict(zip(places, texts, strict=True))))
        return lines

    return draw


def heat_map(
    values: Sequence[Sequence[float]],
    rows: Sequence[str],
    columns: Sequence[str],
    label: Callable[[float], str],
    *,
    marked: Sequence[tuple[int, int]] = (),
) -> Picture:
    """Draw a grid of values, each shaded by its size. NaN is left empty."""
    grid = np.array(values, float)
    known = grid[np.isfinite(grid)]
    low, span = (known.min(), np.ptp(known) or 1) if known.size else (0, 1)
    figures = [[label(value) if np.isfinite(value) else "" for value in row] for row in grid]
    needed = 1 + max(len(text) for row in (columns, *figures) for text in row)

    def draw(width: int, height: int) -> list[Text]:
        names = [as_text(name) for name in ("", *rows)]
        gutter = min(
            1 + max(name.cell_len for name in names), max(3, width - needed * len(columns))
        )
        each = max(needed, min(needed + 3, (width - gutter) // len(columns)))
        for name in names:
            name.truncate(gutter, overflow="ellipsis", pad=True)

        def cell(text: str) -> str:
            return text.rjust(needed + (each - needed) // 2).ljust(each)

        lines = [Text.assemble(names[0], *map(cell, columns), style=Ink.MUTED)]
        for row, line in enumerate(names[1:]):
            for column, text in enumerate(figures[row]):
                shade = round((grid[row, column] - low) / span * len(HEAT)) if text else 0
                style = HEAT[shade - 1] if shade else Ink.MUTED
                is_marked = (row, column) in marked
                line.append(cell("▸" * is_marked + text), style + " bold" * is_marked)
            lines.append(line)
        return lines

    return draw


def slider(value: float, low: float, high: float, ends: tuple[str, str], width: int) -> Text:
    """A line such as "Scrub ────┼──●── Ace", with a notch at 0."""
    track = max(3, width - len(ends[0]) - len(ends[1]) - 2)
    zero, knob = (
        round(min(max((each - low) / (high - low), 0), 1) * (track - 1)) for each in (0, value)
    )
    line = Text(f"{ends[0]} ", Ink.MUTED)
    for place in range(track):
        if place == knob:
            line.append("●", Ink.FIGURE)
        elif min(zero, knob) < place < max(zero, knob):
            line.append("━", Ink.ACCENT)
        else:
            line.append("┼" if place == zero else "─", Ink.FAINT)
    return line.append(f" {ends[1]}")


def _thin_column(filled: float) -> str:
    return " ╻┃"[min(2, max(0, round(2 * filled)))].strip()


def axis(labels: dict[int, str]) -> Text:
    """Place labels at their starting columns, skipping any that would touch the last."""
    line = ""
    for place, text in sorted(labels.items()):
        if place > len(line) or not line:
            line = line.ljust(place) + text
    return Text(line, Ink.MUTED)
