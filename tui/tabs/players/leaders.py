"""The Hitters and Pitchers views: a leaderboard to sort and filter."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any

from rich.text import Text
from textual.app import ComposeResult

from datastore.analysis.players.leaders import (
    DEFAULT_SORT,
    POSITIONS,
    Leaders,
    Query,
    leaders,
)
from datastore.analysis.players.page import as_player
from datastore.files.result_table import ResultTable, Style
from datastore.reports.players import (
    MAIN_STATS,
    heading_of,
    leader_stats,
    leaders_table,
    who_is_listed,
)
from datastore.seasons.games import teams_of
from datastore.seasons.library import Library
from datastore.seasons.people import team_names
from engine.scenario import Scenario
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.core.wording import styled
from tui.screens.picker import Picker
from tui.tabs.players.view import Someone, View
from tui.widgets.pane import Pane
from tui.widgets.table import Table

LISTED = 100  # on screen; an export has them all
MINIMUM_STEP = 50
BATTERS_AN_OUT = 1.4
# As the screen narrows these go first, in this order, and then the main stats.
MINOR_STATS = (
    *("cs", "cg", "sho", "ab", "triples", "proj_bb_rate", "proj_k_rate", "er", "ops"),
    *("proj_avg", "proj_obp", "proj_slg", "doubles", "bb", "h", "r", "proj_woba_vs_r"),
    *("proj_woba_vs_l", "bb_rate", "k_rate", "g", "gs", "k", "hr", "proj_woba"),
)


class LeadersView(View):
    BINDINGS = [  # noqa: RUF012
        Key.LEFT.to("sort(-1)", "Sort by the stat to the left", "sort", priority=True),
        Key.RIGHT.to("sort(1)", "Sort by the stat to the right", "sort", priority=True),
        Key.ORDER.to("pick_sort", "Pick the stat to sort by"),
        Key.VARY.to("reverse", "Reverse the order"),
        Key.TEAM.to("team", "List one team, or all", "team"),
        Key.POSITION.to("position", "List one position, or all", "position"),
        Key.LESS.to("minimum(-1)", "Ask for fewer plate appearances", "min PA"),
        Key.MORE.to("minimum(1)", "Ask for more plate appearances", "min PA"),
        Key.RESET.to("minimum(0)", "Ask for the usual minimum"),
    ]

    def __init__(self, role: str) -> None:
        super().__init__()
        self._query = Query(role, DEFAULT_SORT[role])
        self._found: Leaders | None = None
        self._table = Table(classes="result")
        self._pane = Pane("", self._table, classes="noted")

    def compose(self) -> ComposeResult:
        yield self._pane

    @property
    def player(self) -> Someone | None:
        if not self._found or not self._found.entries:
            return None
        entry = self._found.entries[self._table.cursor]
        return as_player(self.shell.store.directory, entry.person, entry.role)

    def inputs(self) -> Hashable:
        return self._query

    def compute(self, library: Library, scenario: Scenario) -> Callable[[], None]:
        settings, query = scenario.settings, self._query
        if query.team not in teams_of(library.season(settings.season)):
            query = replace(query, team="")
        found = leaders(library, settings, query)
        return partial(self._show, found, leaders_table(found, settings.season))

    def action_sort(self, by: int) -> None:
        sorts = leader_stats(self._query.role)
        self._ask(sort=sorts[(sorts.index(self._query.sort) + by) % len(sorts)], reverse=False)

    def action_pick_sort(self) -> None:
        choices = [(sort, (heading_of(sort),)) for sort in leader_stats(self._query.role)]
        picker = Picker.among("Sort by", {"Stat": Style.TEXT}, choices, current=self._query.sort)
        self.shell.ask(picker, lambda sort: self._ask(sort=sort, reverse=False))

    def action_reverse(self) -> None:
        self._ask(reverse=not self._query.reverse)

    def action_team(self) -> None:
        season = self.shell.store.season
        teams = [(team, (team, team_names(season)[team])) for team in teams_of(season)]
        columns, choices = {"Team": Style.TEXT, "": Style.TEXT}, [("", ("All", "MLB")), *teams]
        picker = Picker.among("Played for", columns, choices, current=self._query.team)
        self.shell.ask(picker, lambda team: self._ask(team=team))

    def action_position(self) -> None:
        choices = [(each, (each or "All",)) for each in ("", *POSITIONS[self._query.role])]
        current = self._query.position
        picker = Picker.among("Usually plays", {"Position": Style.TEXT}, choices, current=current)
        self.shell.ask(picker, lambda position: self._ask(position=position))

    def action_minimum(self, direction: int) -> None:
        """Move the minimum a step from what is asked now; by no direction, reset it."""
        least = self._query.minimum
        if least is None:
            key, least = self._found.least if self._found else ("", 0)
            least = round(least * BATTERS_AN_OUT) if key == "outs" else least
        steps = max(round(least / MINIMUM_STEP) + direction, 0)
        self._ask(minimum=steps * MINIMUM_STEP if direction else None)

    def _ask(self, **changes: Any) -> None:
        self._query = replace(self._query, **changes)
        self._table.move_to(0)
        self.changed()

    def _show(self, found: Leaders, table: ResultTable) -> None:
        self._found, self.tables, query = found, [table], found.query
        sorted_by = heading_of(query.sort)
        at, style = list(table.columns).index(sorted_by), table.columns[sorted_by]
        columns = {"▸" * (name == sorted_by) + name: each for name, each in table.columns.items()}
        rows = [
            (*row[:at], Text(styled(row[at], style), Ink.FIGURE), *row[at + 1 :])
            for row in table.rows[:LISTED]
        ]
        main = MAIN_STATS[query.role]
        minor = [
            *(each for each in MINOR_STATS if each not in main),
            "sb",
            "whip",
            "fip",
            "rbi",
            "l",
        ]
        self._table.show_rows(columns, rows, [*map(heading_of, minor), "Pos"])
        self._pane.retitle(table.title, who_is_listed(found, LISTED))
        self.point()
