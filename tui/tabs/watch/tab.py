"""Which game is on, and what the user can do about it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from rich.text import Text

from datastore.analysis.watch.game import WatchedGame, warm_up
from datastore.analysis.watch.saving import resume, save
from datastore.files.numbers import whole_number
from datastore.files.result_table import ResultTable
from datastore.reports.broadcast import Broadcast
from datastore.reports.recap import recap_tables
from datastore.scenarios.saved_game import GameFile
from datastore.seasons.library import Library
from datastore.simulation.prepared_game import prepare
from datastore.simulation.stopping import scenario_at
from engine.baseball import AWAY
from engine.errors import BadInputError
from engine.game.choices import Action, Choice
from engine.scenario import Scenario
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.core.wording import plain
from tui.screens.card import open_card
from tui.screens.dialog import Confirm, Prompt, Report
from tui.screens.situation import SituationForm
from tui.tabs.watch.chances import play_parts
from tui.tabs.watch.fielders import FieldQuestions
from tui.tabs.watch.manage import ManageScreen, sides_picker
from tui.tabs.watch.playback import Playback
from tui.tabs.watch.players import players_picker
from tui.tabs.watch.scoreboard import situation

WHILE_ON = {"play", "speed", "pitch", "batter", "half", "finish", "manage", "choose_sides"}
WITH_A_GAME = {"chances", "card", "scoring_only", "restart", "seed", "new_seed", "watch_scenario"}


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
        Key.SITUATION.to("situation", "Keep this moment as the scenario, or type another"),
        Key.MANAGED_SIDES.to("choose_sides", "Choose which sides you manage"),
        Key.GAME_NUMBER.to("seed", "Watch the game of a seed"),
        Key.WATCH.to("watch_scenario", "Watch the scenario as it now stands"),
        Key.CANCEL.to("cancel", "Pause, and stop looking back"),
    ]

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._file: GameFile | None = None
        self._trouble = ""  # why the saved game was not resumed as it stood
        self._opening_entries = 0  # that is shown until the record has more entries than this

    def action_watch_scenario(self) -> None:
        """Put the scenario's game on, asking first if that ends another. For other tabs too."""
        if self.broadcast and (self._is_left_behind(self.broadcast) or self.broadcast.book.is_over):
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
        if not (self.broadcast and self.broadcast.game.is_in_progress):
            self._put_on(await self.in_thread(_new_game, library, scenario))
        self.redraw()

    def entered(self) -> None:
        self.redraw()

    def left(self) -> None:
        self.stop()
        self.keep()
        if self.broadcast and self.broadcast.book.is_over:
            self.store.last_game = self.broadcast.game

    def keep(self) -> None:
        if self._file and self.broadcast:
            with self.shell.reporting():
                save(self._file, self.broadcast.game)

    def tables(self) -> Sequence[ResultTable]:
        return recap_tables(self.broadcast) if self.broadcast and self.broadcast.plays else ()

    def results_scenario(self) -> Scenario:
        if self.broadcast and self._is_left_behind(self.broadcast):
            return self.broadcast.game.prepared.scenario
        return self.scenario

    def banner(self, broadcast: Broadcast) -> Text:
        if broadcast.game.advice:
            advice = plain(f"Your bench coach would {broadcast.advice()} now. ")
            return Text.assemble((advice, Ink.FIGURE), (Key.MANAGE.shown, Ink.KEY), " weighs it.")
        if broadcast.game.vacancies:
            words = "Play on, and your bench coach says who takes the field. "
            return Text.assemble((words, Ink.FIGURE), (Key.MANAGE.shown, Ink.KEY), " to choose.")
        if self._trouble and len(broadcast.record.entries) == self._opening_entries:
            return Text(plain(self._trouble), Ink.WARNING)
        if self._is_left_behind(broadcast):
            words = "The scenario has changed; this game goes on as it began. "
            return Text.assemble((words, Ink.WARNING), (Key.WATCH.shown, Ink.KEY), " starts anew.")
        return Text()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in WHILE_ON | WITH_A_GAME:
            return self.broadcast is not None and not (
                action in WHILE_ON and self.broadcast.book.is_over
            )
        return super().check_action(action, parameters)

    async def _resume(self, library: Library) -> None:
        file = GameFile()
        game, self._trouble = await self.in_thread(resume, file, library)
        if game:
            await self.in_thread(warm_up, game.prepared)
            self.broadcast, self._opening_entries = Broadcast(game), len(game.record.entries)
        self._file = file
        self.action_watch_scenario()

    def _is_left_behind(self, broadcast: Broadcast) -> bool:
        return self.inputs(broadcast.game.prepared.scenario) != self.inputs(self.scenario)

    def _put_on(self, broadcast: Broadcast) -> None:
        """The user goes on managing the same sides."""
        self.stop()
        if self.broadcast:
            self._trouble = ""
            broadcast.game.hand_over(self.broadcast.game.managed)
        self.broadcast, self._opening_entries = broadcast, len(broadcast.record.entries)
        self.keep()
        self.redraw()

    def _if_free(self, then: Callable[[], object]) -> None:
        if self.broadcast and self.broadcast.game.is_in_progress:
            standing = self.broadcast.standing()
            words = f"A game is in progress: {standing}. Give it up and start another?"
            self.ask(Confirm("Start another game", words), lambda _: then())
        else:
            then()

    def _drop_game(self) -> None:
        self._start_over()
        self.recompute(again=True)

    def _start_over(self) -> None:
        if self.broadcast:
            self._put_on(Broadcast(WatchedGame(self.broadcast.game.prepared)))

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
            return self.scenario.with_settings(seed=whole_number(text, "a seed"))

        def begin(scenario: Scenario) -> None:
            self.store.edit(scenario)
            self._drop_game()

        note = f"The same seed replays the same game. It is now {self.scenario.settings.seed}."
        prompt = Prompt("Watch the game of seed", read, note=note)
        self.ask(prompt, lambda scenario: self._if_free(lambda: begin(scenario)))

    def action_situation(self) -> None:
        def begin(scenario: Scenario) -> None:
            self.store.edit(scenario)
            self.action_watch_scenario()

        self.pause()
        self.ask(SituationForm(self.store.library, self._moment() or self.scenario), begin)

    def _moment(self) -> Scenario | None:
        """The game just before the play looked back at, or as it stands if it is under way."""
        if not self.broadcast:
            return None
        game, line = self.broadcast.game, self.ballpark.plays.selected
        if line and line.play:
            return scenario_at(game.prepared, game.before_plays[line.plays - 1])
        if game.is_over or not game.is_begun:
            return None
        return scenario_at(game.prepared, game.live.game, game.live.count, game.live.pitch_count)

    def action_scoring_only(self) -> None:
        self.ballpark.plays.scoring_only ^= True
        self.redraw()

    async def action_chances(self) -> None:
        log = self.ballpark.plays
        line = log.selected or next(reversed(log.plays), None)
        if not (self.broadcast and line and line.play):
            raise BadInputError("there is no play to look into yet")
        self.pause()
        parts = await self.in_thread(play_parts, self.broadcast, line)
        self.app.push_screen(Report(situation(line.play.before), *parts, wide=True))

    def action_card(self) -> None:
        if self.broadcast:
            line = self.ballpark.plays.selected
            picker = players_picker(
                self.broadcast, line.turn.began if line else self.broadcast.book.state
            )
            self.ask(picker, lambda man: open_card(self.shell, *man))

    def action_choose_sides(self, then_manage: bool = False) -> None:
        def take_over(sides: tuple[int, ...]) -> None:
            if self.broadcast:
                self.broadcast.game.hand_over(sides)
                self.redraw()
                if then_manage and sides:
                    self.action_manage()

        if self.broadcast:
            self.pause()
            self.ask(sides_picker(self.broadcast), take_over)

    def action_manage(self) -> None:
        if not (broadcast := self.broadcast) or not broadcast.game.managed:
            self.action_choose_sides(then_manage=True)
            return

        def answered(move: tuple[int, Choice | Action]) -> None:
            side, choice = move
            if isinstance(choice, Choice):
                self._make(broadcast, side, choice)
            elif choice == Action.FIELD:
                self._field_questions(broadcast).change_fielder()
            else:
                self._field_questions(broadcast).double_switch()

        self.pause()
        fielding = 1 - broadcast.book.state.side
        side = fielding if fielding in broadcast.game.managed else broadcast.game.managed[0]
        self.ask(ManageScreen(broadcast, side), answered)

    def ask_who_takes_the_field(self) -> None:
        """Ask about each open post in turn. A pitcher is chosen in the dugout."""
        if not (broadcast := self.broadcast) or not (vacancies := broadcast.game.vacancies):
            return
        if vacancies[0] == broadcast.game.live.game.defense.pitchers_slot:
            self.action_manage()
        else:
            self._field_questions(broadcast).who_plays(vacancies[0])

    def _field_questions(self, broadcast: Broadcast) -> FieldQuestions:
        side = 1 - broadcast.book.state.side
        return FieldQuestions(self.shell, broadcast, partial(self._make, broadcast, side))

    def _make(self, broadcast: Broadcast, side: int, choice: Choice) -> None:
        broadcast.game.choose(side, choice)
        self.redraw()
        self.keep()
        self.ask_who_takes_the_field()

    def on_play_log_moved(self) -> None:
        self.redraw()

    def on_views_turned(self) -> None:
        self.redraw()


def _new_game(library: Library, scenario: Scenario) -> Broadcast:
    prepared = prepare(library, scenario)
    warm_up(prepared)
    return Broadcast(WatchedGame(prepared))
