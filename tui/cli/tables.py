"""Results as printed tables. One too wide for the terminal goes on below, so no figure is cut."""

from collections.abc import Sequence
from math import ceil

from rich import box
from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from datastore.files.result_table import ResultTable, Style
from tui.core.wording import plain, styled

LONGEST_UNWRAPPED = 28  # a name fits; longer text is prose


def tables_of(table: ResultTable, width: int) -> list[Table]:
    """Lay out a table, split if too wide into even parts that repeat its first column."""
    styles = list(table.columns.values())
    lines = [list(map(plain, table.columns)), *(list(map(styled, r, styles)) for r in table.rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]

    def fits(part: Sequence[int], gap: int) -> bool:
        return sum(min(widths[at], LONGEST_UNWRAPPED) + gap for at in part) - gap <= width

    def rendered(part: Sequence[int]) -> Table:
        made = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        made.padding = 0, int(fits(part, gap=2))
        for at in part:
            made.add_column(
                Text(lines[0][at]),
                justify="left" if styles[at] is Style.TEXT else "right",
                no_wrap=widths[at] <= LONGEST_UNWRAPPED,
                overflow="fold",
            )
        for line in lines[1:]:
            made.add_row(*(Text(line[at]) for at in part))
        return made

    # A slot's number alone doesn't say whose row it is.
    leading = 2 if lines[0][0] == "#" else 1
    first, rest = range(leading), range(leading, len(styles))
    parts = [[*first, *rest]]
    for count in range(2, len(rest) + 1):
        if all(fits(part, gap=1) for part in parts):
            break
        size = ceil(len(rest) / count)
        parts = [[*first, *rest[start : start + size]] for start in range(0, len(rest), size)]
    return list(map(rendered, parts))
