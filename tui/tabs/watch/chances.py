"""The report on a play: what was at stake, what might have happened, and the pitches."""

from rich.text import Text

from datastore.analysis.watch.leverage import leverage_word
from datastore.reports.broadcast import Broadcast
from datastore.reports.narration.narrator import Commentary
from engine.baseball import HOME
from tui.core.themes import Ink
from tui.screens.chances import chances_parts
from tui.screens.dialog import Part
from tui.tabs.watch.odds import win_chance
from tui.tabs.watch.zone import pitch_list
from tui.widgets.drawing import as_text


def play_parts(broadcast: Broadcast, line: Commentary) -> list[Part]:
    assert line.play
    game = broadcast.game
    return [
        as_text(line.text, Ink.STRONG),
        _stakes(broadcast, line),
        *chances_parts(game.prepared, game.before_plays[line.plays - 1], line.play.event),
        lambda width, _: [Text(), *pitch_list(line.turn.pitches, width)],
    ]


def _stakes(broadcast: Broadcast, line: Commentary) -> str:
    leverage, side = broadcast.game.leverages[line.plays - 1], line.side
    stakes = f"Leverage {leverage:.1f} ({leverage_word(leverage)})."
    if broadcast.swing(line) is None:
        return stakes
    odds = broadcast.game.odds[line.plays - 1], broadcast.game.odds[line.plays]
    before, after = (chance if side == HOME else 1 - chance for chance in odds)
    is_over = bool(line.play and line.play.ends_game)
    moved = f"{win_chance(before)} → {win_chance(after, is_over)}"
    return f"{broadcast.names.teams[side]} to win: {moved}. {stakes}"
