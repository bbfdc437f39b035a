"""What the user should know of a real game just now, in one line above it."""

from rich.text import Text

from datastore.pipeline.sync.polling import Poller
from datastore.reports.real.broadcast import RealBroadcast
from datastore.reports.real.day import IN_PROGRESS
from datastore.sources.statsapi.live import Phase
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.widgets.drawing import as_text


def real_banner(broadcast: RealBroadcast, poller: Poller | None) -> Text:
    game, source = broadcast.game, broadcast.game.timeline.source
    if poller and poller.trouble:
        trouble = poller.trouble.partition(";")[0]
        retry = "" if poller.is_refused else " Retrying."
        return as_text(f"Stale: last heard {_age(poller.age)} ago; {trouble}.{retry}", Ink.WARNING)
    if game.can_advance:
        return Text()
    if source.is_behind:
        return Text("MLB's account of this half-inning doesn't add up yet.", Ink.WARNING)
    if source.phase == Phase.TO_COME:
        start = f", first pitch at {source.start.astimezone():%H:%M}" if source.start else ""
        lineups = " These are the likely lineups." * (source.record is None)
        return as_text(f"{source.status}{start}.{lineups}", Ink.ACCENT)
    if game.is_over:
        return Text.assemble(
            *((Key.PLAY.shown, Ink.KEY), " replays it from the first pitch; "),
            *((Key.UP.shown, Ink.KEY), " picks a play, and "),
            *((Key.MANAGE.shown, Ink.KEY), " takes over there."),
            style=Ink.MUTED,
        )
    if source.status != IN_PROGRESS:
        return as_text(f"{source.status}.", Ink.WARNING)
    advice = ", ".join(broadcast.dugout_advice()) or "…"
    return Text.assemble(("Dugouts: ", Ink.MUTED), as_text(advice))


def _age(seconds: float) -> str:
    return f"{seconds:.0f} s" if seconds < 120 else f"{seconds // 60:.0f} min"
