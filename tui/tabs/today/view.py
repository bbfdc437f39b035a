"""The rows of a day's games."""

from rich.text import Text

from datastore.analysis.game.results import favourite_of, moneyline
from datastore.analysis.real.scoreboard import Day, DayGame
from datastore.files.result_table import Style
from datastore.reports.prices.bets import LIKELY
from datastore.reports.real.day import game_status, game_title
from datastore.sources.statsapi.live import Phase
from tui.core.themes import Ink
from tui.widgets.drawing import as_text
from tui.widgets.table import Row, Table

BAR = 20
SPOILERS = ("Score", "Now")
MINOR = ("Visitors ◂ ▸ hosts", "Scoreless 1st", "Starters")


def show_games(table: Table, day: Day, hides_scores: bool, is_narrow: bool) -> None:
    rows = [_cells(game, hides_scores, is_narrow) for game in day.games]
    left_out = SPOILERS if hides_scores else ("Now",) * all(g.now is None for g in day.games)
    columns = {name: Style.TEXT for name in (rows[0] if rows else ()) if name not in left_out}
    shown: list[Row] = [[row[name] for name in columns] for row in rows]
    table.show_rows(columns, shown, MINOR)


def _cells(game: DayGame, hides_scores: bool, is_narrow: bool) -> dict[str, Text]:
    is_on = game.phase == Phase.UNDER_WAY
    names = [name.split(" ", 1)[-1] if is_narrow else name for name in game.starters]
    chance = game.before if hides_scores or game.now is None else game.now
    return {
        "Game": as_text(game_title(game), Ink.STRONG),
        "Status": as_text("● " * is_on + game_status(game, hides_scores), Ink.ACCENT * is_on),
        "Score": _score(game),
        "Pregame": _favourite(game, game.before) + LIKELY * game.is_likely,
        "Odds": as_text(_fair_odds(game.before)),
        "Total": as_text(f"{game.total:>5}" if game.total else ""),
        MINOR[1]: as_text(f"{game.scoreless_first:>13.0%}" if game.scoreless_first else ""),
        "Now": _favourite(game, game.now, Ink.FIGURE),
        MINOR[0]: _bar(chance),
        "Starters": as_text(" vs ".join(names), Ink.MUTED),
    }


def _score(game: DayGame) -> Text:
    if game.score is None:
        return Text()
    away, home = game.score
    return Text.assemble(
        (f"{away:>2}", Ink.STRONG * (away > home)), "–", (str(home), Ink.STRONG * (home > away))
    )


def _favourite(game: DayGame, home_chance: float | None, ink: str = Ink.PLAIN) -> Text:
    if home_chance is None:
        return Text()
    side, chance = favourite_of(home_chance)
    return as_text(f"{(game.away, game.home)[side]:<3} {min(chance, 0.99):.0%}", ink)


def _fair_odds(home_chance: float | None) -> str:
    """The favourite's moneyline."""
    odds = home_chance and moneyline(max(home_chance, 1 - home_chance))
    return f"{odds:+}" if odds else ""


def _bar(home_chance: float | None) -> Text:
    """It runs from the middle toward the favourite."""
    if home_chance is None:
        return Text()
    half = BAR // 2
    lean = round(BAR * (home_chance - 0.5))
    left, right = "█" * -lean, "█" * lean
    return Text.assemble(
        ("·" * (half - len(left)), Ink.FAINT),
        (left, Ink.COOL),
        ("│", Ink.MUTED),
        (right, Ink.ACCENT),
        ("·" * (half - len(right)), Ink.FAINT),
    )
