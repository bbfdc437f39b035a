"""Words and numbers as every screen gives them, and other people's text made safe to print."""

import math

from datastore.files.result_table import Cell, Style
from datastore.files.result_table import percent as percent
from datastore.files.result_table import plain as plain
from datastore.files.wording import counted as counted
from datastore.files.wording import rate as rate

_FORMATS = {
    Style.WHOLE: ",.0f",
    Style.TENTHS: "z.1f",
    Style.HUNDREDTHS: "z.2f",
    Style.THOUSANDTHS: "z.3f",
    Style.PRECISE: "z.4f",
    Style.SIGNED: "+z.3f",
    Style.ODDS: "+.0f",
}


def innings(outs: float) -> str:
    return "{}.{}".format(*divmod(round(outs), 3))


def ordinal(number: int) -> str:
    suffix = (
        "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
    return f"{number}{suffix}"


def styled(cell: Cell, style: Style) -> str:
    if isinstance(cell, str):
        return plain(cell)
    if cell is None or math.isnan(cell):
        return "–"
    match style:
        case Style.RATE:
            return rate(cell)
        case Style.PERCENT:
            return percent(cell)
        case Style.INNINGS:
            return innings(cell)
    return format(cell, _FORMATS.get(style, ""))
