"""The playoff odds, and what the scenario's roster moves do to them."""

from collections.abc import Hashable
from dataclasses import replace
from datetime import date

from rich.text import Text

from datastore.analysis.standings.race import TeamLine
from datastore.analysis.standings.simulation import (
    DEFAULT_GAMES,
    Standings,
    project_season,
    with_moves,
)
from datastore.clubs.league import clubs_of
from datastore.clubs.moves import outcome_of
from datastore.files.result_table import Cell, Style
from datastore.files.wording import short_day
from datastore.reports.standings import (
    basis_of,
    changes_of,
    moves_table,
    records_table,
    standings_table,
)
from datastore.seasons.days import day_in
from datastore.seasons.library import Library
from datastore.simulation.rosters_by_day import teams_moved
from engine.background import Progress
from engine.scenario import Scenario, Settings
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.core.wording import styled
from tui.screens.dialog import Prompt
from tui.tabs.season.view import SeasonView, grouped
from tui.tabs.tab import NARROW_BELOW, Tab
from tui.widgets.table import Row

CHART_WIDTH, WIDE_CHART_WIDTH = 30, 56
WIDE_CHART_FROM = 190
MOVES_WORDED = 4
# Exports keep the headings that they have always had; these read better on screen.
HEADINGS = {
    "Race": "Division",
    "Exp W": "Proj W",
    "Exp L": "Proj L",
    "First %": "Div %",
    "Wild card %": "WC %",
}


class Outlook:
    """The season's projection without moves and with them, which two views share."""

    def __init__(self) -> None:
        self.start: date | None = None
        self._key: Hashable = None
        self._before: Standings | None = None
        self._after: Standings | None = None

    def inputs(self, scenario: Scenario) -> tuple[Settings, date | None]:
        settings = replace(
            scenario.settings, games=DEFAULT_GAMES, park=None, postseason=False, club_seasons=()
        )
        return settings, self.start if self.start and self.start.year in (
            1,
            settings.season,
        ) else None

    def is_known(self, library: Library, scenario: Scenario) -> bool:
        return self._key == (library, self.inputs(scenario))

    async def project(
        self, library: Library, scenario: Scenario, progress: Progress
    ) -> tuple[Standings, Standings]:
        inputs = self.inputs(scenario)
        if self._before is None or not self.is_known(library, scenario):
            self._before = await project_season(library, *inputs, progress=progress)
            self._key, self._after = (library, inputs), None
        if self._after is None or self._after.moves != scenario.moves:
            self._after = await with_moves(library, self._before, scenario.moves, progress=progress)
        return self._before, self._after


class _ProjectedView(SeasonView):
    BINDINGS = [Key.SCHEDULE.to("start_from", "Simulate from another day", "from a day")]  # noqa: RUF012

    def __init__(self, tab: Tab, outlook: Outlook) -> None:
        super().__init__(tab, "Playoff odds")
        self._outlook = outlook

    def inputs(self, scenario: Scenario) -> Hashable:
        return self._outlook.inputs(scenario), scenario.moves

    def action_start_from(self) -> None:
        def read(text: str) -> date:
            return day_in(self.tab.scenario.settings.season, text) if text else date.min

        def begin(start: date) -> None:
            self._outlook.start = start
            self.tab.recompute()

        note = "Like 08-01; real results stand before it. Leave it empty for opening day."
        self.tab.ask(Prompt("Simulate from", read, note=note), begin)


class OddsView(_ProjectedView):
    _standings: Standings | None = None

    async def compute(self, library: Library, scenario: Scenario) -> None:
        year = scenario.settings.season
        if not self._outlook.is_known(library, scenario):
            real = await self.tab.in_thread(records_table, library.season(year))
            self.frame.retitle(f"{year} standings")
            self.table.show_rows(real.columns, grouped(real.rows))
            self.say(
                "These are the real results. The odds follow when the schedule has been played."
            )
        _, standings = await self._outlook.project(
            library, scenario, self.tab.progress("Playing the schedule")
        )
        self.tables, self._standings = [standings_table(standings)], standings
        self._draw(standings)
        teams = [line.team for line in standings.teams]
        if self.table.cursor == 0 and (club := self.tab.favourite(year)) in teams:
            self.table.move_to(teams.index(club))

    def on_resize(self) -> None:
        if self._standings and self.tab.has_results:
            self._draw(self._standings)

    def _draw(self, standings: Standings) -> None:
        table, year = self.tables[0], standings.settings.season
        width = WIDE_CHART_WIDTH if self.app.size.width >= WIDE_CHART_FROM else CHART_WIDTH
        span = min(each.low for each in standings.teams), max(each.high for each in standings.teams)
        scale = f"├{span[0]}".ljust(4) + "likely wins".center(width - 8) + f"{span[1]}┤".rjust(4)
        columns = {
            HEADINGS.get(heading, heading): style for heading, style in table.columns.items()
        }
        rows = [
            [*row, _range(line, *span, width)]
            for row, line in zip(table.rows, standings.teams, strict=True)
        ]
        minor = ["Proj L", scale, "WC %", "Low", "High", "Bye %", "Real W", "L"]
        self.table.show_rows(columns | {scale: Style.TEXT}, grouped(rows), minor)
        basis, *warnings = basis_of(standings)
        is_whole = not any(line.wins + line.losses for line in standings.teams)
        start = "opening day" if is_whole else short_day(standings.start)
        moves = ", after your moves" * bool(standings.moves)
        self.frame.retitle(f"{year} playoff odds, played from {start}{moves}", basis)
        ranges = ["Four seasons in five end between Low and High wins."]
        self.say(*warnings, *ranges * (self.app.size.width >= NARROW_BELOW))


class MovesView(_ProjectedView):
    BINDINGS = [  # noqa: RUF012
        Key.MOVES.to(
            "app.moves", "Make roster moves: trade, sign, take out, bring back", "make a move"
        )
    ]

    async def compute(self, library: Library, scenario: Scenario) -> None:
        self.frame.retitle("What the moves are worth")
        teams = await self.tab.in_thread(teams_moved, library, scenario.settings, scenario.moves)
        if not teams:
            self.invite(
                Key.MOVES,
                "trades, signs or takes out a player.",
                "The season is then played with and without your moves, to show what they do to "
                "each club's runs, wins and playoff odds.",
            )
            return
        before, after = await self._outlook.project(
            library, scenario, self.tab.progress("Playing the schedule")
        )
        self.tables = [table := moves_table(changes_of(before, after, teams))]
        styles = list(table.columns.values())[2:]
        rows: list[Row] = [
            [team, when, *(map(_gain, figures, styles) if when == "change" else figures)]
            for team, when, *figures in table.rows
        ]
        self.table.show_rows(table.columns, grouped(rows))
        self.frame.retitle(table.title, basis_of(after)[0])
        clubs, more = clubs_of(library, scenario), len(scenario.moves) - MOVES_WORDED
        worded = [outcome_of(clubs, move) for move in scenario.moves[:MOVES_WORDED]]
        self.say(*worded, *[f"And {more:,} more."] * (more > 0), *basis_of(after)[1:])


def _gain(figure: Cell, style: Style) -> Text:
    shown = styled(figure, style)
    return Text("+" * (not shown.startswith("-")) + shown, Ink.FIGURE)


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
