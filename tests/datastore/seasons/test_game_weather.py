from dataclasses import replace

import pandas as pd

from datastore.gamelog.log import GameLog, conform
from datastore.gamelog.schema import SCHEMA, WEATHER
from datastore.seasons.game_weather import GAME_WEATHER
from datastore.seasons.games import GAMES


def test_a_log_stored_without_weather_takes_the_bundled_seasons(bundled):
    season = bundled.season(2024)
    games = season.table(GAMES).head(40).assign(game=[str(number) for number in range(40)])
    games = conform(games, SCHEMA["games"])
    games.loc[0, "temperature"] = 33
    empty = {name: conform(pd.DataFrame(), columns) for name, columns in SCHEMA.items()}
    log = GameLog(2024, "mlb", **empty | {"games": games})
    found = GAME_WEATHER.build(log, season)[list(WEATHER)]
    assert found["temperature"][0] == 33
    pd.testing.assert_frame_equal(found[1:], season.table(GAME_WEATHER)[list(WEATHER)][1:40])
    assert GAME_WEATHER.build(replace(log, season=1998), season)["temperature"].count() == 1
