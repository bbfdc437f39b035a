"""The weather that MLB reports in a feed or a schedule, from some hours before a game."""

from typing import Any

from datastore.gamelog.conditions import weather_columns
from datastore.sources.statsapi.responses import Record
from engine.weather import Direction

_DIRECTIONS = {
    "out to cf": Direction.OUT,
    "out to lf": Direction.OUT_TO_LEFT,
    "out to rf": Direction.OUT_TO_RIGHT,
    "in from cf": Direction.IN,
    "in from lf": Direction.IN_FROM_LEFT,
    "in from rf": Direction.IN_FROM_RIGHT,
    "l to r": Direction.LEFT_TO_RIGHT,
    "r to l": Direction.RIGHT_TO_LEFT,
    "varies": Direction.VARIABLE,
    "calm": Direction.VARIABLE,
}


class WeatherReport(Record, frozen=True):
    condition: str | None = None  # "Sunny", "Dome", "Roof Closed"
    temp: str | float | None = None
    wind: str | None = None  # "8 mph, Out To CF"


def reported_columns(report: WeatherReport | None) -> dict[str, Any]:
    """Return a report as the game log's columns."""
    report = report or WeatherReport()
    speed, _, direction = (report.wind or "").lower().partition("mph")
    return weather_columns(
        str(report.temp),
        speed,
        _DIRECTIONS.get(direction.strip(" ,.")),
        roof_closed=(report.condition or "").lower() in ("dome", "roof closed"),
    )
