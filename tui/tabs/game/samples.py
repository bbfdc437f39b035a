"""Single games out of those counted, as play-by-play beside a box score."""

import asyncio
from collections.abc import Sequence
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal

from datastore.analysis.game.results import GameResults
from datastore.files.numbers import whole_number
from datastore.files.result_table import ResultTable, Style
from datastore.reports.box_score import box_score, innings
from datastore.reports.narration.narrator import Commentary, Narrator
from datastore.simulation.pitch_level import numbered_game, plays_of
from datastore.simulation.recording import record_of
from engine.errors import BadInputError
from engine.game.live import Game
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.screens.chances import chances_parts
from tui.screens.dialog import Prompt, Report, Scroller
from tui.tabs.game.view import GameView
from tui.tabs.tab import Tab
from tui.widgets.box_score import BoxScore
from tui.widgets.drawing import Drawing, as_text
from tui.widgets.pane import Pane
from tui.widgets.table import Table

SAMPLES = 3
PLAY_COLUMNS = dict.fromkeys(("Inning", "Score", "Play"), Style.TEXT)
BESIDE_PLAY = 17  # columns: the inning, the score and the scroll bar


class Samples(GameView):
    BINDINGS = [  # noqa: RUF012
        Key.LEFT.to("turn(-1)", "Show the previous game", "game"),
        Key.RIGHT.to("turn(1)", "Show the next game", "game"),
        Key.CHOOSE.to("chances", "Show the chances behind this play", "chances"),
        Key.VARY.to("vary", "Show the box score or the plays", "box score"),
    ]
    TABLE_NAMES = ("plays",)
    DEFAULT_CSS = """
    Samples {
        & #three { height: 1; padding: 0 1; }
        & #box { width: 62; }
        & #box Table { height: auto; margin-bottom: 1; }
        & #whole { height: 2; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self.number = 1
        self._three = Drawing(id="three", classes="result")
        self._plays, self._whole = Table(classes="result"), Drawing(id="whole", classes="result")
        self._innings, self._players = Table(cursor=False, classes="result"), BoxScore("result")
        self._box = Scroller(self._innings, self._players)
        self._plays_pane = Pane("", self._plays, self._whole, id="plays")
        self._lines: Sequence[Commentary] = ()

    def compose(self) -> ComposeResult:
        yield self._three
        yield Horizontal(self._plays_pane, Pane("Box score", self._box, id="box"))

    def draw(self, results: GameResults, side: int) -> None:
        self.number = min(self.number, results.games)
        narrator, plays = _account(results, self.number)
        self._lines = narrator.lines
        self._plays.show_rows(
            plays.columns,
            [
                (half, score, as_text(line.text, Ink.FIGURE * bool(line.runs)))
                for (half, score, _), line in zip(plays.rows, self._lines, strict=True)
            ],
        )
        self._plays_pane.retitle(plays.title, f"{Key.GAME_NUMBER.shown} for any game")
        self._innings.show(innings(narrator.book))
        self._players.show(narrator.book)
        numbers = sorted({*range(1, min(SAMPLES, results.games) + 1), self.number})
        self._three.write(Text("   ").join(self._final(results, number) for number in numbers))
        self.on_table_moved()

    def tables(self, results: GameResults) -> list[ResultTable]:
        narrator, plays = _account(results, min(self.number, results.games))
        return [plays, *box_score(narrator.book)]

    def on_table_moved(self) -> None:
        if self.results:
            self._whole.show(partial(self._in_full, as_text(self._line.text, Ink.MUTED)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "vary" or self.query_ancestor(Tab).has_class("-narrow")

    def action_turn(self, by: int) -> None:
        if self.results:
            self.number = (self.number - 1 + by) % self.results.games + 1
            self._plays.move_to(0)
            self.redraw()

    def action_vary(self) -> None:
        self.toggle_class("-box")
        self.screen.set_focus(self._box if self.has_class("-box") else self._plays)

    async def action_chances(self) -> None:
        if self.results and (line := self._line).play:
            prepared = self.results.prepared
            before = [*plays_of(numbered_game(prepared, self.number - 1))][line.plays - 1].before
            parts = await asyncio.to_thread(chances_parts, prepared, before, line.play.event)
            self.app.push_screen(Report(line.half, as_text(line.text, Ink.STRONG), *parts))

    def _in_full(self, words: Text, width: int, _: int) -> list[Text]:
        """A play that is too long for its row."""
        is_cut = words.cell_len > width - BESIDE_PLAY
        return list(words.wrap(self.app.console, width)) if is_cut else []

    @property
    def _line(self) -> Commentary:
        return self._lines[self._plays.cursor]

    def _final(self, results: GameResults, number: int) -> Text:
        final = numbered_game(results.prepared, number - 1).finished()
        score = (final if isinstance(final, Game) else final.game).score
        teams = (
            f"{squad.team} {runs}"
            for squad, runs in zip(results.prepared.squads, score, strict=True)
        )
        is_shown = number == self.number
        label = "▸" * is_shown + f"#{number:,} " + ", ".join(teams)
        return as_text(label, Ink.FIGURE if is_shown else Ink.MUTED)


def number_prompt(games: int) -> Prompt[int]:
    def read(text: str) -> int:
        if not 1 <= (number := whole_number(text.lstrip("#"), "the game")) <= games:
            raise BadInputError(f"give a number from 1 to {games:,}")
        return number

    return Prompt("Show game number", read, note=f"From 1 to {games:,}")


def _account(results: GameResults, number: int) -> tuple[Narrator, ResultTable]:
    """A game as told, and its play-by-play as a table."""
    prepared = results.prepared
    narrator = Narrator(record_of(prepared, numbered_game(prepared, number - 1)))
    lines = narrator.lines
    rows = [(line.half, "{}–{}".format(*line.score), line.text) for line in lines]
    plays = ResultTable("plays", f"Game {number:,} of {results.games:,}", PLAY_COLUMNS, rows)
    return narrator, plays
