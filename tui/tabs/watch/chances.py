"""The report on the chances behind a play."""

from rich.text import Text

from datastore.analysis.watch.broadcast import Broadcast, Entry
from datastore.analysis.watch.leverage import leverage_word
from datastore.analysis.watch.odds import REPLAYS, chances_behind, is_matchups_own
from engine.baseball import HOME, Event
from tui.tabs.watch.odds import percent
from tui.tabs.watch.zone import pitch_list
from tui.themes import Ink
from tui.widgets.charts import Bar, bar_chart
from tui.widgets.drawing import Picture
from tui.wording import plain

LABELS = {
    Event.GROUND_BALL: "Ground ball, no hit",
    Event.LINE_DRIVE: "Line drive, no hit",
    Event.FLY_BALL: "Fly ball, no hit",
    Event.POPUP: "Popup, no hit",
    Event.OTHER_ADVANCE: "Other running play",
}
RARE = 0.005  # among replays, anything less likely is left out unless it happened


def chances_parts(broadcast: Broadcast, entry: Entry) -> list[str | Text | Picture]:
    """For a `Report`. A play that has to be replayed takes half a second."""
    play, names, side = entry.line.play, broadcast.names, entry.line.side
    assert play
    game, is_exact = play.before, is_matchups_own(play)
    bars = [
        Bar(_label(event), chance, f"{chance:.1%}", marked=event == play.event)
        for event, chance in zip(Event, chances_behind(play, broadcast.seed), strict=False)
        if is_exact or chance >= RARE or event == play.event
    ]
    pair = (
        f"{names.hitter(game, side, game.batter)} against {names.pitcher(1 - side, game.pitcher)}"
    )
    source = "before the count" if is_exact else f"the next play in {REPLAYS:,} replays"
    return [
        Text(plain(entry.line.text), Ink.STRONG),
        _stakes(broadcast, entry),
        Text(plain(f"{pair}, {source}:"), Ink.MUTED),
        bar_chart(bars),
        lambda width, _: [Text(), *pitch_list(entry.turn.pitches, width)],
    ]


def _label(event: Event) -> str:
    return LABELS.get(event, event.name.replace("_", " ").capitalize())


def _stakes(broadcast: Broadcast, entry: Entry) -> str:
    leverage, side = broadcast.leverages[entry.plays - 1], entry.line.side
    stakes = f"Leverage {leverage:.1f} ({leverage_word(leverage)})."
    if broadcast.swing(entry) is None:
        return stakes
    odds = broadcast.odds[entry.plays - 1], broadcast.odds[entry.plays]
    before, after = (chance if side == HOME else 1 - chance for chance in odds)
    moved = f"{percent(before)} → {percent(after, entry.after.over)}"
    return f"{broadcast.names.teams[side]} to win: {moved}. {stakes}"
