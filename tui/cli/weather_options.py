"""The options that set a game's weather."""

from dataclasses import dataclass
from typing import Annotated

from cyclopts import Parameter


@Parameter(name="*", group="Weather")
@dataclass(frozen=True)
class WeatherOptions:
    temperature: Annotated[str | None, Parameter(metavar="DEGREES")] = None
    """Fahrenheit at the first pitch, as 85; or 29C. Default: a real game's, or else usual."""
    wind: Annotated[str | None, Parameter(metavar="MPH:WAY")] = None
    """As 10:out, 15:in-from-left or 8:left-to-right; or calm. Default: likewise."""
    roof: str | None = None
    """open or closed, where it moves. Default: likewise."""


AS_IT_IS = WeatherOptions()
