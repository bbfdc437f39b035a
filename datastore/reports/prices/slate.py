"""A priced day as tables and JSON, and a book's lines beside our prices."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from datastore.analysis.game.results import GameResults, favourite_of, moneyline
from datastore.analysis.prices.bets import (
    A_RUN_IN_THE_FIRST,
    Bet,
    Margin,
    Part,
    Price,
    main_bets,
    side_bets,
    usual_props,
)
from datastore.analysis.prices.slate import QuotedBet, Slate, SlateGame
from datastore.clubs.weather_text import weather_words
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.files.wording import long_day
from datastore.record.sides import SIDE_NAMES
from datastore.reports.prices.bets import LIKELY, PRICE_COLUMNS, bet_names, price_rows
from datastore.scenarios.codes import encode
from engine.baseball import AWAY, HOME

LIKELY_NOTE = f"{LIKELY} a likely lineup or starter, since MLB has not posted one"
SHARPER = (
    "The market has been the sharper: in backtests its chances beat ours. "
    "Where the two differ, the book more likely knows something that we don't."
)


@dataclass(frozen=True)
class SlateReport:
    slate: Slate
    results: Sequence[GameResults]  # of each of its games

    def heading(self) -> list[str]:
        day, games = self.slate.day, self.slate.games
        lines = [long_day(day)]
        if games:
            settings = games[0].scenario.settings
            lines[0] += f": {settings.model} model, {settings.games:,} simulations of each game"
        is_known = all(all(game.lineups_posted + game.starters_named) for game in games)
        return lines + [LIKELY_NOTE] * (not is_known)

    def game_document(self, index: int, document: dict[str, Any]) -> dict[str, Any]:
        """Add what a slate knows of a game to that game's own JSON."""
        game = self.slate.games[index]
        listed, known = game.listed, zip(game.lineups_posted, game.starters_named, strict=True)
        sides = {
            side: document[side] | {"lineup_posted": lineup, "starter_named": starter}
            for side, (lineup, starter) in zip(SIDE_NAMES, known, strict=True)
        }
        about = {"id": listed.id, "game_pk": listed.game_pk, "game_number": listed.game_number}
        return about | document | sides | {"scenario": encode(game.scenario)}

    def winners(self) -> ResultTable:
        columns = dict.fromkeys(("Game", "Starters", "Favourite"), Style.TEXT)
        columns |= {"Win %": Style.PERCENT, "Odds": Style.ODDS}
        columns |= {"By 2+ %": Style.PERCENT, "-1.5": Style.ODDS}
        rows: list[list[Cell]] = []
        for game, results in zip(self.slate.games, self.results, strict=True):
            side, _ = favourite_of(results.win(HOME))
            prices = [bet.price(results) for bet in main_bets(results)[:2]]
            cells = _cells(*(price if side == HOME else price.other_side for price in prices))
            team = (game.listed.away, game.listed.home)[side]
            rows.append([_title(game), _starters(game, results), team, *cells])
        return ResultTable("slate", "Winners, with fair odds", columns, rows)

    def runs(self) -> ResultTable:
        columns = {"Game": Style.TEXT} | dict.fromkeys(("Away", "Home", "Total"), Style.TENTHS)
        columns |= {"Over %": Style.PERCENT, "Over": Style.ODDS}
        columns |= {"F5 home %": Style.PERCENT, "F5": Style.ODDS}
        columns |= {"0-0 1st %": Style.PERCENT, "0-0": Style.ODDS}
        rows: list[list[Cell]] = []
        for game, results in zip(self.slate.games, self.results, strict=True):
            total = main_bets(results)[-1]
            cells = _cells(
                total.price(results),
                Bet(Margin(Part.FIRST_FIVE)).price(results),
                A_RUN_IN_THE_FIRST.price(results).other_side,
            )
            rows.append([_title(game), results.runs(AWAY), results.runs(HOME), total.line, *cells])
        title = "Runs, the hosts' lead after five (a tie is a push), and a scoreless first"
        return ResultTable("slate_runs", title, columns, rows)

    def weather(self) -> ResultTable:
        rows: list[list[Cell]] = [
            [_title(game), weather_words(results.prepared.weather) or "the park's usual"]
            for game, results in zip(self.slate.games, self.results, strict=True)
        ]
        columns = dict.fromkeys(("Game", "Weather"), Style.TEXT)
        return ResultTable("slate_weather", "The weather that they are played in", columns, rows)

    def prices(self, name: str, title: str, bets: Sequence[Sequence[Bet]]) -> ResultTable:
        """A table of the bets that are listed for each game."""
        rows = [
            [_title(game), *row]
            for game, results, its in zip(self.slate.games, self.results, bets, strict=True)
            for row in price_rows(results, its)
        ]
        return ResultTable(name, title, {"Game": Style.TEXT} | PRICE_COLUMNS, rows)

    def details(self) -> list[ResultTable]:
        """Every game's usual bets, and its players' props."""
        bets = [main_bets(each) + side_bets(each) for each in self.results]
        props = list(map(usual_props, self.results))
        return [self.prices("prices", "Prices", bets), self.prices("props", "Props", props)]

    def line_document(self, quoted: QuotedBet) -> dict[str, Any]:
        results, quote = self.results[quoted.game], quoted.quote
        price = quoted.bet.price(results)
        return {
            "bet": bet_names(results, quoted.bet)[0],
            "chance": price.chance_if_settled,
            "book_chance": quote.chance,
            "fair_odds": price.fair_odds,
            "book_odds": moneyline(quote.offered or 0),
            "margin": quote.margin,
        }

    def lines(self, quoted: Sequence[QuotedBet]) -> ResultTable:
        columns = {"Game": Style.TEXT, "Bet": Style.TEXT}
        columns |= {"Ours %": Style.PERCENT, "Book %": Style.PERCENT}
        columns |= {"Fair": Style.ODDS, "Offered": Style.ODDS, "Margin %": Style.PERCENT}
        rows = [
            [_title(self.slate.games[each.game]), *self.line_document(each).values()]
            for each in quoted
        ]
        return ResultTable("lines", "Beside the book, without its margin or pushes", columns, rows)


def _cells(*prices: Price) -> list[Cell]:
    return [cell for price in prices for cell in (price.wins, price.fair_odds)]


def _title(game: SlateGame) -> str:
    away, home = (
        team + LIKELY * (not is_posted)
        for team, is_posted in zip(
            (game.listed.away, game.listed.home), game.lineups_posted, strict=True
        )
    )
    return f"{away} at {home}" + f" ({game.listed.game_number})" * (game.listed.game_number > 1)


def _starters(game: SlateGame, results: GameResults) -> str:
    return ", ".join(
        squad.pitcher_names[0].split(" ", 1)[-1] + LIKELY * (not is_named)
        for squad, is_named in zip(results.prepared.squads, game.starters_named, strict=True)
    )
