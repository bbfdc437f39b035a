"""The season's standings, filling in as its schedule is played."""

from datetime import date

from rich.text import Text
from textual import work
from textual.app import ComposeResult

from datastore.analysis.standings.divisions import Standings, TeamLine
from datastore.analysis.standings.simulation import DEFAULT_GAMES, standings_by_week
from datastore.files.result_table import ResultTable, Style
from datastore.reports.standings import standings_basis, standings_table
from datastore.seasons.library import Library
from engine.scenario import Scenario
from tui.core.days import day_in
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.core.wording import plain
from tui.screens.dialog import Prompt
from tui.screens.exporting import ExportingDialog, Tables
from tui.widgets.drawing import Drawing, as_problem
from tui.widgets.footer import Activity, Footer
from tui.widgets.table import Row, Table

# The columns of the table beside the chart of ranges, and that chart's most.
TABLE_WIDTH, WIDEST_CHART = 62, 36


class StandingsScreen(ExportingDialog):
    BINDINGS = [Key.SCHEDULE.to("start_from", "Simulate from another day", "from a day")]  # noqa: RUF012

    def __init__(self, library: Library, scenario: Scenario) -> None:
        super().__init__(f"{scenario.settings.season} standings", large=True)
        self._library = library
        self._scenario = scenario.with_settings(games=DEFAULT_GAMES, park=None)
        self._settings = self._scenario.settings
        self._table, self._words = Table(cursor=False), Drawing(classes="words")
        self._standings: Standings | None = None
        self._finished: list[ResultTable] = []

    def tables(self) -> Tables:
        return Tables("standings", "the standings", self._scenario, self._finished)

    def content(self) -> ComposeResult:
        yield self._table
        yield self._words

    def on_mount(self) -> None:
        self._begin(None)

    def on_resize(self) -> None:
        self._show()

    def action_start_from(self) -> None:
        note = "Like 08-01; real results stand before it. Leave it empty for opening day."
        self.shell.ask(Prompt("Simulate from", self._day, note=note), self._begin)

    def _day(self, text: str) -> date:
        return day_in(self._settings.season, text) if text else date.min

    def _begin(self, start: date | None) -> None:
        self._standings, self._finished = None, []
        self._table.show_rows({}, [])
        self._words.write(Text("Playing the first week…", Ink.MUTED))
        self._simulate(start)

    @work(exclusive=True)
    async def _simulate(self, start: date | None) -> None:
        activity = Activity("Playing the schedule")
        with self.shell.reporting(self._complain), self.query_one(Footer).following(activity):
            if not self.shell.kernels.are_ready("game"):
                self._words.write(Text("First run: compiling…", Ink.MUTED))
                await self.shell.kernels.wait_for("game")
            weeks = standings_by_week(
                self._library, self._settings, start, progress=activity.report
            )
            async for standings in weeks:
                self._standings = standings
                self._show()
            self._finished = [standings_table(standings)]

    def _complain(self, problem: str) -> None:
        self._words.write(as_problem(problem))

    def _show(self) -> None:
        if not (standings := self._standings):
            return
        table = standings_table(standings)
        width = min(max(self.size.width - TABLE_WIDTH - 6 * standings.has_record, 8), WIDEST_CHART)
        span = min(each.low for each in standings.teams), max(each.high for each in standings.teams)
        rows: list[Row] = []
        for index, (line, (group, *cells)) in enumerate(
            zip(standings.teams, table.rows, strict=True)
        ):
            opens = index == 0 or standings.teams[index - 1].group != group
            rows.append([Text(line.group * opens, Ink.FIGURE), *cells, _range(line, *span, width)])
        scale = f"├{span[0]}".ljust(width - 4) + f"{span[1]}┤".rjust(4)
        self._table.show_rows(table.columns | {scale: Style.TEXT}, rows, minor=["Exp L", scale])
        self.frame.retitle(f"{standings.settings.season} standings", f"to {standings.through}")
        self._words.write(
            Text(f"{plain(standings_basis(standings))}.", Ink.MUTED),
            Text("Four seasons in five end from Low to High, by the luck of the games.", Ink.MUTED),
        )
        self._table.focus()


def _range(line: TeamLine, least: int, most: int, width: int) -> Text:
    low, middle, high = (
        round(min(max((wins - least) / (most - least or 1), 0), 1) * (width - 1))
        for wins in (line.low, line.expected_wins, line.high)
    )
    return Text.assemble(
        " " * min(low, middle),
        ("─" * (middle - low), Ink.COOL),
        ("●", Ink.ACCENT),
        ("─" * (high - middle), Ink.COOL),
    )
