"""A real game for export: what `watch` gives, with the managers' moves and the game's state now."""

from typing import Any

from datastore.analysis.real.grading import Comparison
from datastore.analysis.real.moves import Move
from datastore.analysis.watch.choices import Verdict
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.record.sides import HALF_NAMES, SIDE_NAMES, half_named
from datastore.reports.real.broadcast import RealBroadcast
from datastore.reports.recap import recap_document, recap_tables
from engine.baseball import OUTCOME_NAMES

VERDICTS = {Verdict.BETTER: "better", Verdict.WORSE: "worse", Verdict.TOO_CLOSE: "too close"}
UNGRADED = "not graded"


def real_tables(broadcast: RealBroadcast) -> list[ResultTable]:
    return [*recap_tables(broadcast), moves_table(broadcast)]


def moves_table(broadcast: RealBroadcast) -> ResultTable:
    """Gains are in the chance of winning: over the best alternative, and over standing pat."""
    columns = dict.fromkeys(("Inning", "Team", "Move"), Style.TEXT)
    columns |= {"Win %": Style.PERCENT, "Over no move %": Style.PERCENT}
    columns |= {"Best alternative": Style.TEXT, "Gain %": Style.PERCENT, "±": Style.PERCENT}
    rows: list[list[Cell]] = []
    for move in broadcast.game.moves:
        figures: list[Cell] = [None] * 5
        if grade := move.grade:
            other, pat = grade.best_other, grade.standing_pat
            instead = broadcast.worded_instead(move, other.choice)
            figures = [
                grade.chance,
                pat.gain if pat else None,
                instead,
                other.gain,
                other.gain_error,
            ]
        when = half_named(move.state.inning, move.state.side)
        team = broadcast.names.codes[move.side]
        rows.append([when, team, broadcast.worded(move), *figures, _verdict(move)])
    return ResultTable("moves", "Managers' moves", columns | {"Verdict": Style.TEXT}, rows)


def replay_document(broadcast: RealBroadcast) -> dict[str, Any]:
    """For a game whose odds and grades have all been computed."""
    source, moves = broadcast.game.timeline.source, broadcast.game.moves
    return {
        "game": source.game,
        "date": source.day,
        "round": source.round or None,
        "status": source.status,
        **recap_document(broadcast),
        "moves": [_move_document(broadcast, move) for move in moves],
        "calls_that_mattered": list(map(moves.index, broadcast.calls_that_mattered())),
    }


def live_document(broadcast: RealBroadcast) -> dict[str, Any]:
    """The replay's document, and where the game stands."""
    book, game, name = broadcast.book, broadcast.game, broadcast.names.full
    state, (balls, strikes) = book.state, book.count
    chances = dict(zip(OUTCOME_NAMES, game.live.chances().tolist(), strict=True))
    return replay_document(broadcast) | {
        "inning": state.inning,
        "half": HALF_NAMES[state.side],
        "outs": state.outs,
        "bases": [] if state.outs >= 3 else sorted(map(int, state.runners)),
        "balls": balls,
        "strikes": strikes,
        "batter": None if book.is_over else name(state.side, state.batter),
        "pitcher": None if book.is_over else name(1 - state.side, state.pitcher),
        "batter_chances": None if book.is_over else chances,
        "home_win": game.chance_after(game.plays),
        "dugout": broadcast.dugout_advice(),
    }


def _move_document(broadcast: RealBroadcast, move: Move) -> dict[str, Any]:
    def against(other: Comparison | None) -> dict[str, Any] | None:
        if other is None:
            return None
        figures = {"win": other.chance, "gain": other.gain, "gain_se": other.gain_error}
        return {"move": broadcast.worded_instead(move, other.choice), **figures}

    grade = move.grade
    return {
        "inning": move.state.inning,
        "half": HALF_NAMES[move.state.side],
        "side": SIDE_NAMES[move.side],
        "kind": move.choice.action.value,
        "move": broadcast.worded(move),
        "win": grade.chance if grade else None,
        "win_se": grade.error if grade else None,
        "gain": grade.best_other.gain if grade else None,
        "gain_se": grade.best_other.gain_error if grade else None,
        "verdict": _verdict(move),
        "best_alternative": against(grade.best_other if grade else None),
        "standing_pat": against(grade.standing_pat if grade else None),
    }


def _verdict(move: Move) -> str:
    if move.grade:
        return VERDICTS[move.grade.best_other.verdict]
    return "" if move.awaits_grade else UNGRADED
