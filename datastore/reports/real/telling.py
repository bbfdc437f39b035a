"""A real game as plain sentences, told once each however often its account is revised."""

from collections.abc import Hashable, Iterator

from datastore.analysis.game.results import favourite_of
from datastore.analysis.real.game import ReplayedGame
from datastore.analysis.real.timeline import Timeline
from datastore.record.entries import Pitch
from datastore.reports.narration.narrator import Commentary
from datastore.reports.narration.scene import BASES, listed, sentence
from datastore.reports.real.broadcast import CALLS_TITLE, NO_CALLS, RealBroadcast
from datastore.reports.transcript import heading, outs_note, pitch_told, summary
from datastore.sources.statsapi.live import Phase
from engine.baseball import AWAY, HOME
from engine.game.stats import Bat


class Teller:
    def __init__(self, with_pitches: bool) -> None:
        self._with_pitches = with_pitches
        self._told: dict[Hashable, object] = {}  # what was said of each thing

    def news(self, timeline: Timeline) -> Iterator[str]:
        """All that this account of the game holds and has not been told."""
        broadcast = RealBroadcast(ReplayedGame(timeline, 0))
        game, names, source = broadcast.game, broadcast.names, timeline.source
        if self._is_new("title"):
            yield f"{names.teams[AWAY]} at {names.teams[HOME]}, {source.origin}."
        starters = [names.full(side, team.pitcher) for side, team in enumerate(game.record.teams)]
        if self._is_new("starters", starters):
            yield sentence(" against ".join(starters))
        while game.can_advance:
            yield from self._next(broadcast)
        is_usual = source.phase == Phase.PLAYED and game.is_over
        if self._is_new("status", source.status) and not is_usual:
            yield sentence(f"Status: {source.status}")

    def summing_up(self, broadcast: RealBroadcast) -> Iterator[str]:
        """The totals, the biggest plays and the calls that mattered."""
        if broadcast.plays:
            yield from summary(broadcast)
            broadcast.game.compute_grades()
            yield ""
            yield f"{CALLS_TITLE}:"
            yield from list(map(broadcast.call_told, broadcast.calls_that_mattered())) or [NO_CALLS]

    def _next(self, broadcast: RealBroadcast) -> Iterator[str]:
        game, state, told = broadcast.game, broadcast.book.state, len(broadcast.lines)
        turns = [sheet.total(Bat.PLATE_APPEARANCES) for sheet in broadcast.book.sheets]
        if self._is_new((state.inning, state.side)):
            yield from heading(broadcast, state.inning, state.side)
        shown = game.shown
        game.advance()
        for entry in game.record.entries[shown:] if self._with_pitches else ():
            if isinstance(entry, Pitch) and self._is_new(
                (state.inning, *turns, entry.number), entry.call
            ):
                yield pitch_told(entry)
        for line in broadcast.lines[told:]:
            if self._is_new((line.inning, line.side)):
                yield from heading(broadcast, line.inning, line.side)
            yield from self._line(broadcast, line)

    def _line(self, broadcast: RealBroadcast, line: Commentary) -> Iterator[str]:
        if (play := line.play) is None:
            place = [each for each in broadcast.lines if each.plays == line.plays].index(line)
            if self._is_new(("note", line.plays, place)):
                yield line.text
            return
        was_told = ("play", line.plays) in self._told
        if self._is_new(("play", line.plays), play.ruling):
            broadcast.game.compute_odds()
            odds = f" {_favourite(broadcast, broadcast.game.odds[line.plays])}." * (
                not play.ends_game
            )
            yield "Correction: " * was_told + line.text + outs_note(line) + odds

    def _is_new(self, thing: Hashable, facts: object = True) -> bool:
        is_new = self._told.get(thing) != facts
        self._told[thing] = facts
        return is_new


def standing(broadcast: RealBroadcast) -> Iterator[str]:
    """Where an unfinished game stands, once its odds and advice have been computed."""
    state, game, name = broadcast.book.state, broadcast.game, broadcast.names.brief
    on = listed([BASES[base] for base in state.runners]) if state.runners else ""
    yield ""
    yield f"{broadcast.standing()}, {state.outs} out, {on and 'on '}{on or 'bases empty'}."
    count = "{}-{}".format(*broadcast.book.count)
    yield sentence(
        f"{name(1 - state.side, state.pitcher)} is {count} on {name(state.side, state.batter)}"
    )
    yield f"Win chance: {_favourite(broadcast, game.chance_after(game.plays) or 0)}."
    if advice := broadcast.dugout_advice():
        yield f"Dugouts: {', '.join(advice)}."


def _favourite(broadcast: RealBroadcast, home_chance: float) -> str:
    side, chance = favourite_of(home_chance)
    return f"{broadcast.names.teams[side]} {min(chance, 0.99):.0%}"
