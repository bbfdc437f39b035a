from dataclasses import replace

import numpy as np
import pytest

from datastore.clubs.league import Clubs
from datastore.clubs.pairings import game_of
from datastore.clubs.real_games import real_games, scenario_of
from datastore.clubs.weather_text import weather_texts, weather_words, with_typed
from datastore.effects.weather import shrunk_multiples, weather_factors
from datastore.gamelog.conditions import weather_of
from datastore.models.context.climates import climate_of
from datastore.scenarios import codes
from datastore.scenarios.reading import from_toml
from datastore.scenarios.writing import to_toml
from datastore.seasons.game_weather import weather_in
from datastore.simulation.prepared_game import prepare
from datastore.sources.statsapi.weather import WeatherReport, reported_columns
from engine.baseball import AWAY, Event
from engine.errors import BadInputError
from engine.scenario import Settings
from engine.weather import USUAL_WEATHER, Direction, Roof, Weather, Wind

WRIGLEY, FENWAY, TROPICANA, HOUSTON = "CHI11", "BOS07", "STP01", "HOU03"
GALE = Weather(95, Wind(20, Direction.OUT))


@pytest.fixture(scope="module")
def scenario(bundled):
    return game_of(Clubs(bundled, Settings(2024)), "NYY", "BOS")


def homers(library, park, **typed):
    weather = with_typed(USUAL_WEATHER, **typed)
    return weather_factors(library, 2024, park, weather)[Event.HOME_RUN]


def test_heat_and_wind_blowing_out_add_home_runs(bundled):
    assert homers(bundled, FENWAY, temperature="45") < 1 < homers(bundled, FENWAY, temperature="90")
    winds = [homers(bundled, FENWAY, wind=x) for x in ("10:in", "calm", "10:out-to-left", "10:out")]
    assert winds == sorted(set(winds))
    assert homers(bundled, FENWAY, wind="10:left-to-right") == winds[1]


def test_a_parks_usual_weather_changes_nothing(bundled):
    usual = climate_of(bundled, 2024, FENWAY).temperature
    assert homers(bundled, FENWAY, temperature=f"{usual:.1f}") == pytest.approx(1, abs=1e-3)
    assert homers(bundled, FENWAY) == 1


def test_wind_counts_for_more_at_wrigley(bundled):
    wrigley, fenway = (
        np.log(homers(bundled, park, wind="10:out") / homers(bundled, park, wind="calm"))
        for park in (WRIGLEY, FENWAY)
    )
    assert wrigley > 2 * fenway


def test_shrinkage_keeps_one_real_outlier_and_not_the_noise():
    truth = np.append(np.full(29, 0.8), 6)
    *rest, outlier = shrunk_multiples(np.random.default_rng(1).normal(truth), np.ones(30))
    assert outlier > 4 and np.std(rest) < 0.3


@pytest.mark.parametrize(
    ("park", "roof", "gets_in", "notice"),
    [
        (TROPICANA, Roof.OPEN, False, "always closed"),
        (HOUSTON, None, False, "usually closed"),
        (HOUSTON, Roof.CLOSED, False, "The roof is closed"),
        (HOUSTON, Roof.OPEN, True, ""),
        (FENWAY, Roof.CLOSED, True, "no roof"),
    ],
)
def test_a_roof_keeps_the_weather_out_and_says_so(bundled, scenario, park, roof, gets_in, notice):
    usual = scenario.with_park(park)
    games = [prepare(bundled, x) for x in (usual, replace(usual, weather=replace(GALE, roof=roof)))]
    before, after = (game.chances(AWAY)[..., Event.HOME_RUN].mean() for game in games)
    assert after > 1.2 * before if gets_in else after == pytest.approx(before, rel=0.01)
    added = set(games[1].notices()) - set(games[0].notices())
    assert [notice in each for each in added] == [True] * bool(notice)


def test_switched_off_it_changes_nothing(bundled, scenario):
    off = scenario.with_settings(effects_off=frozenset(["weather"]))
    windy = prepare(bundled, replace(off, weather=GALE))
    assert (windy.chances(AWAY) == prepare(bundled, off).chances(AWAY)).all()
    assert windy.weather == USUAL_WEATHER


def test_real_games_are_played_in_their_own(bundled):
    season = bundled.season(2024)
    games = {game.park: game for game in real_games(season).values()}
    assert scenario_of(bundled, Settings(2024), games[FENWAY]).weather.temperature
    assert weather_in(season, games[TROPICANA].game) == Weather(roof=Roof.CLOSED)
    assert weather_in(season, "no such game") == USUAL_WEATHER


@pytest.mark.parametrize("weather", [GALE, Weather(60.5, Wind(0), Roof.OPEN), USUAL_WEATHER])
def test_it_survives_files_and_codes(bundled, scenario, weather):
    scenario = replace(scenario, weather=weather)
    assert from_toml(bundled, to_toml(bundled, scenario)).weather == weather
    assert codes.decode(codes.encode(scenario)).weather == weather
    assert with_typed(USUAL_WEATHER, **weather_texts(weather)) == weather


def test_it_is_typed_in_any_usual_way():
    typed = with_typed(GALE, "30 °C", "8 mph, In from left")
    assert weather_words(typed) == "86 °F, 8 mph in from left"
    assert with_typed(GALE, temperature="usual") == Weather(wind=GALE.wind)


@pytest.mark.parametrize(
    ("part", "text"),
    [
        *(("temperature", text) for text in ("hot", "nan", "850", "-40")),
        *(("wind", text) for text in ("10", "out", "10:up", "-5:out", "99:in")),
        ("roof", "ajar"),
    ],
)
def test_what_cannot_be_is_refused(part, text):
    with pytest.raises(BadInputError, match=part):
        with_typed(USUAL_WEATHER, **{part: text})


@pytest.mark.parametrize(
    ("report", "words"),
    [
        (WeatherReport("Sunny", "45", "8 mph, Out To RF"), "45 °F, 8 mph out to right, roof open"),
        (WeatherReport("Roof Closed", "59", "0 mph, None"), "roof closed"),
        (WeatherReport("Clear", "0", "gusty"), ""),
        (None, ""),
    ],
)
def test_mlbs_reports_are_read(report, words):
    assert weather_words(weather_of(reported_columns(report))) == words
