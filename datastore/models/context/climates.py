"""Each park's usual weather, and what its roof makes of a day's."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

import pandas as pd

from datastore.models.shrinkage import LEAGUE_SEASONS
from datastore.seasons.game_weather import GAME_WEATHER
from datastore.seasons.library import Library
from datastore.seasons.season import ENOUGH_GAMES, Season
from engine.weather import OUTWARD, USUAL_WEATHER, Roof, Weather

ROOM_TEMPERATURE = 72.0  # what MLB reports for a dome
STRONGEST_MEASURED = 25  # mph; too few games were played in more to say what it does


@dataclass(frozen=True)
class Climate:
    """A park's means over all its games, those under a closed roof too, as its factors are."""

    temperature: float = ROOM_TEMPERATURE
    outward: float = 0  # mph of wind toward center field
    outdoors: float = ROOM_TEMPERATURE  # the temperature with the roof open
    indoors: float = ROOM_TEMPERATURE
    closed: float | None = None  # the share of games; None for a park with none on record

    def admitted(self, weather: Weather) -> Weather:
        """Return the weather that reaches the field. It names a roof only where there is one."""
        if weather == USUAL_WEATHER:
            return weather
        if self.closed == 0 or (self.closed is None and weather.roof != Roof.CLOSED):
            return replace(weather, roof=None)
        usual = Roof.CLOSED if self.closed is None or self.closed > 0.5 else Roof.OPEN
        if self.closed == 1 or (weather.roof or usual) == Roof.CLOSED:
            return Weather(roof=Roof.CLOSED)
        return replace(weather, roof=Roof.OPEN)

    def departures(self, weather: Weather) -> tuple[float, float]:
        """Return the degrees above its usual, and the mph of wind blowing out above its usual."""
        weather = self.admitted(weather)
        if weather.roof == Roof.CLOSED:
            return self.indoors - self.temperature, -self.outward
        temperature = weather.temperature or (self.outdoors if weather.roof else self.temperature)
        outward = weather.wind.outward if weather.wind else self.outward
        outward = min(max(outward, -STRONGEST_MEASURED), STRONGEST_MEASURED)
        return temperature - self.temperature, outward - self.outward


def climate_of(library: Library, year: int, park: str) -> Climate:
    """Return a park's climate over the nearest seasons, or the league's if they lack it."""
    climates = library.derived(_climates, year)
    return climates.get(park, climates[""])


def seasons_with_weather(library: Library, year: int) -> Iterator[Season]:
    """Yield the nearest few seasons in which any game's temperature is known."""
    seasons = library.by_nearness(year)
    known = (each for each in seasons if each.table(GAME_WEATHER)["temperature"].notna().any())
    return islice(known, LEAGUE_SEASONS)


def felt(games: pd.DataFrame) -> pd.DataFrame:
    """Add to games' weather the wind toward center field; NaN where it is not known."""
    is_still = games["roof_closed"] | (games["wind_speed"] == 0)
    outward = games["wind_direction"].map(OUTWARD).astype(float) * games["wind_speed"]
    return games.assign(outward=outward.mask(is_still, 0)).astype({"temperature": float})


def _climates(library: Library, year: int) -> dict[str, Climate]:
    tables = [season.table(GAME_WEATHER) for season in seasons_with_weather(library, year)]
    if not tables:
        return {"": Climate()}
    games = felt(pd.concat(tables, ignore_index=True))
    games = games[games["temperature"].notna() | games["roof_closed"]]
    is_closed, temperature = games["roof_closed"], games["temperature"].fillna(ROOM_TEMPERATURE)
    measures = pd.DataFrame(
        {
            "temperature": temperature,
            "outward": games["outward"],
            "outdoors": temperature.mask(is_closed),
            "indoors": temperature.where(is_closed),
            "closed": is_closed,
        }
    )
    means = measures.groupby(games["park"]).mean()
    means.loc[""] = measures.mean()
    means = means.fillna({"outward": 0}).fillna(ROOM_TEMPERATURE)
    if library.season(year).summary.games >= ENOUGH_GAMES:
        # The league's rates hold the season's own weather so far, which in May is still cool.
        own = games["date"].dt.year == year
        warmth = (temperature - games["park"].map(means["temperature"]))[own]
        means["temperature"] += (warmth.mean() if own.any() else 0) * (means["closed"] < 1)
    climates = {str(park): Climate(*row) for park, *row in means.itertuples()}
    return climates | {"": replace(climates[""], closed=None)}
