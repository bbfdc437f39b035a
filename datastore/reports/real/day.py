"""A day's games as a table and as JSON."""

from typing import Any

from datastore.analysis.real.scoreboard import Day, DayGame
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.files.wording import long_day
from datastore.record.sides import HALF_NAMES, half_named
from datastore.sources.statsapi.live import Phase
from engine.baseball import AWAY, HOME

IN_PROGRESS = "In Progress"


def game_title(game: DayGame) -> str:
    return f"{game.away} at {game.home}" + f" ({game.game_number})" * (game.game_number > 1)


def game_status(game: DayGame, hides_scores: bool) -> str:
    """Hiding scores also hides the inning, which would give extra innings away."""
    if hides_scores or not game.inning:
        return game.status.partition("/")[0] if hides_scores else game.status
    inning, side, outs = game.inning
    detail = f"{outs} out" if game.status == IN_PROGRESS else game.status.lower()
    return f"{half_named(inning, side)}, {detail}"


def day_table(day: Day, hides_scores: bool) -> ResultTable:
    columns = dict.fromkeys(("Game", "Status", "Starters"), Style.TEXT)
    columns |= {"Away": Style.WHOLE, "Home": Style.WHOLE}
    columns |= {"Home win before %": Style.PERCENT, "Home win now %": Style.PERCENT}
    columns |= {"Total": Style.TENTHS, "Scoreless first %": Style.PERCENT}
    rows: list[list[Cell]] = []
    for game in day.games:
        score = game.score if game.score and not hides_scores else (None, None)
        about = game_title(game), game_status(game, hides_scores), " vs ".join(game.starters)
        chances = game.before, None if hides_scores else game.now
        rows.append([*about, *score, *chances, game.total, game.scoreless_first])
    return ResultTable(f"games-{day.date}", long_day(day.date), columns, rows)


def day_document(day: Day) -> dict[str, Any]:
    return {"date": day.date, "fetched": day.fetched, "games": list(map(_game_document, day.games))}


def _game_document(game: DayGame) -> dict[str, Any]:
    runs, inning = game.score or (None, None), game.inning
    return {
        "game_pk": game.game_pk,
        "status": game.status,
        "inning": inning[0] if inning else None,
        "half": HALF_NAMES[inning[1]] if inning else None,
        "outs": inning[2] if inning else None,
        "away": {"team": game.away, "starter": game.starters[AWAY], "runs": runs[AWAY]},
        "home": {"team": game.home, "starter": game.starters[HOME], "runs": runs[HOME]},
        "home_win_before": game.before,
        "home_win": game.before if game.phase == Phase.TO_COME else game.now,
    }
