"""One line's stats, each with its histogram and the chance of at least so many."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from datastore.analysis.game.results import GameResults, at_least
from datastore.files.result_table import ResultTable, Style
from datastore.reports.game import COUNT_COLUMNS, count_rows
from datastore.seasons.names import fold
from engine.arrays import Floats
from engine.game.stats import BATTING_LABELS, PITCHING_LABELS, Bat, Pit
from tui.core.themes import Ink
from tui.screens.exporting import ExportingDialog, Tables, copy_cells, named_for
from tui.widgets.charts import histogram
from tui.widgets.drawing import Drawing, Picture, as_text
from tui.widgets.table import Table

BATTING = (
    *(Bat.HITS, Bat.HOME_RUNS, Bat.TOTAL_BASES, Bat.RUNS, Bat.RBI, Bat.WALKS, Bat.STRIKEOUTS),
    *(Bat.STOLEN_BASES, Bat.SINGLES, Bat.DOUBLES, Bat.TRIPLES, Bat.HIT_BY_PITCH),
    *(Bat.DOUBLE_PLAYS, Bat.PLATE_APPEARANCES),
)
PITCHING = (
    *(Pit.STRIKEOUTS, Pit.OUTS, Pit.EARNED_RUNS, Pit.RUNS, Pit.HITS, Pit.WALKS, Pit.HOME_RUNS),
    *(Pit.PITCHES, Pit.BATTERS, Pit.WINS, Pit.LOSSES, Pit.SAVES, Pit.QUALITY_STARTS),
)
RARE = 0.002  # tails rarer than this are folded into the end columns
MOST_FOLDED = 0.15  # the largest share of games in an end bin before bins widen
MOST_BINS = 16
BIN_WIDTHS = (1, 2, 5, 10, 25)
CELL = 5


class PropLine(NamedTuple):
    """A player's or a team's stats, in the order shown."""

    name: str
    labels: list[str]
    means: Floats
    shares: Floats  # [stat, count]


def batting_line(results: GameResults, side: int, index: int, name: str) -> PropLine:
    stats = list(BATTING)
    means, shares = results.batting(side, index), results.batting_shares(side, index)
    return PropLine(name, [BATTING_LABELS[stat] for stat in stats], means[stats], shares[stats])


def pitching_line(results: GameResults, side: int, index: int, name: str) -> PropLine:
    stats = list(PITCHING)
    means, shares = results.pitching(side, index), results.pitching_shares(side, index)
    return PropLine(name, [PITCHING_LABELS[stat] for stat in stats], means[stats], shares[stats])


def count_histogram(shares: Floats, against: Floats | None = None, first: int = 0) -> Picture:
    """Chart the share of games at each count from `first`, binning them to fit the width."""
    both = np.array([shares] if against is None else [shares, against])

    def draw(width: int, height: int) -> Sequence[Text]:
        edges = _edges(both, min(MOST_BINS, max(2, width // 3)))
        binned = np.add.reduceat(both, [0, *edges[1:]], axis=1)
        labels = [str(first + edge) for edge in edges]
        labels[-1] += "+" * bool(both[:, edges[-1] + 1 :].any())
        labels[0] = "≤" * bool(both[:, : edges[0]].any()) + labels[0]
        others = None if against is None else binned[1].tolist()
        return histogram(binned[0].tolist(), labels, others, "{:.0%}".format)(width, height)

    return draw


class Distributions(Horizontal):
    """The distribution of each stat for one player or team, or for two side by side."""

    DEFAULT_CSS = """
    Distributions {
        & > Table { width: 22; }
        & > Vertical { padding: 0 1; }
        & .chances { height: auto; margin-top: 1; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._stats = Table(classes="result")
        self._chart, self._chances = Drawing(classes="result"), Drawing(classes="result chances")
        self._lines: Sequence[PropLine] = ()

    def compose(self) -> ComposeResult:
        yield self._stats
        yield Vertical(self._chart, self._chances)

    def show(self, *lines: PropLine) -> None:
        self._lines = lines
        # The space keeps the headings apart when a team plays itself.
        headings = [f"{line.name:>{len(line.name) + index}}" for index, line in enumerate(lines)]
        columns = {"Stat": Style.TEXT} | dict.fromkeys(headings, Style.HUNDREDTHS)
        means = [line.means.tolist() for line in lines]
        self._stats.show_rows(columns, list(zip(lines[0].labels, *means, strict=True)))
        self._show_stat()

    def on_table_moved(self) -> None:
        if self._lines and not self._stats.outdated:
            self._show_stat()

    def _show_stat(self) -> None:
        stat, lines = self._stats.cursor, self._lines
        shares = [line.shares[stat] for line in lines]
        self._chart.show(count_histogram(shares[0], shares[1] if len(lines) > 1 else None))
        self._chances.show(_at_least_table(lines, stat))


class DistributionsScreen(ExportingDialog):
    DEFAULT_CSS = "DistributionsScreen Distributions > Table { width: 17; }"

    def __init__(self, line: PropLine) -> None:
        super().__init__(f"{line.name}, per game", large=True)
        self._line = line

    def content(self) -> ComposeResult:
        yield Distributions()

    def on_mount(self) -> None:
        self.query_one(Distributions).show(self._line._replace(name="Mean"))

    def tables(self) -> Tables:
        table, scenario = self._chances(range(len(self._line.labels))), self.shell.store.scenario
        return Tables(named_for(table.name, scenario), table.title, scenario, [table])

    def action_copy(self) -> None:
        copy_cells(self.shell, self._chances([self.query_one(Table).cursor]))

    def _chances(self, stats: Sequence[int]) -> ResultTable:
        name, labels, _, shares = self._line
        rows = list(count_rows(shares[list(stats)], [labels[stat] for stat in stats]))
        return ResultTable("-".join(fold(name).split()), f"{name}'s chances", COUNT_COLUMNS, rows)


def _at_least_table(lines: Sequence[PropLine], stat: int) -> Picture:
    """Tabulate the chance of at least each count, wrapping to the width."""
    shares = np.array([line.shares[stat] for line in lines])
    counts = [count for count in _edges(shares, MOST_BINS) if count] or [1]
    chances = at_least(shares)
    names = [f"{mark} {line.name}" for mark, line in zip("█┃", lines, strict=False)]
    heading = f"{lines[0].labels[stat]} at least"

    def draw(width: int, _: int) -> list[Text]:
        rows, gutter = [], len(heading) + 1
        across = max(1, (width - gutter) // CELL)
        for start in range(0, len(counts), across):
            shown = counts[start : start + across]
            rows.append(
                Text(heading.ljust(gutter) + "".join(f"{n:>{CELL}}" for n in shown), Ink.MUTED)
            )
            for name, row in zip(names if len(lines) > 1 else ["%"], 100 * chances, strict=True):
                cells = (f"{row[n]:>{CELL}.{int(row[n] < 99.95)}f}" for n in shown)
                rows.append(as_text(name.ljust(gutter) + "".join(cells)))
        return rows

    return draw


def _edges(shares: Floats, most: int) -> list[int]:
    """Return each bin's lowest count. Rare counts join the end bins; bins widen as needed."""
    below, above = shares.cumsum(axis=1).max(axis=0), at_least(shares).max(axis=0)
    low, high = np.flatnonzero((below > RARE) & (above > RARE))[[0, -1]].tolist()
    for step in BIN_WIDTHS:
        edges = list(range(low - low % step, min(max(high, low + 1) + 1, shares.shape[1]), step))
        folded = 0.0
        while len(edges) > most:
            left, right = below[edges[1] - 1], above[edges[-1]]
            folded = min(left, right)
            edges.pop(0 if left < right else -1)
        if folded <= MOST_FOLDED:
            break
    return edges
