"""The situation that a game begins in, with whatever was estimated: in words, and for JSON."""

from typing import Any

from datastore.files.wording import counted
from datastore.record.sides import HALF_NAMES, SIDE_NAMES, half_named
from datastore.reports.game import team_labels
from datastore.reports.narration.scene import BASES
from datastore.simulation.prepared_game import PreparedGame
from engine.baseball import AWAY, HOME
from engine.situation import Situation


def situation_in_brief(situation: Situation) -> str:
    """As in "Bottom 8, 4-3, 1 out, on 1,3, 2-1"."""
    bases = ",".join(map(str, sorted(situation.bases or ())))
    facts = [
        half_named(situation.inning, situation.side),
        "{}-{}".format(*situation.score),
        f"{situation.outs} out",
        *["loaded" if len(situation.bases or ()) == 3 else f"on {bases}"] * bool(bases),
        *["{}-{}".format(*situation.count)] * any(situation.count),
    ]
    return ", ".join(facts)


def situation_lines(prepared: PreparedGame) -> list[str]:
    """Two sentences or so; none for a game from the first pitch."""
    if (situation := prepared.scenario.situation) is None:
        return []
    game, side, teams = prepared.game(), situation.side, team_labels(prepared)
    hitters, pitchers = prepared.squads[side].hitter_names, prepared.squads[1 - side].pitcher_names
    runners = ", ".join(f"{hitters[man]} on {BASES[base]}" for base, man in game.runners.items())
    score = ", ".join(f"{team} {runs}" for team, runs in zip(teams, game.score, strict=True))
    thrown = prepared.pitch_counts[1 - side]
    batting, fielding = situation.dugouts[side], situation.dugouts[1 - side]
    unsaid = {
        "batter": batting.up,
        "pitcher": fielding.pitcher,
        "pitch count": fielding.pitch_count,
    }
    estimated = ", ".join(name for name, given in unsaid.items() if given is None)
    return [
        f"{half_named(situation.inning, side)}, {score}, {situation.outs} out, "
        f"{runners or 'bases empty'}.",
        f"{pitchers[game.pitcher]} ({counted(thrown, 'pitch', 'pitches')}) is "
        + "{}-{} on ".format(*situation.count)
        + f"{hitters[game.batter]}."
        + f" Estimated: {estimated}." * bool(estimated),
    ]


def situation_document(prepared: PreparedGame) -> dict[str, Any]:
    game, (balls, strikes) = prepared.game(), prepared.count
    return {
        "inning": int(game.state.inning),
        "half": HALF_NAMES[game.state.side],
        "outs": game.outs,
        "bases": list(map(int, game.runners)),
        "balls": balls,
        "strikes": strikes,
        **{
            SIDE_NAMES[side]: {
                "runs": game.score[side],
                "up": int(game.state.teams[side].up) + 1,
                "pitcher": prepared.squads[side].pitcher_names[game.state.teams[side].pitcher],
                "pitch_count": prepared.pitch_counts[side],
            }
            for side in (AWAY, HOME)
        },
    }
