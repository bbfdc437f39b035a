"""What the season at the cursor was like, for a screen with the room."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby, zip_longest
from operator import itemgetter
from statistics import fmean

from rich.text import Text
from textual.containers import Vertical

from datastore.files.result_table import Cell, ResultTable
from datastore.reports.seasons_compared import averages_table, leaders_table, needs_no_upgrade
from datastore.reports.standings import records_table
from datastore.seasons.library import Library
from tui.core.themes import Ink
from tui.core.wording import plain
from tui.widgets.charts import Bar, bar_chart
from tui.widgets.drawing import Drawing, Picture
from tui.widgets.pane import Pane
from tui.widgets.table import Table

NAME_WIDTH, GUTTER, SHORTEST_BAR = 12, 2, 8


class Overview:
    """Panes for the tab to place: the league's averages, and `beside`, standings over leaders."""

    def __init__(self) -> None:
        self._standings, self._runs = Drawing(), Drawing(id="runs")
        self._leaders, self._averages = Table(cursor=False), Table()
        self._leaders.can_focus = self._averages.can_focus = False
        self._panes = (
            Pane("", self._standings, id="standings"),
            Pane("", self._leaders, id="leaders"),
        )
        self.averages = Pane(
            "League averages, for a team in a game", self._averages, self._runs, id="averages"
        )
        self.beside = Vertical(*self._panes, id="beside")

    def compute(self, library: Library, year: int) -> Callable[[], None]:
        """Read that season, or the nearest that opens; return the function that shows it."""
        seasons = list(filter(needs_no_upgrade, library.by_nearness(year)))
        if not seasons:
            return lambda: None
        season = seasons[0]
        seasons.sort(key=lambda each: -each.year)
        tables = records_table(season), leaders_table(season), averages_table(seasons)
        return partial(self._show, season.year, seasons.index(season), *tables)

    def _show(
        self, year: int, row: int, records: ResultTable, leaders: ResultTable, averages: ResultTable
    ) -> None:
        self._panes[0].retitle(f"{year} standings")
        self._standings.show(_divisions(records))
        self._panes[1].retitle(leaders.title)
        self._leaders.show(leaders)
        self._averages.show(averages)
        self._averages.move_to(row)
        bars = [
            Bar(str(name), float(runs or 0), f"{runs:.2f}", at == row)
            for at, (name, runs, *_) in enumerate(averages.rows)
        ]
        chart, title = (
            bar_chart(bars, fmean(bar.value for bar in bars)),
            [Text(), Text(" Runs, from the mean of these seasons", Ink.MUTED)],
        )
        self._runs.show(
            lambda width, height: (
                [*title, *chart(width, height)] * (height >= len(bars) + len(title))
            )
        )


def _divisions(records: ResultTable) -> Picture:
    """One league beside the other, with a line between divisions where there is the height."""
    divisions = [(str(name), list(rows)) for name, rows in groupby(records.rows, itemgetter(0))]
    half = -(-len(divisions) // 2)

    def draw(width: int, height: int) -> list[Text]:
        room, columns = (width - GUTTER) // 2, []
        for league in (divisions[:half], divisions[half:]):
            lines = [line for each in league for line in (*_division(*each, room), Text())][:-1]
            columns.append(lines if len(lines) <= height else list(filter(None, lines)))
        return [
            left + " " * (room + GUTTER - left.cell_len) + right
            for left, right in zip_longest(*columns, fillvalue=Text())
        ]

    return draw


def _division(name: str, rows: Sequence[Sequence[Cell]], width: int) -> list[Text]:
    teams = [(plain(str(team)), int(str(won)), int(str(lost))) for _, team, won, lost in rows]
    lead = teams[0][1] - teams[0][2]
    lines = [Text.assemble((f"{name:<{NAME_WIDTH}}", Ink.FIGURE), ("   W   L   GB", Ink.MUTED))]
    room = width - lines[0].cell_len - 1
    for team, won, lost in teams:
        behind = f"{(lead - won + lost) / 2:.1f}" if won - lost < lead else "–"
        bar = "━" * round(room * won / max(won + lost, 1)) * (room >= SHORTEST_BAR)
        figures = f"{team:<{NAME_WIDTH}.{NAME_WIDTH}}{won:>4}{lost:>4}{behind:>5} "
        lines.append(Text.assemble(figures, (bar, Ink.COOL)))
    return lines
