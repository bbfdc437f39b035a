"""The Managers view of a real game: each move against the best alternative."""

from rich.text import Text
from textual.containers import Vertical

from datastore.analysis.real.moves import Move
from datastore.files.result_table import Style
from datastore.record.sides import half_named
from datastore.reports.real.broadcast import CALLS_TITLE, NO_CALLS, RealBroadcast
from datastore.reports.real.recap import moves_table
from tui.core.themes import Ink
from tui.widgets.drawing import Drawing, as_text
from tui.widgets.pane import Pane
from tui.widgets.table import Row, Table

COLUMNS = {
    **dict.fromkeys(("Inning", "Team", "Move"), Style.TEXT),
    "Win %": Style.PERCENT,
    "vs no move": Style.TENTHS,
    "Best alternative": Style.TEXT,
    "vs that": Style.TENTHS,
    "±": Style.PERCENT,
    "": Style.TEXT,
}
MINOR = ("vs no move", "Win %", "Team")
MARKS = {"better": Text("▲ better", Ink.GOOD), "worse": Text("▼ worse", Ink.BAD)}


class Grades(Vertical):
    SCOPED_CSS = False  # the sizes are classes of the tab
    DEFAULT_CSS = """
    Grades {
        & > #calls, & > #calls Drawing { height: auto; }
    }
    .-short Grades > #calls { border-bottom: none; max-height: 4; }
    """

    def __init__(self) -> None:
        self._table, self._calls = Table(cursor=False), Drawing()
        self._pane = Pane("Managers' moves", self._table)
        super().__init__(self._pane, Pane(CALLS_TITLE, self._calls, id="calls"))

    def show(self, broadcast: RealBroadcast) -> None:
        rows: list[Row] = []
        for when, team, move, win, pat, other, gain, error, verdict in moves_table(broadcast).rows:
            mark = MARKS.get(str(verdict)) or as_text(str(verdict) or "…", Ink.MUTED)
            when = str(when).replace("Bottom", "Bot")
            rows.append([when, team, move, win, _points(pat), other, _points(gain), error, mark])
        self._table.show_rows(COLUMNS, rows, MINOR)
        self._pane.retitle("Managers' moves", "in points of win chance, for this game alone")
        calls = [_call(broadcast, move) for move in broadcast.calls_that_mattered()]
        is_done = not any(move.awaits_grade for move in broadcast.game.moves)
        otherwise = (
            "Grading…" if not is_done else NO_CALLS if rows else "No move has been made yet."
        )
        lines = calls or [Text(otherwise, Ink.MUTED)]
        self._calls.show(lambda *_: lines)


def _call(broadcast: RealBroadcast, move: Move) -> Text:
    assert move.grade
    other, when = move.grade.best_other, half_named(move.state.inning, move.state.side)
    return Text.assemble(
        (f"{broadcast.names.codes[move.side]:>3} {_points(other.gain)} ", Ink.FIGURE),
        (f"± {100 * other.gain_error:.1f} {when.replace('Bottom', 'Bot'):<7}", Ink.MUTED),
        as_text(broadcast.worded(move)),
        (" vs ", Ink.MUTED),
        as_text(broadcast.worded_instead(move, other.choice)),
    )


def _points(gain: object) -> str | None:
    return f"{100 * gain:+z.1f}" if isinstance(gain, float) else None
