"""A whole game as plain sentences, for pipes and screen readers: no tables, rules or symbols."""

from collections.abc import Iterator

from datastore.analysis.watch.broadcast import Broadcast
from datastore.analysis.watch.narration import Commentary, half_named
from datastore.analysis.watch.places import call_of, location_of, pitch_named
from datastore.analysis.watch.scene import NUMBERS, sentence
from datastore.reports.recap import BIGGEST_TITLE, biggest_plays, decisions, gainer
from engine.baseball import AWAY, HOME
from engine.game.setup import STARTER
from engine.game.stats import Bat


def transcript(broadcast: Broadcast, with_pitches: bool) -> Iterator[str]:
    """Plays the game, giving each line as it happens."""
    teams, squads = broadcast.names.teams, broadcast.prepared.squads
    season = broadcast.prepared.matchups.season.year
    yield f"{teams[AWAY]} at {teams[HOME]}, {season}, seed {broadcast.seed}."
    yield sentence(" against ".join(squad.pitcher_names[STARTER] for squad in squads))
    yield from _heading(broadcast, 1, AWAY)
    half, told = (1, AWAY), 0
    while True:
        for line in (entry.line for entry in broadcast.entries[told:]):
            if half != (half := (line.inning, line.side)):
                yield from _heading(broadcast, *half)
            yield line.text + _outs(line)
        if broadcast.live.over:
            break
        told, state = len(broadcast.entries), broadcast.game.state
        if half != (half := (int(state.inning), int(state.side))):
            yield from _heading(broadcast, *half)
        if (pitch := broadcast.step().pitch) and with_pitches:
            count = f"{pitch.balls}-{pitch.strikes}"
            yield f"  On {count}, {pitch_named(pitch)}, {location_of(pitch)}. {call_of(pitch)}."
    yield from _summary(broadcast)


def _heading(broadcast: Broadcast, inning: int, side: int) -> Iterator[str]:
    yield ""
    yield f"{half_named(inning, side)}. {broadcast.narrator.score(broadcast.game)}."


def _outs(line: Commentary) -> str:
    is_news = line.play and line.play.before.outs < line.outs < 3 and not line.play.after.over
    return f" {NUMBERS[line.outs].capitalize()} out." if is_news else ""


def _summary(broadcast: Broadcast) -> Iterator[str]:
    game, squads, teams = broadcast.game, broadcast.prepared.squads, broadcast.names.teams
    yield ""
    for name, team in zip(teams, game.state.teams, strict=True):
        totals = {"run": team.runs, "hit": team.batting[:, Bat.HITS].sum(), "error": team.errors}
        counts = [f"{count} {word}{'s' * int(count != 1)}" for word, count in totals.items()]
        yield f"{name}: {', '.join(counts)}."
    for decision, (side, pitcher) in decisions(game).items():
        yield sentence(f"{decision}: {squads[side].pitcher_names[pitcher]}")
    yield ""
    yield f"{BIGGEST_TITLE}:"
    broadcast.weigh()
    for entry in biggest_plays(broadcast):
        side, gain = gainer(broadcast, entry)
        yield f"{entry.line.half}, {gain:.0%} toward the {teams[side]}: {entry.line.text}"
