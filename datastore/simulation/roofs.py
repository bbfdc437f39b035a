"""What a park's roof, or its lack of one, leaves of a scenario's weather."""

from dataclasses import replace

from datastore.clubs.team_years import park_name, park_of
from datastore.effects.weather import GameWeather, park_climate
from datastore.seasons.library import Library
from engine.scenario import Scenario
from engine.weather import USUAL_WEATHER, Roof, Weather


def weather_played(library: Library, scenario: Scenario) -> Weather:
    """Return the weather that tells on the game: the usual, if the effect is off."""
    if scenario.weather == USUAL_WEATHER or not GameWeather.is_on(scenario.settings):
        return USUAL_WEATHER
    climate = park_climate(library, scenario.settings.season, park_of(library, scenario))
    return climate.admitted(scenario.weather)


def roof_notice(library: Library, scenario: Scenario) -> str | None:
    """Say why some of the scenario's weather does nothing, if the roof is the reason."""
    asked, year = scenario.weather, scenario.settings.season
    if asked == USUAL_WEATHER or not GameWeather.is_on(scenario.settings):
        return None
    park = park_of(library, scenario)
    climate, name = park_climate(library, year, park), park_name(library, park, year) or "This park"
    if climate.admitted(asked).roof != Roof.CLOSED:
        return f"{name} has no roof to close." if asked.roof == Roof.CLOSED else None
    if replace(asked, roof=asked.roof or Roof.CLOSED) == Weather(roof=Roof.CLOSED):
        return None
    if climate.closed == 1:
        return f"{name} is always closed, so the weather changes nothing."
    if asked.roof:
        return "The roof is closed, so the temperature and wind change nothing."
    return f"{name}'s roof is usually closed, and keeps this weather out unless you open it."
