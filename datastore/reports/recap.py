"""A whole game for export: as tables, and as JSON."""

from collections.abc import Iterator
from typing import Any

from msgspec import structs

from datastore.files.result_table import Cell, ResultTable, Style
from datastore.record.entries import BattedBall, Pitch
from datastore.record.sides import HALF_NAMES, SIDE_NAMES
from datastore.reports.box_score import box_document, box_score
from datastore.reports.broadcast import Broadcast
from datastore.reports.narration.narrator import Commentary, Narrator
from datastore.reports.narration.places import call_of
from engine.baseball import AWAY, HOME


def recap_tables(broadcast: Broadcast) -> list[ResultTable]:
    return [_plays_table(broadcast), _pitches_table(broadcast), *box_score(broadcast.book)]


def recap_document(broadcast: Broadcast) -> dict[str, Any]:
    """For a game whose odds have all been computed."""
    record, state, lines = broadcast.record, broadcast.book.state, broadcast.lines
    settings, pitches = broadcast.game.prepared.matchups.settings, dict(_with_pitches(broadcast))
    return {
        "season": record.season,
        "model": settings.model,
        "seed": broadcast.game.seed,
        **{
            name: {"team": team.code, "runs": runs}
            for name, team, runs in zip(SIDE_NAMES, record.teams, state.score, strict=True)
        },
        "innings": state.inning,
        "decisions": {each: broadcast.names.full(*man) for each, man in record.decisions.items()},
        "biggest_plays": list(map(lines.index, broadcast.biggest_plays())),
        "plays": [_line_document(broadcast, line, pitches.get(line, ())) for line in lines],
        "box_score": box_document(broadcast.book),
    }


def _with_pitches(narrator: Narrator) -> Iterator[tuple[Commentary, tuple[Pitch, ...]]]:
    """Each play, with the pitches thrown since the one before."""
    began, listed = None, 0
    for line in narrator.plays:
        yield line, line.turn.pitches[listed if line.turn.began is began else 0 :]
        began, listed = line.turn.began, len(line.turn.pitches)


def _plays_table(broadcast: Broadcast) -> ResultTable:
    columns = {"Inning": Style.TEXT, "Play": Style.TEXT}
    columns |= dict.fromkeys(("Outs", "Away", "Home"), Style.WHOLE)
    columns |= {"Home win": Style.PERCENT, "Leverage": Style.HUNDREDTHS}
    rows: list[list[Cell]] = []
    for line in broadcast.lines:
        chance = None if broadcast.swing(line) is None else broadcast.game.odds[line.plays]
        leverage = broadcast.game.leverages[line.plays - 1] if line.play else None
        rows.append([line.half, line.text, line.outs, *line.score, chance, leverage])
    return ResultTable("plays", "Play-by-play", columns, rows)


def _pitches_table(narrator: Narrator) -> ResultTable:
    columns = dict.fromkeys(("Inning", "Pitcher", "Batter"), Style.TEXT)
    columns |= dict.fromkeys(("Pitch", "Balls", "Strikes"), Style.WHOLE)
    columns |= {"Type": Style.TEXT, "Call": Style.TEXT}
    columns |= dict.fromkeys(("mph", "H break", "V break"), Style.TENTHS)
    columns |= dict.fromkeys(("x", "z", "Quality"), Style.HUNDREDTHS)
    rows: list[list[Cell]] = []
    for line, pitches in _with_pitches(narrator):
        names, state = narrator.names, line.turn.began
        pair = names.full(1 - state.side, state.pitcher), names.full(state.side, state.batter)
        rows += [
            [
                *(line.half, *pair, pitch.number, pitch.balls, pitch.strikes),
                *(pitch.name, call_of(pitch), pitch.velocity, pitch.horizontal_break),
                *(pitch.vertical_break, pitch.x, pitch.z, pitch.quality),
            ]
            for pitch in pitches
        ]
    return ResultTable("pitches", "Pitches", columns, rows)


def _line_document(
    broadcast: Broadcast, line: Commentary, pitches: tuple[Pitch, ...]
) -> dict[str, Any]:
    told: dict[str, Any] = {
        "inning": line.inning,
        "half": HALF_NAMES[line.side],
        "text": line.text,
        "event": line.play.event.name.lower() if line.play else None,
        "outs": line.outs,
        "away_runs": line.score[AWAY],
        "home_runs": line.score[HOME],
    }
    if line.play:
        told["home_win"] = broadcast.game.odds[line.plays]
        told["leverage"] = broadcast.game.leverages[line.plays - 1]
        told["pitches"] = list(map(_pitch_document, pitches))
        told["ball"] = line.play.ball and _ball_document(line.play.ball)
    return told


def _pitch_document(pitch: Pitch) -> dict[str, Any]:
    kept = "number", "balls", "strikes", "velocity", "horizontal_break", "vertical_break", "x", "z"
    named = {"type": pitch.code, "call": pitch.call.name.lower()}
    return named | {name: getattr(pitch, name) for name in kept}


def _ball_document(ball: BattedBall) -> dict[str, Any]:
    return structs.asdict(ball) | {"trajectory": ball.trajectory.name.lower()}
