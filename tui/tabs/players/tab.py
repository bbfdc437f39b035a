"""The Players tab: its five views, and the keys that act on the player at the cursor."""

import asyncio
from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.worker import WorkerCancelled

from datastore.analysis.players.leaders import everyone
from datastore.analysis.players.page import page_of
from datastore.analysis.players.projected import role_of
from datastore.analysis.players.sending import sent_to_lineup
from datastore.files.result_table import ResultTable
from datastore.reports.card import card_of
from datastore.seasons.library import Library
from datastore.seasons.pooling import HITTER, PITCHER
from engine.errors import BenchcoachError
from engine.scenario import Hitter, Scenario
from tui.core.keys import Key
from tui.screens.card import open_card
from tui.screens.moves import open_moves, take_out
from tui.screens.pickers import player_picker
from tui.tabs.lineup.editing import LineupEditor
from tui.tabs.players.club import ClubView
from tui.tabs.players.leaders import LeadersView
from tui.tabs.players.page import PlayerView
from tui.tabs.players.panes import Percentiles, Seasons
from tui.tabs.players.view import Someone, View
from tui.tabs.players.why import WhyView
from tui.tabs.tab import Tab
from tui.widgets.views import Views

CLUB, HITTERS, PITCHERS, PLAYER, WHY = "Club", "Hitters", "Pitchers", "Player", "Why"
LISTS = (CLUB, HITTERS, PITCHERS)
READ_AHEAD_AFTER = 0.3  # seconds, in which the view in front is painted


class PlayersTab(Tab):
    DEFAULT_CSS = """
    PlayersTab {
        & > #glance { height: 10; }
        & > #glance > Seasons { width: 3fr; }
        & > #glance > Percentiles { width: 2fr; }
        &.-narrow ClubView > Grid, &.-short ClubView > Grid { grid-size: 3; grid-rows: 12 1fr; }
        &.-tall PlayerView > Seasons { height: 11; }
        &.-short Splits { height: 7; }
        &.-short Percentiles { height: 1fr; }
        &.-short #heading, &.-short #steps, &.-short .tracking { display: none; }
        &.-short #notes { border: none; }
    }
    """
    BINDINGS = [  # noqa: RUF012
        Key.CHOOSE.to("open", "Open this player's page, or why he is projected so", "open"),
        Key.FIND.to("find", "Find a player by name", "find"),
        Key.ADD.to(
            "send", "Put this hitter in the lineup, or this pitcher on the mound", "to lineup"
        ),
        Key.COMPARE.to("compare", "Compare his projection with another's, step by step", "compare"),
        Key.MOVES.to("moves", "Trade or sign this player, or take him out", "trade"),
        Key.AVAILABLE.to("take_out", "Take this player out, or bring him back"),
        Key.CARD.to("card", "See and edit this player's ratings"),
        Key.CANCEL.to("cancel", "Cancel the work in progress, or go back to the list"),
    ]

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._chosen: Someone | None = None
        self._last_list = CLUB
        self._followed: Hashable = None
        self._ready: Hashable = None
        self._club, self._why = ClubView(), WhyView(self._chosen_player)
        self._pages: dict[str, View] = {
            CLUB: self._club,
            HITTERS: LeadersView(HITTER),
            PITCHERS: LeadersView(PITCHER),
            PLAYER: PlayerView(self._chosen_player),
            WHY: self._why,
        }
        self._turner = Views({**self._pages})
        self._glance = Seasons(), Percentiles()
        self._strip = Horizontal(*self._glance, id="glance")
        self._strip.display = False

    def compose(self) -> ComposeResult:
        yield from (self._turner, self._strip)

    @property
    def view(self) -> View:
        return self._pages[self._turner.current]

    def inputs(self, scenario: Scenario) -> Hashable:
        return scenario.with_settings(games=1, seed=0), self._turner.current, self.view.inputs()

    def recompute(self, *, again: bool = False) -> None:
        """Choices that were made for another season, or another batting side, are dropped."""
        followed = self.scenario.settings.season, self.scenario.offense.team
        if followed != self._followed:
            self._followed = followed
            self._club.follow_scenario()
        if self._why.other and not self.store.directory.knows(self._why.other):
            self._why.compare_with(None)
        super().recompute(again=again)

    async def compute(self, library: Library, scenario: Scenario) -> None:
        show = await self.in_thread(self.view.compute, library, scenario)
        show()
        self.warn_once(self.store.matchups.notices())
        if (ready := (library, scenario.settings.season, scenario.settings.model)) != self._ready:
            self._ready = ready
            self._read_ahead(library, scenario)

    def tables(self) -> Sequence[ResultTable]:
        return self.view.tables

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "open":
            return self._turner.current != WHY
        return super().check_action(action, parameters)

    def on_view_changed(self) -> None:
        self.recompute()

    def on_view_pointed(self, pointed: View.Pointed) -> None:
        if pointed.player != self._chosen:
            self._chosen = pointed.player
            self._why.compare_with(None)
        self.recompute()
        self._show_glance()

    def on_views_turned(self, turned: Views.Turned) -> None:
        if turned.view in LISTS:
            self._last_list = turned.view
        self.refresh_bindings()
        self.recompute()
        self._show_glance()

    def on_resize(self) -> None:
        self._show_glance()

    def action_cancel(self) -> None:
        if self.is_computing or self._turner.current in LISTS:
            super().action_cancel()
        else:
            self._turner.turn_to(self._last_list)

    async def action_open(self) -> None:
        if player := await self._pointed_at():
            self._open(PLAYER if self._turner.current in LISTS else WHY, player)

    def action_find(self) -> None:
        view = WHY if self._turner.current == WHY else PLAYER
        self.ask(player_picker(self.store.directory, "Find a player"), partial(self._open, view))

    async def action_compare(self) -> None:
        if not (player := await self._pointed_at()):
            return
        directory, starter = self.store.directory, self.scenario.defense.pitching.starter

        def compare(other: Someone) -> None:
            self._open(WHY, player)
            hand = directory.person(starter).throws if isinstance(player, Hitter) else ""
            self._why.compare_with(other, hand)
            self.recompute()

        title, team = f"Compare {directory.name(player)} with", directory.person(player).team
        self.ask(player_picker(directory, title, role_of(player), team), compare)

    async def action_card(self) -> None:
        if player := await self._pointed_at():
            is_theirs = self.store.directory.person(player).team == self.scenario.defense.team
            open_card(self.shell, self.scenario.batting ^ is_theirs, player)

    async def action_moves(self) -> None:
        with self.shell.reporting():
            open_moves(self.shell, await self._pointed_at())

    async def action_take_out(self) -> None:
        if player := await self._pointed_at():
            with self.shell.reporting():
                take_out(self.shell, player)

    async def action_send(self) -> None:
        if not (player := await self._pointed_at()):
            return
        with self.shell.reporting():
            sent = sent_to_lineup(self.store.library, self.scenario, player)
            undoing = f"; {Key.UNDO.shown} undoes it" * (sent.scenario != self.scenario)
            self.store.edit_starters(sent.scenario)
            lineup = await self.shell.show_tab("lineup")
            if isinstance(lineup, LineupEditor) and sent.slot is not None:
                lineup.order.cursor = sent.slot
            self.shell.tell(f"{sent.words}{undoing}.")

    async def _pointed_at(self) -> Someone | None:
        """The player at the cursor. A key typed ahead of the results waits for them."""
        self.recompute()
        if self._computing:
            with suppress(WorkerCancelled):
                await self._computing.wait()
        return self.view.player if self.has_results else None

    def _open(self, view: str, player: Someone) -> None:
        self._chosen = player
        self._why.compare_with(None)
        self._turner.turn_to(view)
        self.focus_first()

    def _chosen_player(self) -> Someone:
        """The player last pointed at, if the season knows him; or else the lineup's first."""
        if self._chosen and self.store.directory.knows(self._chosen):
            return self._chosen
        return self.scenario.offense.lineup[0]

    @work(group="read ahead", exclusive=True)
    async def _read_ahead(self, library: Library, scenario: Scenario) -> None:
        """Load what the other views need while the user reads this one, a step at a time.

        The first leaders, page and card of each role take a second in all.
        """
        await asyncio.sleep(READ_AHEAD_AFTER)
        settings = scenario.settings
        for player in (scenario.offense.lineup[0], scenario.defense.pitching.starter):
            with suppress(BenchcoachError):  # the view that needs it will say what is wrong
                await self.in_thread(everyone, library, settings, role_of(player))
                await self.in_thread(page_of, library, settings, player)
                await self.in_thread(card_of, library, settings, player)

    def _show_glance(self) -> None:
        """On a tall screen, the player at a list's cursor has a part of his page below it."""
        # Not by a CSS class, which would restyle the whole tab at each turn of the view.
        self._strip.display = self.has_class("-tall") and self._turner.current in LISTS
        if self._strip.display:
            self._fill_glance(self._chosen_player())

    @work(group="glance", exclusive=True)
    async def _fill_glance(self, player: Someone) -> None:
        with self.shell.reporting():
            page = await self.in_thread(page_of, self.store.library, self.scenario.settings, player)
            for pane in self._glance:
                pane.show(page)
