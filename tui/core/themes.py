"""The two themes, and the named text styles (inks).

Inks are the terminal's sixteen colours, which each theme redefines, so drawings need no theme.
"""

from enum import StrEnum

from rich.color import Color
from rich.color_triplet import ColorTriplet
from rich.terminal_theme import TerminalTheme
from textual.theme import Theme


class Ink(StrEnum):
    """Rich styles. Colour only ever repeats what a mark, a sign or a word already says."""

    PLAIN = ""
    STRONG = "bold"
    MUTED = "bright_black"
    FAINT = "black"  # rules, axes and the empty part of a track
    ACCENT = "yellow"  # the user's own lineup, or the thing to look at
    FIGURE = "bold yellow"
    COOL = "blue"  # what it is compared with
    GOOD = "green"
    BAD = "red"
    WARNING = "magenta"
    KEY = "bold cyan"


# Backgrounds for heat maps, from low values to high.
HEAT = tuple(f"on color({number})" for number in range(9, 14))

_COLOURS = {
    "dark": {
        "background": "#121212", "panel": "#262626", "cursor": "#3a3a3a", "text": "#e4e4e4",
        "faint": "#4e4e4e", "muted": "#949494", "red": "#ff8787", "green": "#87d787",
        "yellow": "#ffc25f", "blue": "#6fa8dc", "magenta": "#d7afff", "cyan": "#87d7d7",
        "heat": "#1f262e #22384d #24507a #1f66a3 #a85f00",
    },
    "light": {
        "background": "#fdfcf8", "panel": "#ebe9e2", "cursor": "#dedbd0", "text": "#262626",
        "faint": "#bcbcbc", "muted": "#6c6c6c", "red": "#c0261c", "green": "#1a7a2e",
        "yellow": "#b35900", "blue": "#2a69ac", "magenta": "#8740af", "cyan": "#00707a",
        "heat": "#edf2f7 #d7e6f5 #b5d3f0 #8fbfea #ffc470",
    },
}  # fmt: skip
THEME_NAMES = tuple(_COLOURS)


def theme(name: str) -> Theme:
    colours = _COLOURS[name]
    return Theme(
        name,
        primary=colours["blue"],
        accent=colours["yellow"],
        warning=colours["magenta"],
        error=colours["red"],
        success=colours["green"],
        foreground=colours["text"],
        background=colours["background"],
        surface=colours["background"],
        panel=colours["panel"],
        dark=name == "dark",
        variables={
            "border-blurred": colours["faint"],
            "text-muted": colours["muted"],
            "block-cursor-background": colours["cursor"],
            "scrollbar": colours["faint"],
            "scrollbar-background": colours["background"],
        },
    )


def inks(name: str) -> TerminalTheme:
    colours = _COLOURS[name]
    text = colours["text"]
    hues = [colours[hue] for hue in ("faint", "red", "green", "yellow", "blue", "magenta", "cyan")]
    bright = [colours["muted"], *colours["heat"].split(), text, text]
    return TerminalTheme(
        _rgb(colours["background"]), _rgb(text), [*map(_rgb, [*hues, text])], [*map(_rgb, bright)]
    )


def _rgb(colour: str) -> ColorTriplet:
    return Color.parse(colour).get_truecolor()
