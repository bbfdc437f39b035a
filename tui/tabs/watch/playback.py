"""Moving a game along: by the clock, or by a pitch, a batter or a half-inning at a time."""

from collections.abc import Callable

from rich.text import Text
from textual.app import ComposeResult
from textual.timer import Timer
from textual.worker import Worker

from datastore.analysis.watch.game import WatchedGame
from datastore.reports.broadcast import Broadcast
from tui.tabs.tab import Tab
from tui.tabs.watch.view import Ballpark

SPEEDS, USUAL = (0.25, 0.5, 1, 2, 4, 8, 16), 2
# Seconds at the usual speed: time to take in a pitch, to read a play, and to change sides.
AFTER_PITCH, AFTER_PLAY, AFTER_HALF = 1.2, 3.0, 4.0


class Playback(Tab):
    """No timer runs while it is paused, and no worker once the chart has caught up."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.broadcast: Broadcast | None = None
        self.ballpark = Ballpark()
        self._speed = USUAL
        self._clock: Timer | None = None
        self._odds_worker: Worker[None] | None = None

    def compose(self) -> ComposeResult:
        yield self.ballpark

    def banner(self, broadcast: Broadcast) -> Text:
        """What the user should know just now, if anything."""
        raise NotImplementedError

    def keep(self) -> None:
        """Called at each change of sides."""
        raise NotImplementedError

    def ask_who_takes_the_field(self) -> None:
        """Called whenever the game has moved on, in case a managed side has a post to fill."""
        raise NotImplementedError

    def odds_caught_up(self) -> None:
        """Called when the chart has all its odds."""

    @property
    def is_playing(self) -> bool:
        return self._clock is not None

    def redraw(self) -> None:
        if (broadcast := self.broadcast) is None:
            return
        self.ballpark.show(broadcast, self.status(broadcast), self.banner(broadcast))
        self.refresh_bindings()
        if not broadcast.game.has_all_odds and (
            self._odds_worker is None or self._odds_worker.is_finished
        ):
            self._odds_worker = self.run_worker(self._compute_odds, group="odds")

    def stop(self) -> None:
        if self._clock:
            self._clock.stop()
        self._clock = None

    def pause(self) -> None:
        self.stop()
        self.redraw()

    def action_play(self) -> None:
        if self.is_playing:
            self.pause()
        else:
            self._tick()

    def action_cancel(self) -> None:
        """Esc pauses, and returns from looking back."""
        if self.is_computing:
            super().action_cancel()
        self.ballpark.plays.selected = None
        self.pause()

    def action_speed(self, by: int) -> None:
        """By nothing resets it."""
        self._speed = min(max(self._speed + by, 0), len(SPEEDS) - 1) if by else USUAL
        if self.is_playing:
            self._wind(AFTER_PITCH)
        self.redraw()

    def action_pitch(self) -> None:
        self._by_hand(lambda game: game.advance())

    def action_batter(self) -> None:
        self._by_hand(WatchedGame.finish_batter)

    def action_half(self) -> None:
        self._by_hand(WatchedGame.finish_half)

    def action_finish(self) -> None:
        self._by_hand(WatchedGame.finish)

    def _by_hand(self, advance: Callable[[WatchedGame], object]) -> None:
        self.stop()
        if self.broadcast:
            advance(self.broadcast.game)
            self._moved_on(self.broadcast)

    def _on_time(self) -> None:
        """A key may have paused the game since the timer ran out. A dialog pauses it too."""
        if self.is_playing and self.screen.is_active:
            self._tick()
        else:
            self.pause()

    def _tick(self) -> None:
        """Advice for its manager pauses the game."""
        self.stop()
        if (broadcast := self.broadcast) is None:
            return
        with self.shell.reporting():
            plays = broadcast.game.plays
            broadcast.game.advance()
            wait = AFTER_PLAY if broadcast.game.plays > plays else AFTER_PITCH
            if broadcast.game.can_advance and not (
                broadcast.game.advice or broadcast.game.vacancies
            ):
                self._wind(AFTER_HALF if broadcast.game.is_between_halves else wait)
            self._moved_on(broadcast)

    def _wind(self, seconds: float) -> None:
        self.stop()
        self._clock = self.set_timer(seconds / SPEEDS[self._speed], self._on_time)

    def _moved_on(self, broadcast: Broadcast) -> None:
        self.redraw()
        if broadcast.game.is_between_halves or broadcast.book.is_over:
            self.keep()
        self.ask_who_takes_the_field()

    async def _compute_odds(self) -> None:
        with self.shell.reporting():
            while self.display and self.broadcast and not self.broadcast.game.has_all_odds:
                await self.in_thread(self.broadcast.game.compute_next_odds)
                self.ballpark.show_odds(self.broadcast)
        self.odds_caught_up()

    def status(self, broadcast: Broadcast) -> str:
        if broadcast.book.is_over:
            return "final"
        pace = f"{'▶ playing' if self.is_playing else 'paused'} {SPEEDS[self._speed]:g}×"
        managed = " and ".join(broadcast.names.codes[side] for side in broadcast.game.managed)
        return pace + f" · managing {managed}" * bool(managed)
