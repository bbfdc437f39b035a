import sys
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from datastore.analysis.watch.broadcast import Broadcast, Entry
from datastore.analysis.watch.saving import GameFile
from datastore.reports.box_score import box_score
from datastore.reports.recap import biggest_plays, decisions, game_tables
from datastore.reports.transcript import transcript
from datastore.simulation.prepared_game import prepare
from engine.baseball import AWAY, HOME
from engine.pitches.live import BattedBall, Pitch
from tui.app.launch import run_app
from tui.cli.library import user_library
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output, notice
from tui.cli.side_options import DEFAULT_TEAMS, Team, TeamOptions
from tui.core import wording


def command(
    away: Team = None,
    home: Team = None,
    *,
    plain: bool = False,
    pitches: bool = False,
    teams: TeamOptions = DEFAULT_TEAMS,
    options: Options = DEFAULT_OPTIONS,
    output: Output = TABLES,
) -> None:
    """Watch one game pitch by pitch, and manage it. With no teams, go back to the last one.

    Args:
        plain: Print the play-by-play in place of opening the app, as a pipe also does.
        pitches: Print it with a line for every pitch.
    """
    is_data = output.json or output.csv is not None
    is_app = sys.stdout.isatty() and not (plain or pitches or is_data)
    library = user_library()
    if is_app and (away, home, teams, options) == (None, None, DEFAULT_TEAMS, DEFAULT_OPTIONS):
        run_app(GameFile().scenario(library), "watch")
        return
    scenario = teams.scenario(library, away, home, options)
    if is_app:
        run_app(scenario, "watch")
        return
    broadcast = Broadcast(prepare(library, scenario))
    notice(*broadcast.prepared.notices())
    if is_data:
        broadcast.finish()
        broadcast.weigh()
        output.show(_document(broadcast), game_tables(broadcast))
    else:
        for line in transcript(broadcast, pitches):
            print(wording.plain(line), flush=True)


def _document(broadcast: Broadcast) -> dict[str, Any]:
    prepared, game = broadcast.prepared, broadcast.game
    settings, entries = prepared.matchups.settings, broadcast.entries
    return {
        "season": settings.season,
        "model": settings.model,
        "seed": settings.seed,
        "away": {"team": prepared.squads[AWAY].team, "runs": game.score[AWAY]},
        "home": {"team": prepared.squads[HOME].team, "runs": game.score[HOME]},
        "innings": int(game.state.inning),
        "decisions": {
            decision.lower(): prepared.squads[side].pitcher_names[pitcher]
            for decision, (side, pitcher) in decisions(game).items()
        },
        "biggest_plays": list(map(entries.index, biggest_plays(broadcast))),
        "plays": list(_plays(broadcast)),
        "box_score": {
            table.name: [dict(zip(table.columns, row, strict=True)) for row in table.rows]
            for table in box_score(prepared, game)
        },
    }


def _plays(broadcast: Broadcast) -> Iterator[dict[str, Any]]:
    previous: Entry | None = None
    for entry in broadcast.entries:
        line, turn = entry.line, entry.turn
        told: dict[str, Any] = {
            "inning": line.inning,
            "half": "bottom" if line.side == HOME else "top",
            "text": line.text,
            "event": line.play.event.name.lower() if line.play else None,
            "outs": line.outs,
            "away_runs": line.score[AWAY],
            "home_runs": line.score[HOME],
        }
        if line.play:
            is_same_turn = previous and previous.turn.began is turn.began
            listed = len(previous.turn.pitches) if previous and is_same_turn else 0
            previous = entry
            told |= {
                "home_win": broadcast.odds[entry.plays],
                "leverage": broadcast.leverages[entry.plays - 1],
                "pitches": [_pitch(pitch) for pitch in turn.pitches[listed:]],
                "ball": turn.ball and _ball(turn.ball),
            }
        yield told


def _pitch(pitch: Pitch) -> dict[str, Any]:
    kept = "number", "balls", "strikes", "velocity", "horizontal_break", "vertical_break", "x", "z"
    named = {"type": pitch.code, "call": pitch.call.name.lower()}
    return named | {name: getattr(pitch, name) for name in kept}


def _ball(ball: BattedBall) -> dict[str, Any]:
    return asdict(ball) | {"trajectory": ball.trajectory.name.lower()}
