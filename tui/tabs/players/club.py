"""The Club view: a club's lineups, rotation, bullpen, bench and absentees."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from datetime import date
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Grid

from datastore.clubs.club import Club
from datastore.clubs.league import club_of
from datastore.files.wording import short_day
from datastore.reports.club import Section, club_sections
from datastore.reports.players import PROJECTED_HEADING
from datastore.seasons.days import day_in
from datastore.seasons.library import Library
from engine.scenario import Scenario
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.core.wording import plain
from tui.screens.dialog import Prompt
from tui.screens.real_lines import line_of
from tui.screens.team_picker import pick_team
from tui.tabs.players.view import Someone, View
from tui.tabs.tab import NARROW_BELOW, WIDE_FROM
from tui.widgets.drawing import Drawing
from tui.widgets.pane import Pane
from tui.widgets.table import Table

SECTIONS = ("right", "left", "rotation", "bullpen", "bench", "out")
MINOR_HITTING = ("SB", "RBI", "wOBA", "B", "PA", "HR", "OBP", "SLG", "AVG", "Proj vs L")
MINOR_PITCHING = ("Proj wOBA", "WHIP", "GS", "G", "K", "L", "W", "SV", "IP", "Proj FIP", "T", "Why")


class ClubView(View):
    DEFAULT_CSS = """
    ClubView {
        & > Drawing { height: 1; padding: 0 1; }
        & > Grid { grid-size: 2; grid-rows: 12 11 1fr; height: 1fr; }
    }
    """
    BINDINGS = [  # noqa: RUF012
        Key.TEAM.to("team", "Look at another club", "team"),
        Key.SCHEDULE.to("day", "Look at the club on a given day, with its pitchers' rest", "day"),
        Key.LEFT.to("app.focus_previous", "To the previous list", "list", priority=True),
        Key.RIGHT.to("app.focus_next", "To the next list", "list", priority=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._team: str | None = None  # None follows the scenario's batting side
        self._day: date | None = None  # likewise
        self._sections: list[Section] = []
        self._lists = [Table(classes="result") for _ in SECTIONS]
        self._panes = [
            Pane("", each, id=id) for each, id in zip(self._lists, SECTIONS, strict=True)
        ]
        self._heading, self._line = Drawing(id="heading"), Drawing()
        self._current = 0
        for each in self._lists:
            each.marks_unfocused = False

    def compose(self) -> ComposeResult:
        yield from (self._heading, Grid(*self._panes), self._line)

    @property
    def team(self) -> str:
        return self._team or self.shell.store.scenario.offense.team

    @property
    def player(self) -> Someone | None:
        players = self._sections[self._current].players if self._sections else ()
        return players[self._lists[self._current].cursor] if players else None

    def follow_scenario(self) -> None:
        self._team = self._day = None

    def inputs(self) -> Hashable:
        return self._team, self._day, self._has_short_names

    def compute(self, library: Library, scenario: Scenario) -> Callable[[], None]:
        on_the_day = replace(scenario, day=self._day or scenario.day)
        club = club_of(library, on_the_day, self._team or scenario.offense.team)
        short = self._has_short_names
        sections = club_sections(library, scenario.settings, club, short_names=short)
        whole = club_sections(library, scenario.settings, club) if short else sections
        return partial(self._show, club, sections, whole)

    def point(self) -> None:
        super().point()
        directory, player = self.shell.store.directory, self.player
        name, line = (directory.name(player), line_of(directory, player)) if player else ("", "")
        words = Text.assemble((plain(name), Ink.STRONG), "  ", " ".join(line.split()))
        if player and SECTIONS[self._current] == "out":
            *_, reason = self._sections[self._current].table.rows[self._lists[self._current].cursor]
            words.append(f"  {plain(str(reason))}", Ink.WARNING)
        self._line.write(words)

    def on_descendant_focus(self) -> None:
        if self.screen.focused in self._lists:
            self._current = [each.has_focus for each in self._lists].index(True)
            self.point()

    def on_resize(self) -> None:
        """Three across, only the top row is tall enough for the bullpen."""
        grid, (rotation, bullpen) = self.query_one(Grid), self._panes[2:4]
        first, second = (bullpen, rotation) if self._is_compact else (rotation, bullpen)
        if grid.children.index(first) > grid.children.index(second):
            grid.move_child(first, before=second)
        self.changed()

    def action_team(self) -> None:
        def show(team: str) -> None:
            self._team = team
            self.changed()

        pick_team(self.shell, "Club", self.team, show, league=False)

    def action_day(self) -> None:
        store = self.shell.store
        year = club_of(store.library, store.scenario, self.team).season.year

        def show(day: date) -> None:
            self._day = None if day == date.min else day
            self.changed()

        note = "Like 08-01. Leave it empty for the scenario's own day."
        prompt = Prompt(
            "On the morning of", lambda text: day_in(year, text) if text else date.min, note=note
        )
        self.shell.ask(prompt, show)

    @property
    def _is_compact(self) -> bool:
        return self.query_one(Grid).styles.grid_size_columns > 2

    @property
    def _has_short_names(self) -> bool:
        return self.app.size.width < WIDE_FROM

    def _show(self, club: Club, sections: list[Section], whole: list[Section]) -> None:
        self._sections, self.tables = sections, [section.table for section in whole]
        when = f"on {short_day(club.day)}" if club.day else f"in {club.season.year}"
        is_narrow = self.app.size.width < NARROW_BELOW
        for pane, shown, (table, players) in zip(self._panes, self._lists, sections, strict=True):
            is_hitting = "Hitter" in table.columns
            minor = MINOR_HITTING if is_hitting else MINOR_PITCHING
            title, note, columns = table.title, "", table.columns
            if is_narrow and is_hitting:
                # The last column alone has room, and a shorter heading.
                *kept, (_, style) = columns.items()
                columns = dict(kept) | {PROJECTED_HEADING.strip(): style}
                note = "projected wOBA"
            if pane.id == "right":
                title = f"{club.name} vs RHP"
            elif pane.id == "rotation" and is_narrow:
                title, _, note = title.partition(", ")
            elif pane.id == "bullpen":
                note = "rest in days" if club.day else f"{Key.SCHEDULE.shown}: rest on a day"
            elif pane.id == "out":
                title += "" if players else ": nobody"
                note = "by MLB's roster" if is_narrow else club.availability
                if not club.transactions.is_listed:
                    note = "hurt, optioned or cut" + "; box scores don't say" * (not is_narrow)
            pane.retitle(title, note)
            shown.show_rows(columns, table.rows, minor)
        self._heading.write(
            Text.assemble(
                (plain(club.name), Ink.FIGURE),
                f" {when}",
                (" · real season lines, and projections against average opponents", Ink.MUTED),
            )
        )
        self.point()
