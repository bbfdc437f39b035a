"""The manager's choices, each with its win chance, sharpening for as long as he looks."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text
from textual import work
from textual.app import ComposeResult

from datastore.analysis.watch.choices import MoveValue, Verdict, options, weigh_choices
from datastore.analysis.watch.tomorrow import cost_tomorrow
from datastore.files.result_table import Style
from datastore.reports.broadcast import Broadcast
from datastore.reports.dugout import move_in_words
from engine.baseball import AWAY, HOME
from engine.game.choices import Action, Choice
from engine.game.stats import Pit
from engine.pitches.live import LiveGame
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.core.wording import counted, plain
from tui.screens.dialog import Dialog
from tui.screens.picker import Picker
from tui.tabs.watch.players import line_of_move
from tui.tabs.watch.scoreboard import outing, situation
from tui.widgets.drawing import Drawing
from tui.widgets.table import Row, Table

MOST_GAMES = 40_000
TOMORROW = "Win % is today's. Gain also counts what tired relievers cost tomorrow."
VERDICTS = {
    Verdict.NOT_YET: ("…", Ink.MUTED),
    Verdict.TOO_CLOSE: ("too close to call", Ink.MUTED),
    Verdict.BETTER: ("▲ better", Ink.GOOD),
    Verdict.WORSE: ("▼ worse", Ink.BAD),
}
COLUMNS = {
    "Move": Style.TEXT,
    "Win %": Style.PERCENT,
    "±": Style.PERCENT,
    "Gain": Style.TENTHS,
    "± ": Style.PERCENT,
    "": Style.TEXT,
}
FURTHER = {Action.FIELD: "Change a fielder…", Action.DOUBLE_SWITCH: "Double switch…"}


def sides_picker(broadcast: Broadcast, title: str = "Manage") -> Picker[tuple[int, ...]]:
    teams = broadcast.names.teams
    choices = {(AWAY,): teams[AWAY], (HOME,): teams[HOME], (AWAY, HOME): "Both", (): "Neither"}
    rows = [(sides, (name,)) for sides, name in choices.items()]
    columns = {"You make every move for": Style.TEXT}
    return Picker.among(title, columns, rows, current=broadcast.game.managed or None)


class ManageScreen(Dialog[tuple[int, Choice | Action]]):
    """Answers with the side and its choice, or a kind of move that takes more questions."""

    DEFAULT_CSS = """
    ManageScreen {
        & > Pane { width: 80; }
        & Table { height: auto; max-height: 65vh; margin-top: 1; }
    }
    """
    BINDINGS = [  # noqa: RUF012
        Key.CHOOSE.to("choose", "Make this move", "make the move"),
        Key.OTHER_SIDE.to("other_side", "Turn to the other dugout", "other dugout"),
    ]

    def __init__(self, broadcast: Broadcast, side: int) -> None:
        super().__init__("")
        self._broadcast, self._side = broadcast, side
        self._scene, self._verdict = Drawing(classes="words"), Drawing(classes="words")
        self._table, self._line = Table(), Drawing(classes="words")

    def content(self) -> ComposeResult:
        yield from (self._scene, self._table, self._line, self._verdict)

    def on_mount(self) -> None:
        self._begin()

    def on_table_moved(self, _: Table.Moved | None = None) -> None:
        moves, row = options(self._broadcast.game.live, self._side), self._table.cursor
        choice = moves[row] if row < len(moves) else None
        self._line.write(line_of_move(self._broadcast, self._side, choice))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "other_side" or len(self._broadcast.game.managed) > 1

    def action_other_side(self) -> None:
        self._side, self._table.cursor = 1 - self._side, 0
        self._begin()

    def action_choose(self) -> None:
        moves = [*options(self._broadcast.game.live, self._side), *self._further()]
        choice = moves[self._table.cursor]
        self.answer((self._side, choice) if choice else None)

    def _further(self) -> list[Action]:
        offered = {each.action for each in self._broadcast.game.live.choices(self._side)}
        return [action for action in FURTHER if action in offered]

    def _show(self, rows: Sequence[Row]) -> None:
        self.on_table_moved()
        further = [(FURTHER[action], *[""] * (len(COLUMNS) - 1)) for action in self._further()]
        self._table.show_rows(COLUMNS, [*rows, *further])

    def _begin(self) -> None:
        broadcast, book = self._broadcast, self._broadcast.book
        names, state = broadcast.names, book.state
        line = book.defense.pitching[state.pitcher]
        thrown, count = counted(line[Pit.PITCHES], "pitch", "pitches"), "{}-{}".format(*book.count)
        self._scene.write(
            Text(plain(f"{situation(state)}. {broadcast.score()}."), Ink.STRONG),
            f"{names.brief(1 - state.side, state.pitcher)} ({thrown}, {outing(line)}) is {count} "
            f"on {names.brief(state.side, state.batter)}".removesuffix(".")
            + ".",
            *(Text(words, Ink.MUTED) for words in _not_offered(broadcast.game.live, self._side)),
        )
        choices = options(broadcast.game.live, self._side)
        moves = [move_in_words(broadcast, self._side, each) for each in choices]
        self._show([(move, *["…"] * 4, "") for move in moves])
        self._verdict.write("", Text("Simulating…", Ink.MUTED))
        self.frame.retitle(f"{names.teams[self._side]} dugout")
        self._weigh(self._side, moves)

    @work(exclusive=True)
    async def _weigh(self, side: int, moves: list[str]) -> None:
        broadcast = self._broadcast
        tomorrow = partial(cost_tomorrow, broadcast.game.prepared, side)
        with self.shell.reporting():
            async for values in weigh_choices(
                broadcast.game.live, side, broadcast.game.seed, MOST_GAMES, tomorrow
            ):
                self._show(list(map(_row, moves, values)))
                self._verdict.write(
                    Text(TOMORROW * bool(broadcast.game.prepared.scenario.tomorrow), Ink.MUTED),
                    _verdict(moves, values),
                )
                games = values[0].games
                note = f"{games:,} games each, on the same random numbers" + "…" * (
                    games < MOST_GAMES
                )
                self.frame.retitle(f"{broadcast.names.teams[side]} dugout", note)


def _not_offered(live: LiveGame, side: int) -> list[str]:
    """Why the move that a manager most often looks for is missing."""
    if live.at_bat.pitches:
        key = Key.NEXT_BATTER.shown
        return [f"Relievers, fielders and pinch hitters wait for the next batter ({key})."]
    can_change = any(each.action == Action.CHANGE_PITCHER for each in live.choices(side))
    is_batting = side == live.game.state.side
    return [] if is_batting or can_change else ["The rules don't let him be relieved now."]


def _row(move: str, value: MoveValue) -> Row:
    if value.choice is None:
        return move, value.chance, value.error, "", "", ""
    verdict = Text(*VERDICTS[value.verdict])
    return move, value.chance, value.error, f"{100 * value.gain:+z.1f}", value.gain_error, verdict


def _verdict(moves: Sequence[str], values: Sequence[MoveValue]) -> Text:
    others = [(value, move) for value, move in zip(values, moves, strict=True) if value.choice]
    if not others:
        return Text("The rules allow no move just now.", Ink.MUTED)
    if better := [(value.gain, move) for value, move in others if value.verdict == Verdict.BETTER]:
        gain, move = max(better)
        return Text(plain(f"Best so far: {move}, {100 * gain:+.1f} points."), Ink.FIGURE)
    if any(value.verdict == Verdict.NOT_YET for value, _ in others):
        return Text("No move is clearly better than standing pat, so far.", Ink.MUTED)
    if any(value.verdict == Verdict.TOO_CLOSE for value, _ in others):
        return Text("Too close to call: no move is clearly better than standing pat.", Ink.ACCENT)
    return Text("Stand pat: every move is worse.", Ink.FIGURE)
