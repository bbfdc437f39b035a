"""Bets in words, with their chances and fair odds."""

from collections.abc import Iterable, Sequence
from typing import Any

from datastore.analysis.game.results import GameResults
from datastore.analysis.prices.bets import (
    A_RUN_IN_THE_FIRST,
    Bet,
    Margin,
    Part,
    Price,
    Runs,
    is_from_first_pitch,
    mean_of,
)
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.reports.game import team_labels
from engine.baseball import AWAY, HOME
from engine.game.stats import BATTING_LABELS, PITCHING_LABELS, Bat
from engine.game.tally import TEAM_ROW

LIKELY = "*"  # marks a lineup or a starter that is yet to be posted
PART_NAMES = {Part.WHOLE: "", Part.FIRST_FIVE: "First five: ", Part.FIRST_INNING: "First inning: "}
PRICE_COLUMNS = {"Bet": Style.TEXT, "Chance %": Style.PERCENT, "Push %": Style.PERCENT}
PRICE_COLUMNS |= {"Fair odds": Style.ODDS}


def bet_names(results: GameResults, bet: Bet, *, short: bool = False) -> tuple[str, str]:
    """The over's name and the under's; for a margin, the home team's and the visitors'."""
    count, teams, line = bet.count, team_labels(results.prepared), f"{bet.line:g}"
    if isinstance(count, Margin):
        part = PART_NAMES[count.part]
        home, away = (f"{-bet.line:+g}", f"{bet.line:+g}") if bet.line else ("win", "win")
        return f"{part}{teams[HOME]} {home}", f"{part}{teams[AWAY]} {away}"
    if bet == A_RUN_IN_THE_FIRST:
        return "First inning: a run", "First inning: scoreless"
    if isinstance(count, Runs):
        whose = PART_NAMES[count.part] + ("" if count.side is None else f"{teams[count.side]} ")
    else:
        squad, bats = results.prepared.squads[count.side], isinstance(count.stat, Bat)
        if count.player == TEAM_ROW:
            whose = teams[count.side] + (" " if bats else " pitchers ")
        elif short:
            man = (squad.hitters if bats else squad.pitchers)[count.player]
            whose = f"{results.prepared.matchups.directory.name(man, short=True)} "
        else:
            whose = f"{(squad.hitter_names if bats else squad.pitcher_names)[count.player]} "
        line += f" {(BATTING_LABELS if bats else PITCHING_LABELS)[count.stat]}"
    over, under = ("over", "under") if whose else ("Over", "Under")
    return f"{whose}{over} {line}", f"{whose}{under} {line}"


def priced_sides(
    results: GameResults, bets: Iterable[Bet], *, short: bool = False
) -> list[tuple[str, Price]]:
    """Both sides of each bet, with visitors before hosts and over before under."""
    sides = []
    for bet in bets:
        price = bet.price(results)
        both = list(
            zip(bet_names(results, bet, short=short), (price, price.other_side), strict=True)
        )
        sides += both[::-1] if isinstance(bet.count, Margin) else both
    return sides


def price_rows(results: GameResults, bets: Iterable[Bet]) -> list[list[Cell]]:
    return [
        [name, price.wins, price.push or None, price.fair_odds]
        for name, price in priced_sides(results, bets)
    ]


def price_table(name: str, title: str, results: GameResults, bets: Sequence[Bet]) -> ResultTable:
    return ResultTable(name, title, PRICE_COLUMNS, price_rows(results, bets))


def price_documents(results: GameResults, bets: Iterable[Bet]) -> list[dict[str, Any]]:
    return [
        {"bet": name, "chance": price.wins, "push": price.push, "fair_odds": price.fair_odds}
        for name, price in priced_sides(results, bets)
    ]


def total_document(results: GameResults, bet: Bet) -> dict[str, float]:
    price = bet.price(results)
    return {"line": bet.line, "over": price.wins, "under": price.loses, "push": price.push}


def early_innings_document(results: GameResults) -> dict[str, Any]:
    if not is_from_first_pitch(results):
        return {}
    lead = Bet(Margin(Part.FIRST_FIVE)).price(results)
    return {
        "first_inning": {
            "scoreless": A_RUN_IN_THE_FIRST.price(results).loses,
            "runs": mean_of(results, Runs(Part.FIRST_INNING)),
        },
        "first_five": {
            "home_win": lead.wins,
            "away_win": lead.loses,
            "tie": lead.push,
            "runs": mean_of(results, Runs(Part.FIRST_FIVE)),
        },
    }
