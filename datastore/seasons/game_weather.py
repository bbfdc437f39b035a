"""The weather that each of a season's games was played in."""

import pandas as pd

from datastore.files.folders import BUNDLED
from datastore.gamelog.conditions import weather_of
from datastore.gamelog.log import GameLog
from datastore.gamelog.schema import WEATHER
from datastore.seasons.layout import season_folders
from datastore.seasons.season import Season, read_summary, read_table
from datastore.seasons.table import Table, schema
from engine.weather import USUAL_WEATHER, Weather

_SAME_GAME = ["date", "home", "game_number"]  # whichever source it is from


def weather_in(season: Season, game: str) -> Weather:
    """Return a game's weather, as far as it is known."""
    row = season.derived(_rows).get(game)
    return weather_of(row) if row else USUAL_WEATHER


def _rows(season: Season) -> dict[str, dict[str, object]]:
    return season.table(GAME_WEATHER).set_index("game")[list(WEATHER)].to_dict("index")  # type: ignore[return-value]


def _game_weather(log: GameLog, season: Season) -> pd.DataFrame:
    """List each game's weather. Games stored before it was kept take the bundled season's."""
    games = log.games[["game", "park", *_SAME_GAME, *WEATHER]].reset_index(drop=True)
    lacking = games[games["temperature"].isna() & ~games["roof_closed"]]
    folder = season_folders(BUNDLED).get(log.season)
    if len(lacking) and folder and read_summary(folder).is_current(GAME_WEATHER):
        bundled = read_table(folder, GAME_WEATHER).drop_duplicates(_SAME_GAME)
        found = lacking[_SAME_GAME].reset_index().merge(bundled, on=_SAME_GAME).set_index("index")
        for column in WEATHER:
            games.loc[found.index, column] = found[column]
    return games


GAME_WEATHER = Table(
    "game_weather",
    _game_weather,
    schema(
        text="game park home wind_direction",
        whole="game_number",
        real="temperature wind_speed",
        flag="roof_closed",
        day="date",
    ),
    borrows=True,  # so that a season whose log is damaged still plays, in its parks' usual weather
)
