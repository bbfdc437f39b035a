"""The report on a play: what was at stake, what might have happened, and the pitches."""

from rich.text import Text

from datastore.analysis.watch.broadcast import Broadcast, Entry
from datastore.analysis.watch.leverage import leverage_word
from engine.baseball import HOME
from tui.core.themes import Ink
from tui.screens.chances import chances_parts
from tui.screens.dialog import Part
from tui.tabs.watch.odds import win_chance
from tui.tabs.watch.zone import pitch_list
from tui.widgets.drawing import as_text


def play_parts(broadcast: Broadcast, entry: Entry) -> list[Part]:
    assert entry.line.play
    return [
        as_text(entry.line.text, Ink.STRONG),
        _stakes(broadcast, entry),
        *chances_parts(broadcast.prepared, entry.line.play),
        lambda width, _: [Text(), *pitch_list(entry.turn.pitches, width)],
    ]


def _stakes(broadcast: Broadcast, entry: Entry) -> str:
    leverage, side = broadcast.leverages[entry.plays - 1], entry.line.side
    stakes = f"Leverage {leverage:.1f} ({leverage_word(leverage)})."
    if broadcast.swing(entry) is None:
        return stakes
    odds = broadcast.odds[entry.plays - 1], broadcast.odds[entry.plays]
    before, after = (chance if side == HOME else 1 - chance for chance in odds)
    moved = f"{win_chance(before)} → {win_chance(after, entry.after.over)}"
    return f"{broadcast.names.teams[side]} to win: {moved}. {stakes}"
