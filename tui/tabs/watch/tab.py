"""Which game is on, and what the user can do about it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rich.text import Text

from datastore.analysis.watch.broadcast import Broadcast, warm_up
from datastore.analysis.watch.saving import GameFile
from datastore.files.result_table import ResultTable
from datastore.reports.recap import game_tables
from datastore.seasons.library import Library
from datastore.simulation.prepared_game import prepare
from engine.baseball import AWAY
from engine.errors import BadInputError, BenchcoachError
from engine.game.live import Choice
from engine.scenario import Scenario
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.core.wording import plain
from tui.screens.card import open_card
from tui.screens.dialog import Confirm, Prompt, Report
from tui.tabs.watch.chances import play_parts
from tui.tabs.watch.manage import ManageScreen, sides_picker
from tui.tabs.watch.playback import Playback
from tui.tabs.watch.players import players_picker
from tui.tabs.watch.scoreboard import situation

WHILE_ON = {"play", "speed", "pitch", "batter", "half", "finish", "manage", "choose_sides"}
WITH_A_GAME = {"chances", "card", "scoring_only", "restart", "seed", "new_seed", "watch_scenario"}
MAX_DIGITS = 20


class WatchTab(Playback):
    """It follows the scenario, except that a game in progress goes on as it began."""

    BINDINGS = [  # noqa: RUF012
        Key.PLAY.to("play", "Play or pause", "play"),
        Key.NEXT_PITCH.to("pitch", "Throw one pitch", "pitch"),
        Key.NEXT_BATTER.to("batter", "Finish this batter", "batter"),
        Key.NEXT_INNING.to("half", "Finish this half-inning", "inning"),
        Key.MANAGE.to("manage", "Make a manager's move", "manage"),
        Key.FINISH.to("finish", "Skip to the end", "end"),
        Key.LESS.to("speed(-1)", "Play slower", "speed"),
        Key.MORE.to("speed(1)", "Play faster", "speed"),
        Key.RESET.to("speed(0)", "Play at the usual speed"),
        Key.CHOOSE.to("chances", "Show the chances behind a play", "chances"),
        Key.VARY.to("scoring_only", "Scoring plays only, or all", "scoring"),
        Key.RESTART.to("restart", "Replay this game from the start", "replay"),
        Key.NEW_SEED.to("new_seed", "Watch a new game, on a new seed", "new game"),
        Key.CARD.to("card", "Show a player's card", "card"),
        Key.MANAGED_SIDES.to("choose_sides", "Choose which sides you manage"),
        Key.GAME_NUMBER.to("seed", "Watch the game of a seed"),
        Key.WATCH.to("watch_scenario", "Watch the scenario as it now stands"),
        Key.CANCEL.to("cancel", "Pause, and stop looking back"),
    ]

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._file: GameFile | None = None
        self._trouble = ""  # why the saved game was not resumed

    def action_watch_scenario(self) -> None:
        """Put the scenario's game on, asking first if that ends another. For other tabs too."""
        if self.broadcast and (self._is_left_behind(self.broadcast) or self.broadcast.live.over):
            self._if_free(self._drop_game)

    # Which game is on

    def inputs(self, scenario: Scenario) -> Scenario:
        return replace(scenario.with_settings(games=1), batting=AWAY, max_lefties=None)

    @classmethod
    async def warm_up(cls, library: Library, scenario: Scenario) -> None:
        _new_game(library, scenario)

    async def compute(self, library: Library, scenario: Scenario) -> None:
        if self._file is None and not self.shell.guest:
            await self._resume(library)
        if not (self.broadcast and self.broadcast.is_in_progress):
            self._put_on(await self.in_thread(_new_game, library, scenario))
        self.redraw()

    def entered(self) -> None:
        self.redraw()

    def left(self) -> None:
        self.stop()
        self.keep()

    def keep(self) -> None:
        if self._file and self.broadcast:
            with self.shell.reporting():
                self._file.keep(self.broadcast)

    def tables(self) -> Sequence[ResultTable]:
        return game_tables(self.broadcast) if self.broadcast and self.broadcast.plays else ()

    def results_scenario(self) -> Scenario:
        if self.broadcast and self._is_left_behind(self.broadcast):
            return self.broadcast.prepared.scenario
        return self.scenario

    def banner(self, broadcast: Broadcast) -> Text:
        if broadcast.advice:
            advice = plain(f"Your bench coach would {broadcast.advice}. ")
            return Text.assemble((advice, Ink.FIGURE), ("M", Ink.KEY), " weighs it.")
        if self._is_left_behind(broadcast):
            words = "The scenario has changed; this game goes on as it began. "
            return Text.assemble((words, Ink.WARNING), ("w", Ink.KEY), " starts anew.")
        return Text(plain(self._trouble) * (broadcast.steps == 0), Ink.WARNING)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in WHILE_ON | WITH_A_GAME:
            return self.broadcast is not None and not (
                action in WHILE_ON and self.broadcast.live.over
            )
        return super().check_action(action, parameters)

    async def _resume(self, library: Library) -> None:
        file = GameFile()
        try:
            if saved := await self.in_thread(file.resume, library):
                await self.in_thread(warm_up, saved.prepared)
                self.broadcast = saved
        except BenchcoachError as error:
            self._trouble = str(error)
        self._file = file
        self.action_watch_scenario()

    def _is_left_behind(self, broadcast: Broadcast) -> bool:
        return self.inputs(broadcast.prepared.scenario) != self.inputs(self.scenario)

    def _put_on(self, broadcast: Broadcast) -> None:
        """The user goes on managing the same sides."""
        self.stop()
        if self.broadcast:
            self._trouble = ""
            broadcast.hand_over(self.broadcast.managed)
        self.broadcast = broadcast
        self.keep()
        self.redraw()

    def _if_free(self, then: Callable[[], object]) -> None:
        if self.broadcast and self.broadcast.is_in_progress:
            standing = self.broadcast.narrator.standing(self.broadcast.game)
            words = f"A game is in progress: {standing}. Give it up and start another?"
            self.ask(Confirm("Start another game", words), lambda _: then())
        else:
            then()

    def _drop_game(self) -> None:
        self._start_over()
        self.recompute(again=True)

    def _start_over(self) -> None:
        if self.broadcast:
            self._put_on(Broadcast(self.broadcast.prepared))

    # Keys

    def action_restart(self) -> None:
        self._if_free(self._start_over)

    def action_new_seed(self) -> None:
        def begin() -> None:
            self._start_over()
            self.shell.tell(f"Seed {self.store.draw_seed()}")

        self._if_free(begin)

    def action_seed(self) -> None:
        def read(text: str) -> Scenario:
            if not text.isdecimal() or len(text) > MAX_DIGITS:
                raise BadInputError("a seed is a whole number, such as 42")
            return self.scenario.with_settings(seed=int(text))

        def begin(scenario: Scenario) -> None:
            self.store.edit(scenario)
            self._drop_game()

        note = f"The same seed replays the same game. It is now {self.scenario.settings.seed}."
        prompt = Prompt("Watch the game of seed", read, note=note)
        self.ask(prompt, lambda scenario: self._if_free(lambda: begin(scenario)))

    def action_scoring_only(self) -> None:
        self.ballpark.plays.scoring_only ^= True
        self.redraw()

    async def action_chances(self) -> None:
        log = self.ballpark.plays
        entry = log.selected or next(reversed(log.plays), None)
        if not (self.broadcast and entry and entry.line.play):
            raise BadInputError("there is no play to look into yet")
        self.pause()
        parts = await self.in_thread(play_parts, self.broadcast, entry)
        self.app.push_screen(Report(situation(entry.line.play.before), *parts, wide=True))

    def action_card(self) -> None:
        if self.broadcast:
            entry = self.ballpark.plays.selected
            picker = players_picker(
                self.broadcast, entry.turn.began if entry else self.broadcast.game
            )
            self.ask(picker, lambda man: open_card(self.shell, *man))

    def action_choose_sides(self, then_manage: bool = False) -> None:
        def take_over(sides: tuple[int, ...]) -> None:
            if self.broadcast:
                self.broadcast.hand_over(sides)
                self.redraw()
                if then_manage and sides:
                    self.action_manage()

        if self.broadcast:
            self.pause()
            self.ask(sides_picker(self.broadcast), take_over)

    def action_manage(self) -> None:
        if not (broadcast := self.broadcast) or not broadcast.managed:
            self.action_choose_sides(then_manage=True)
            return

        def make(move: tuple[int, Choice]) -> None:
            broadcast.choose(*move)
            self.redraw()
            self.keep()

        self.pause()
        fielding = 1 - int(broadcast.game.state.side)
        side = fielding if fielding in broadcast.managed else broadcast.managed[0]
        self.ask(ManageScreen(broadcast, side), make)

    def on_play_log_moved(self) -> None:
        self.redraw()

    def on_views_turned(self) -> None:
        self.redraw()


def _new_game(library: Library, scenario: Scenario) -> Broadcast:
    prepared = prepare(library, scenario)
    warm_up(prepared)
    return Broadcast(prepared)
