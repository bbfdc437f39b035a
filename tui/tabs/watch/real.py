"""Real games in Watch: replaying one, following one live, and taking one over."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import aclosing, suppress
from functools import partial

from rich.text import Text
from textual.timer import Timer
from textual.worker import Worker, WorkerError

from datastore.analysis.real.finding import Wanted, at_hand, game_pk_of, stored_games
from datastore.analysis.real.following import FollowedGame
from datastore.analysis.real.game import ReplayedGame
from datastore.analysis.real.play_by_play import PlayByPlay
from datastore.analysis.real.timeline import Timeline
from datastore.analysis.watch.game import WatchedGame
from datastore.files.result_table import ResultTable
from datastore.reports.broadcast import Broadcast
from datastore.reports.real.broadcast import RealBroadcast
from datastore.reports.real.recap import real_tables
from datastore.seasons.library import Library
from datastore.simulation.prepared_game import prepare
from engine.background import Progress
from engine.errors import BadInputError
from engine.scenario import Scenario, Settings
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.screens.dialog import Confirm
from tui.screens.real_games import real_game_picker
from tui.screens.terms import after_mlb_terms
from tui.tabs.tab import JOB
from tui.tabs.watch.grades import Grades
from tui.tabs.watch.manage import sides_picker
from tui.tabs.watch.real_banner import real_banner
from tui.tabs.watch.tab import WatchTab
from tui.tabs.watch.view import LIVE

MANAGERS, OPENING = "Managers", "Opening the game"
STEPS = {"pitch", "batter", "half", "finish"}
SIMULATED_ONLY = {"seed", "new_seed", "choose_sides"}


class RealWatchTab(WatchTab):
    """A real game sets the simulated one aside. Its feed is polled only while it is on screen."""

    BINDINGS = [Key.REAL_GAME.to("real_game", "Replay a real game", "real game")]  # noqa: RUF012

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._real: RealBroadcast | None = None  # the last real game shown
        self._followed: FollowedGame | None = None  # its feed, if it came from MLB just now
        self._aside: Broadcast | None = None
        self._following: asyncio.Task[None] | None = None
        self._grading: Worker[None] | None = None
        self._stale_clock: Timer | None = None
        self._grades = Grades()

    @property
    def real(self) -> RealBroadcast | None:
        """The real game, if it is the one on screen."""
        return self._real if self.broadcast is self._real else None

    def open_real(
        self,
        game: Wanted | PlayByPlay,
        settings: Settings | None = None,
        followed: Callable[[int], FollowedGame] | None = None,
    ) -> None:
        """Put a real game on, from MLB if it is not at hand. For other tabs too."""
        library, chosen = self.store.library, settings or self.scenario.settings
        follow = followed or partial(FollowedGame, library, chosen, keeps=not self.shell.guest)

        async def from_mlb(wanted: Wanted, _: Progress) -> None:
            feed = follow(await game_pk_of(wanted))
            self._put_on_real(await feed.now(), feed)

        async def from_store(_: Progress) -> None:
            with suppress(WorkerError):
                await (self._computing.wait() if self._computing else asyncio.sleep(0))
            source = (
                await self.in_thread(at_hand, library, game) if isinstance(game, Wanted) else game
            )
            if source:
                self._put_on_real(await self.in_thread(Timeline, library, chosen, source), None)
            elif not self.shell.may_follow:
                raise BadInputError("that game's plays are not stored here")
            elif isinstance(game, Wanted):
                after_mlb_terms(self.shell, partial(self.run_job, OPENING, partial(from_mlb, game)))

        self.run_job(OPENING, from_store)

    # What differs while a real game is on

    def on_mount(self) -> None:
        self._grades.display = False
        self.ballpark.views.mount(self._grades)

    def on_unmount(self) -> None:
        self._stop_following()

    @classmethod
    async def warm_up(cls, library: Library, scenario: Scenario) -> None:
        """Also the kernels that make a recorded play."""
        await super().warm_up(library, scenario)
        game = WatchedGame(prepare(library, scenario))
        game.finish_batter()
        WatchedGame(game.prepared, game.record)

    async def compute(self, library: Library, scenario: Scenario) -> None:
        if not self.real:
            await super().compute(library, scenario)

    def entered(self) -> None:
        super().entered()
        self._follow()

    def left(self) -> None:
        self._stop_following()
        if self.real:
            self.stop()
        else:
            super().left()

    def keep(self) -> None:
        if not self.real:
            super().keep()

    def tables(self) -> Sequence[ResultTable]:
        return real_tables(self.real) if self.real and self.real.plays else super().tables()

    def banner(self, broadcast: Broadcast) -> Text:
        if self.real and self.real.game.is_over and self.ballpark.views.current != LIVE:
            return Text()  # the other views need the line more than its hints
        if self.real:
            return real_banner(self.real, self._followed.poller if self._followed else None)
        if broadcast.record.origin and not broadcast.game.advice:
            back = (
                Text.assemble(" ", (Key.RESTART.shown, Ink.KEY), " returns to it.")
                if self._is_taken_over
                else ""
            )
            return Text.assemble(("Simulated, from a real game.", Ink.MUTED), back)
        return super().banner(broadcast)

    def status(self, broadcast: Broadcast) -> str:
        if self.real and not (self.real.game.can_advance or broadcast.book.is_over):
            is_live = self._followed and not (
                self._followed.poller.trouble or self._followed.has_ended
            )
            return "● live" if is_live else "as last heard"
        # A short screen has no frame around the score, where the date would be.
        date = f" · {broadcast.caption}" if self.real and self.has_class("-short") else ""
        return super().status(broadcast) + date * (self.ballpark.plays.selected is None)

    def redraw(self) -> None:
        self.ballpark.views.offer(MANAGERS, self._grades if self.real else None)
        super().redraw()
        if self.real and self.ballpark.views.current == MANAGERS:
            self._grades.show(self.real)
        self.odds_caught_up()

    def odds_caught_up(self) -> None:
        """Grading waits for the chart, which has first call on the cores."""
        game = self.real.game if self.real and self.display else None
        is_idle = self._grading is None or self._grading.is_finished
        if game and is_idle and game.has_all_odds and not game.has_all_grades:
            self._grading = self.run_worker(self._grade, group="grades")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if not self.real:
            return super().check_action(action, parameters)
        if action in STEPS:
            return self.real.game.can_advance
        if action in ("play", "speed", "manage", *SIMULATED_ONLY):
            return action not in SIMULATED_ONLY and (
                action != "speed" or self.real.game.can_advance
            )
        return super().check_action(action, parameters)

    # Keys

    def action_real_game(self) -> None:
        season = self.store.season
        games = stored_games(self.store.library, season.year)
        picker = real_game_picker(season, games, hides_scores=self.shell.hides_scores)
        self.pause()
        self.ask(picker, lambda game: self.open_real(Wanted.of(game)))

    def action_play(self) -> None:
        """It plays on from the play looked back at; at the end of a game, from the first pitch."""
        if self.real and not self.is_playing:
            game, line = self.real.game, self.ballpark.plays.selected
            if line or game.is_over:
                self._show_real(game.timeline, game.entries_before(line.plays) if line else 0)
            elif not game.can_advance:
                raise BadInputError(
                    f"the game has gone no further; {Key.RESTART.shown} plays it from the start"
                )
        super().action_play()

    def action_restart(self) -> None:
        if self.real:
            self._show_real(self.real.game.timeline, 0)
        elif self._real and self._is_taken_over:
            self._put_on_real(self._real.game.timeline, self._followed, self._real.game.shown)
        else:
            super().action_restart()

    def action_manage(self) -> None:
        """In a real game it takes over: before the play looked back at, or else from now."""
        if not (real := self.real):
            return super().action_manage()
        line = self.ballpark.plays.selected
        if real.game.is_over and not line:
            raise BadInputError("move up to a play first, to take over just before it")
        entries = real.game.entries_before(line.plays) if line else real.game.shown

        def begin(sides: tuple[int, ...]) -> None:
            self._stop_following()
            self.broadcast, self._aside = Broadcast(real.game.taken_over(entries, sides)), None
            self.keep()
            self.redraw()
            if sides:
                self.action_manage()

        def ask_sides(_: bool = True) -> None:
            self.ask(sides_picker(real, "Take over"), begin)

        self.pause()
        if self._aside and self._aside.game.is_in_progress:
            words = f"A simulated game is in progress: {self._aside.standing()}. Give it up?"
            return self.ask(Confirm("Take over", words), ask_sides)
        return ask_sides()

    def action_watch_scenario(self) -> None:
        if self.real:
            self.stop()
            self._stop_following()
            self.broadcast = self._aside
            self.recompute(again=True)
            self.redraw()
        elif OPENING not in self.activities:  # the saved game is about to be set aside, unharmed
            super().action_watch_scenario()

    def action_cancel(self) -> None:
        self.workers.cancel_group(self, f"{JOB} {OPENING}")
        super().action_cancel()

    # The machinery

    @property
    def _is_taken_over(self) -> bool:
        """Whether the simulated game on screen went on from the last real one."""
        shown, real = self.broadcast, self._real
        return bool(shown and real and shown.game.prepared is real.game.prepared)

    def _put_on_real(
        self, timeline: Timeline, followed: FollowedGame | None, entries: int | None = None
    ) -> None:
        if not self.real:
            self.keep()
            self._aside = self.broadcast
        self._stop_following()
        self._followed = followed
        self._show_real(timeline, 0 if entries is None and self.shell.hides_scores else entries)
        self.warn_once(timeline.notices)
        self._follow()

    def _show_real(self, timeline: Timeline, entries: int | None) -> None:
        self.stop()
        self.broadcast = self._real = RealBroadcast(ReplayedGame(timeline, entries))
        self.redraw()

    def _follow(self) -> None:
        followed = self._followed
        if self.real and self.display and followed and not self._following:
            self._following = asyncio.create_task(self._keep_up(followed))

    def _stop_following(self) -> None:
        if self._following:
            self._following.cancel()
        if self._stale_clock:
            self._stale_clock.stop()
        self._following = self._stale_clock = None

    async def _keep_up(self, followed: FollowedGame) -> None:
        with self.shell.reporting():
            if followed.timeline:
                self._take(followed.timeline)
            async with aclosing(followed.updates()) as updates:
                async for timeline in updates:
                    self._take(timeline)
        self.redraw()

    def _take(self, timeline: Timeline) -> None:
        """Show a later account. A viewer who is behind the game, or looking back, stays there."""
        if (real := self.real) is None or self._followed is None:
            return
        game, log = real.game, self.ballpark.plays
        if timeline is not game.timeline:
            if not game.catch_up(timeline):
                selected, entries = log.selected, game.shown if game.can_advance else None
                real = self.broadcast = self._real = RealBroadcast(ReplayedGame(timeline, entries))
                log.show(real)
                log.selected = (
                    next(iter(real.plays[selected.plays - 1 :]), None) if selected else None
                )
            if changed := [real.plays[at] for at in timeline.corrected if at < len(real.plays)]:
                self.shell.tell(f"MLB changed a play. {changed[0].half}: {changed[0].text}")
            else:
                self.warn_once(timeline.notices)
        if self._followed.poller.trouble and not self._stale_clock:
            self._stale_clock = self.set_interval(1, self.redraw)
        elif self._stale_clock and not self._followed.poller.trouble:
            self._stale_clock.stop()
            self._stale_clock = None
        self.redraw()

    async def _grade(self) -> None:
        with self.shell.reporting():
            while self.display and (real := self.real) and not real.game.has_all_grades:
                await asyncio.to_thread(real.game.compute_next_grade)
                self.redraw()
