"""The win-probability chart, with each play's leverage beneath it."""

from itertools import count, pairwise, takewhile

from rich.text import Text

from datastore.analysis.game.results import favourite_of
from datastore.analysis.watch.leverage import HIGH, leverage_word
from datastore.reports.broadcast import Broadcast
from datastore.reports.narration.narrator import Commentary
from engine.baseball import AWAY, HOME
from tui.core.themes import Ink
from tui.tabs.watch.scoreboard import half_title
from tui.widgets.charts import RISING
from tui.widgets.drawing import Picture, as_text
from tui.widgets.line_chart import line_chart

PLAYS_A_HALF = 4.4
TALLEST_LEVERAGE = 4.0


def win_chance(chance: float, is_over: bool = False) -> str:
    """Nothing is certain until the game is over."""
    return f"{chance if is_over else min(max(chance, 0.01), 0.99):.0%}"


def odds_title(broadcast: Broadcast, plays: int) -> str:
    """The favourite after that many plays."""
    if (chance := broadcast.game.chance_after(plays)) is None:
        return "Win chance …"
    is_over = broadcast.book.is_over and plays == len(broadcast.plays)
    side, chance = favourite_of(chance)
    return f"{broadcast.names.codes[side]} win {win_chance(chance, is_over)}"


def leverage_note(leverage: float, brief: bool = False) -> Text:
    word = "" if brief else f" {leverage_word(leverage)}"
    note = f"leverage {leverage:.1f}{word}" * (leverage > 0)
    return Text(note, Ink.STRONG * (leverage >= HIGH))


def odds_picture(broadcast: Broadcast, marked: int) -> Picture:
    plays, state = list(broadcast.plays), broadcast.book.state
    odds = [
        broadcast.game.odds[each] for each in takewhile(broadcast.game.odds.__contains__, count())
    ]
    leverages = broadcast.game.leverages[: len(plays)]
    halves_left = 2 * (broadcast.record.scheduled_innings - state.inning) + 2 - state.side
    to_come = 0 if broadcast.book.is_over else round(PLAYS_A_HALF * max(1, halves_left))
    points = len(plays) + 1 + to_come
    ticks = {0: str(plays[0].inning if plays else state.inning)} | {
        old.plays: str(new.inning) for old, new in pairwise(plays) if new.inning != old.inning
    }
    labels = {0.0: broadcast.names.codes[AWAY], 0.5: "50", 1.0: broadcast.names.codes[HOME]}
    gutter = max(map(len, labels.values()))

    def draw(width: int, height: int) -> list[Text]:
        if not odds:
            return []
        bar_rows = max(1, height // 6)
        bar_rows += (height - bar_rows) % 2  # so that the line for even odds has a middle row
        *chart, axis = line_chart(
            odds,
            lambda value: labels[value].rjust(gutter),
            ticks=ticks,
            limits=(0, 1),
            rule=0.5,
            marked=marked if marked < len(odds) else None,
            points=points,
        )(width, height - bar_rows)
        return [*chart, *_leverage_bars(leverages, points, gutter, width, bar_rows), axis]

    return draw


def _leverage_bars(
    leverages: list[float], points: int, gutter: int, width: int, rows: int
) -> list[Text]:
    """Each column has the highest of the plays drawn above it."""
    columns = max(2, width - gutter - 1)
    highest = [0.0] * columns
    for play, leverage in enumerate(leverages):
        first, last = (round(each * (columns - 1) / (points - 1)) for each in (play, play + 1))
        for column in range(min(first + 1, last), last + 1):
            highest[column] = max(highest[column], leverage)
    lines = []
    for row in reversed(range(rows)):
        line = Text(("" if row else "LI").rjust(gutter), Ink.MUTED).append("│", Ink.FAINT)
        for leverage in highest:
            eighths = round(8 * (rows * leverage / TALLEST_LEVERAGE - row))
            line.append(RISING[min(max(eighths, 0), 8)], Ink.BAD if leverage >= HIGH else Ink.COOL)
        lines.append(line)
    return lines


def big_play(broadcast: Broadcast, line: Commentary) -> Text:
    side, gain = broadcast.gainer(line)
    return Text.assemble(
        (f"{broadcast.names.codes[side]:>3} {gain:+4.0%} ", Ink.FIGURE),
        (f"{half_title(line.inning, line.side).replace('Bottom', 'Bot')} ", Ink.MUTED),
        as_text(line.text),
    )
