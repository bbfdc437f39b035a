"""A game's weather, to and from its columns in the game log."""

from collections.abc import Mapping
from math import nan
from typing import Any

from engine.weather import COLDEST, HOTTEST, STRONGEST_WIND, Direction, Roof, Weather, Wind


def weather_columns(
    temperature: str, wind_speed: str, direction: Direction | None, *, roof_closed: bool
) -> dict[str, Any]:
    """Return the columns for what a source wrote. A figure that can't be right is unknown."""
    return {
        "temperature": _figure(temperature, COLDEST, HOTTEST),
        "wind_speed": _figure(wind_speed, 0, STRONGEST_WIND),
        "wind_direction": direction.value if direction else "",
        "roof_closed": roof_closed,
    }


def weather_of(game: Mapping[Any, Any]) -> Weather:
    """Return the weather in a row of games, which may lack those columns or hold None in them."""
    temperature, speed = (_known(game.get(name)) for name in ("temperature", "wind_speed"))
    if game.get("roof_closed"):
        return Weather(roof=Roof.CLOSED)
    direction = game.get("wind_direction") or (Direction.VARIABLE if speed == 0 else None)
    wind = Wind(speed, Direction(direction)) if speed is not None and direction else None
    is_known = temperature is not None or wind is not None
    return Weather(temperature, wind, Roof.OPEN if is_known else None)


def _figure(text: str, low: int, high: int) -> float:
    try:
        return float(text) if low <= float(text) <= high else nan
    except ValueError:
        return nan


def _known(measure: float | None) -> float | None:
    return None if measure is None or measure != measure else float(measure)
