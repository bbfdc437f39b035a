"""Many games' results as JSON."""

from typing import Any

from datastore.analysis.game.results import GameResults, moneyline
from datastore.analysis.prices.bets import Bet, Runs, main_bets, side_bets
from datastore.reports.prices.bets import early_innings_document, price_documents, total_document
from engine.baseball import AWAY, HOME, INNINGS
from engine.game.stats import Bat, Pit
from engine.game.tally import TEAM_ROW
from engine.weather import Weather


def game_document(results: GameResults) -> dict[str, Any]:
    settings = results.prepared.matchups.settings
    return {
        "season": settings.season,
        "model": settings.model,
        "park": settings.park,
        "weather": _weather(results.prepared.weather),
        "games": results.games,
        "home_win": results.win(HOME),
        "home_win_se": results.win_error,
        "ties": results.ties,
        "extra_innings": results.per_game("extra_innings"),
        "total": total_document(results, Bet(Runs(), results.total.line)),
        **early_innings_document(results),
        "prices": price_documents(results, main_bets(results) + side_bets(results)),
        "away": _side(results, AWAY),
        "home": _side(results, HOME),
    }


def _weather(weather: Weather) -> dict[str, Any]:
    """Each part is None where it is the park's usual."""
    return {
        "temperature": weather.temperature,
        "wind_speed": weather.wind and weather.wind.speed,
        "wind_direction": weather.wind and weather.wind.direction,
        "roof": weather.roof,
    }


def _side(results: GameResults, side: int) -> dict[str, Any]:
    def line(stats: type[Bat | Pit], player: int) -> dict[str, float]:
        means = (results.batting if stats is Bat else results.pitching)(side, player)
        return {stat.name.lower(): means[stat] for stat in stats}

    squad, innings = results.prepared.squads[side], results.per_game("line_score")[side]
    return {
        "team": squad.team,
        "runs": results.runs(side),
        "moneyline": moneyline(results.win(side)),
        "run_line": results.run_line(side),
        "covers": results.covers(side, results.run_line(side)),
        "distribution": results.run_distribution(side),
        "runs_by_inning": innings[:INNINGS],
        "runs_in_extra_innings": innings[INNINGS],
        "batting": line(Bat, TEAM_ROW),
        "hitters": [{"name": name} | line(Bat, at) for at, name in enumerate(squad.hitter_names)],
        "pitchers": [{"name": name} | line(Pit, at) for at, name in enumerate(squad.pitcher_names)],
    }
