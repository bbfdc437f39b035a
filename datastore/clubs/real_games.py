"""A stored season's real games, as Scenarios."""

from dataclasses import dataclass, fields, replace
from datetime import date

import pandas as pd

from datastore.clubs.league import Clubs
from datastore.clubs.lineups import starting_nine
from datastore.seasons.game_weather import weather_in
from datastore.seasons.games import GAMES
from datastore.seasons.library import Library
from datastore.seasons.season import Season
from engine import pools
from engine.baseball import INNINGS
from engine.errors import BadInputError
from engine.scenario import Pitcher, Pitching, Plan, Scenario, Settings


@dataclass(frozen=True)
class RealGame:
    game: str
    game_pk: int  # -1 where it is not known
    date: date
    game_number: int
    away: str
    home: str
    park: str
    scheduled_innings: int
    innings: int
    away_runs: int
    home_runs: int
    away_starter: str
    home_starter: str


def real_games(season: Season) -> dict[str, RealGame]:
    """The season's games by id, in order of date."""
    return season.derived(_real_games)


def find_real_game(season: Season, text: str) -> RealGame:
    """The game with that id in its source, or with that gamePk."""
    wanted = text.strip().upper()
    for game in real_games(season).values():
        if wanted == game.game.upper() or (game.game_pk > 0 and wanted == str(game.game_pk)):
            return game
    raise BadInputError(f"no game {text!r} in {season.year}; give its gamePk or its Retrosheet id")


def scheduled_innings(season: Season, game: str | None) -> int:
    real = real_games(season).get(game) if game else None
    return min(max(real.scheduled_innings, 1), INNINGS) if real else INNINGS


def scenario_of(library: Library, settings: Settings, game: RealGame) -> Scenario:
    """A game's park, weather, lineups and starters, with reserves as they stood that day."""
    season, sides = library.season(settings.season), []
    clubs = Clubs(library, settings, game.date)
    starters = ((game.away, game.away_starter), (game.home, game.home_starter))
    for side, (team, starter) in enumerate(starters):
        lineup = starting_nine(season, game.game, side)
        pitching = Pitching(Pitcher(starter or pools.AVERAGE), Plan.HOOK)
        sides.append(clubs[team].side_with(lineup, pitching, f"lineup of {game.date}"))
    away, home = sides
    settings = replace(settings, park=game.park or None)
    weather = weather_in(season, game.game)
    return Scenario(away, home, settings, day=game.date, real_game=game.game, weather=weather)


def games_in(table: pd.DataFrame) -> list[RealGame]:
    """Read the rows of a table such as a season's GAMES."""
    table = table.assign(date=table["date"].dt.date)
    return list(map(RealGame, *(table[field.name].tolist() for field in fields(RealGame))))


def _real_games(season: Season) -> dict[str, RealGame]:
    return {game.game: game for game in games_in(season.table(GAMES))}
