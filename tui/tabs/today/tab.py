"""Which day is on, where it comes from, and opening one of its games in Watch."""

import asyncio
from collections.abc import Hashable, Sequence
from datetime import date, timedelta
from functools import partial

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.timer import Timer

from datastore.analysis.real.finding import at_hand
from datastore.analysis.real.scoreboard import Day, Scoreboard
from datastore.files.result_table import ResultTable
from datastore.files.wording import capitalised, long_day
from datastore.pipeline.sync.day import NoGamesError, baseball_today, parse_day
from datastore.pipeline.sync.terms import terms_were_shown
from datastore.reports.prices.bets import LIKELY
from datastore.reports.real.day import day_table, game_title
from datastore.seasons.library import Library
from datastore.simulation.prepared_game import prepare
from datastore.sources.client import RefusedError
from datastore.sources.statsapi.live import Phase
from engine.errors import BadInputError, BenchcoachError
from engine.scenario import Scenario
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.screens.dialog import Prompt
from tui.screens.terms import after_mlb_terms
from tui.tabs.tab import NARROW_BELOW, Tab
from tui.tabs.today.prices import PricesScreen
from tui.tabs.today.view import show_games
from tui.tabs.watch.real import RealWatchTab
from tui.widgets.drawing import Drawing, as_text
from tui.widgets.game_preview import GamePreview
from tui.widgets.pane import Pane
from tui.widgets.table import Table

REFRESH_SECONDS = 60
PREVIEW_AFTER = 0.1  # seconds


class TodayTab(Tab):
    """It asks MLB only while it is in view, and only once the user has agreed to MLB's terms."""

    DEFAULT_CSS = """
    TodayTab {
        & #note { height: auto; padding: 0 1; background: $panel; }
        & #games { height: 1fr; }
        &.-tall GamePreview { height: 50%; }
    }
    """
    HAS_SIDES = False
    BINDINGS = [  # noqa: RUF012
        Key.CHOOSE.to("open", "Follow or replay this game in Watch", "watch"),
        Key.PRICES.to("prices", "Show this game's prices and its players' props", "prices"),
        Key.LEFT.to("step(-1)", "The day before", "day", priority=True),
        Key.RIGHT.to("step(1)", "The day after", "day", priority=True),
        Key.SCHEDULE.to("pick_day", "Go to any day", "date"),
        Key.DOWNLOAD.to("fetch", "Get today's games from MLB", "today"),
        Key.VARY.to("hide_scores", "Hide the scores, or show them", "hide scores"),
    ]

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.day: Day | None = None
        self._wanted_day: date | None = None  # None is today
        self._scoreboard: Scoreboard | None = None
        self._note, self._table = Drawing(id="note"), Table()
        self._note.display = False
        self._preview = GamePreview()
        self._refresh: Timer | None = None
        self._is_off_line = False

    def compose(self) -> ComposeResult:
        yield self._note
        yield Pane("Games", self._table, id="games")
        yield self._preview

    def inputs(self, scenario: Scenario) -> Hashable:
        return scenario.settings, self._wanted_day, self.shell.hides_scores

    @classmethod
    async def warm_up(cls, library: Library, scenario: Scenario) -> None:
        await RealWatchTab.warm_up(library, scenario)
        prepare(library, scenario).play(range(1), box_scores=False)

    async def compute(self, library: Library, scenario: Scenario) -> None:
        board = self._scoreboard
        if board is None or (board.library, board.settings) != (library, scenario.settings):
            board = self._scoreboard = Scoreboard(library, scenario.settings, not self.shell.guest)
        wanted = self._wanted_day or baseball_today()
        stored = await self.in_thread(board.stored, wanted) if self._wanted_day else None
        if stored or self.day is None:
            self._show(stored or await self.in_thread(board.last_stored))
        is_fresh = False
        if stored:
            self._say(Text())
        elif self._may_fetch:
            is_fresh = await self._fetch(board, wanted)
        else:
            self._say(self._why_stored())
        assert self.day
        self.progress("Pricing the games")
        async for _ in board.price(self.day, is_fresh=is_fresh):
            self._show(self.day)
        self._preview_game()

    def tables(self) -> Sequence[ResultTable]:
        return [day_table(self.day, self.shell.hides_scores)] if self.day else ()

    def left(self) -> None:
        if self._refresh:
            self._refresh.stop()

    def entered(self) -> None:
        if self._refresh and not self.is_computing:
            self.recompute(again=True)

    def on_resize(self) -> None:
        if self.day:
            self._show(self.day)
            self._preview_game()

    def on_table_moved(self, _: Table.Moved) -> None:
        self._preview_game()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        is_barred = action == "fetch" and not self.shell.may_follow
        return not is_barred and super().check_action(action, parameters)

    async def action_open(self) -> None:
        if not (self.day and self._scoreboard):
            return
        game, board = self.day.games[self._table.cursor], self._scoreboard
        if game.phase == Phase.CALLED_OFF:
            raise BadInputError(f"there is nothing to watch: the game is {game.status.lower()}")
        wanted = self.day.wanted(game)

        async def put_on() -> None:
            if isinstance(watch := await self.shell.show_tab("watch"), RealWatchTab):
                watch.open_real(wanted, followed=board.followed)

        # Settled before leaving this tab, or a refusal would land the user on some other game.
        stored = None if self._may_fetch else await self.in_thread(at_hand, board.library, wanted)
        if self._may_fetch or stored:
            await put_on()
        elif self.shell.may_follow:
            after_mlb_terms(self.shell, partial(self.call_later, put_on))
        else:
            raise BadInputError(
                f"this game's plays are not stored here; {Key.PRICES.shown} shows its prices"
            )

    async def action_prices(self) -> None:
        if not (self.day and self._scoreboard):
            return
        game = self.day.games[self._table.cursor]
        if game.phase == Phase.CALLED_OFF:
            raise BadInputError(f"there is nothing to price: the game is {game.status.lower()}")
        results = await self._scoreboard.results(self.day.wanted(game))
        await self.app.push_screen(PricesScreen(game, results))

    async def action_step(self, by: int) -> None:
        """Without the network, it steps over the days that are not stored."""
        if not (self.day and self._scoreboard):
            return
        if self._may_fetch and (self.day.fetched or by > 0) and not self._is_off_line:
            self._go_to((self._wanted_day or self.day.date) + timedelta(by))
            return
        shown, days = self.day.date, await self.in_thread(self._scoreboard.stored_days)
        onward = [day for day in days[::by] if (day - shown).days * by > 0]
        if not onward:
            raise BadInputError(f"no {'later' if by > 0 else 'earlier'} day is stored")
        self._go_to(onward[0])

    def action_pick_day(self) -> None:
        note = f"A date, as {self.day.date if self.day else baseball_today()}, or yesterday"
        self.ask(Prompt("Games of", parse_day, note=note), self._go_to)

    def action_fetch(self) -> None:
        after_mlb_terms(self.shell, partial(self._go_to, None))

    def action_hide_scores(self) -> None:
        self.shell.hide_scores(not self.shell.hides_scores)

    @property
    def _may_fetch(self) -> bool:
        return self.shell.may_follow and (self.shell.guest or terms_were_shown())

    def _go_to(self, day: date | None) -> None:
        self._wanted_day = None if day == baseball_today() else day
        self.left()
        self._refresh = None
        self.recompute(again=True)

    async def _fetch(self, board: Scoreboard, wanted: date) -> bool:
        """Show that day as MLB has it now, or else keep the day on screen and say why."""
        self.progress("Asking MLB for the games")
        self.left()
        self._refresh, self._is_off_line = None, False
        try:
            day = await board.fetch(wanted)
        except NoGamesError as reason:
            self._say(as_text(f"{capitalised(str(reason))}. {self._what_is_shown()}", Ink.MUTED))
            return False
        except BenchcoachError as error:
            self._is_off_line = True
            self._say(as_text(f"Offline: {error}. {self._what_is_shown()}", Ink.WARNING))
            if not isinstance(error, RefusedError):
                self._refresh_soon()
            return False
        self._say(Text())
        self._show(_with_old_chances(day, self.day))
        if day.can_change:
            self._refresh_soon()
        return True

    @work(group="preview", exclusive=True)
    async def _preview_game(self) -> None:
        """With the room, the game at the cursor is shown at length once the cursor rests."""
        if not (self._preview.has_room and self.day and self.day.games and self._scoreboard):
            self._preview.display = False
            return
        game = self.day.games[self._table.cursor]
        wanted, title = self.day.wanted(game), game_title(game)
        if game.before is None:
            self._preview.clear(title)
            return
        await asyncio.sleep(PREVIEW_AFTER)
        with self.shell.reporting(lambda why: self._preview.clear(f"{title}: {why}")):
            self._preview.show(title, await self._scoreboard.results(wanted))

    def _refresh_soon(self) -> None:
        self._refresh = self.set_timer(REFRESH_SECONDS, partial(self.recompute, again=True))

    def _what_is_shown(self) -> str:
        return "This is " + ("a stored day." if self._wanted_day else "the last day stored.")

    def _why_stored(self) -> Text:
        missing = f"No game of {self._wanted_day} is stored. " * bool(self._wanted_day)
        words = as_text(missing + self._what_is_shown(), Ink.MUTED)
        if not self.shell.may_follow:
            return words
        return Text.assemble(
            words, " ", (Key.DOWNLOAD.shown, Ink.KEY), " gets today's games from MLB."
        )

    def _say(self, note: Text) -> None:
        self._note.display = bool(note)
        self._note.write(note)

    def _show(self, day: Day) -> None:
        is_new = self.day is None or self.day.date != day.date
        self.day, hides = day, self.shell.hides_scores
        show_games(self._table, day, hides, self.app.size.width < NARROW_BELOW)
        if is_new:
            club = self.favourite(day.date.year)
            own = (row for row, game in enumerate(day.games) if club in (game.away, game.home))
            self._table.move_to(next(own, 0))
            self._preview.clear()
        as_of = f"as of {day.fetched.astimezone():%b %d, %H:%M}" if day.fetched else ""
        likely = f"{LIKELY} likely lineups" * any(game.is_likely for game in day.games)
        notes = [likely, "scores hidden" * hides, as_of]
        self.pane("games").retitle(long_day(day.date), " · ".join(filter(None, notes)))


def _with_old_chances(day: Day, old: Day | None) -> Day:
    """Keep a game under way as it was on screen until its feed is read, so that no row blinks."""
    shown = {game.game_pk: game for game in old.games} if old and old.date == day.date else {}
    for game in day.games:
        if (was := shown.get(game.game_pk)) and was.phase == game.phase != Phase.TO_COME:
            game.before, game.total = was.before, was.total
            game.scoreless_first = was.scoreless_first
            if was.score == game.score:
                game.inning, game.now = was.inning, was.now
    return day
