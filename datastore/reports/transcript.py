"""A whole game as plain sentences, for pipes and screen readers."""

from collections.abc import Iterator

from datastore.files.wording import counted
from datastore.record.entries import Pitch
from datastore.record.sides import half_named
from datastore.reports.broadcast import BIGGEST_TITLE, Broadcast
from datastore.reports.narration.narrator import Commentary, Narrator
from datastore.reports.narration.places import call_of, location_of, pitch_named
from datastore.reports.narration.scene import NUMBERS, sentence
from engine.baseball import AWAY, HOME
from engine.game.stats import Bat


def transcript(broadcast: Broadcast, with_pitches: bool) -> Iterator[str]:
    """Plays the game, giving each line as it happens."""
    game, names, record = broadcast.game, broadcast.names, broadcast.record
    yield f"{names.teams[AWAY]} at {names.teams[HOME]}, {record.season}, seed {game.seed}."
    starters = (names.full(side, team.pitcher) for side, team in enumerate(record.teams))
    yield sentence(" against ".join(starters))
    half, told = (broadcast.book.state.inning, broadcast.book.state.side), 0
    yield from heading(broadcast, *half)
    while True:
        for line in broadcast.lines[told:]:
            if half != (half := (line.inning, line.side)):
                yield from heading(broadcast, *half)
            yield line.text + outs_note(line)
        if game.is_over:
            break
        told, written, state = len(broadcast.lines), len(record.entries), broadcast.book.state
        if half != (half := (state.inning, state.side)):
            yield from heading(broadcast, *half)
        game.step()
        if with_pitches:
            yield from (pitch_told(e) for e in record.entries[written:] if isinstance(e, Pitch))
    yield from summary(broadcast)


def heading(narrator: Narrator, inning: int, side: int) -> Iterator[str]:
    yield ""
    yield f"{half_named(inning, side)}. {narrator.score()}."


def pitch_told(pitch: Pitch) -> str:
    facts = (
        f"On {pitch.balls}-{pitch.strikes}",
        pitch.name and pitch_named(pitch),
        location_of(pitch),
    )
    return f"  {', '.join(filter(None, facts))}. {call_of(pitch)}."


def outs_note(line: Commentary) -> str:
    is_news = line.play and line.play.outs_made and not line.play.ends_half
    return f" {NUMBERS[line.outs].capitalize()} out." if is_news else ""


def summary(broadcast: Broadcast) -> Iterator[str]:
    teams = broadcast.names.teams
    yield ""
    for name, sheet in zip(teams, broadcast.book.sheets, strict=True):
        totals = {"run": sheet.runs, "hit": sheet.total(Bat.HITS), "error": sheet.errors}
        counts = [counted(count, word) for word, count in totals.items()]
        yield f"{name}: {', '.join(counts)}."
    for decision, man in broadcast.record.decisions.items():
        yield sentence(f"{decision.capitalize()}: {broadcast.names.full(*man)}")
    yield ""
    yield f"{BIGGEST_TITLE}:"
    broadcast.game.compute_odds()
    for line in broadcast.biggest_plays():
        side, gain = broadcast.gainer(line)
        yield f"{line.half}, {gain:.0%} toward the {teams[side]}: {line.text}"
