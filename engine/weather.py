"""A game's weather at the first pitch. Whatever is left out is as usual in its park."""

from dataclasses import dataclass
from enum import StrEnum
from math import sqrt

from engine.errors import BadInputError

COLDEST, HOTTEST = 10, 125  # degrees Fahrenheit
STRONGEST_WIND = 50  # miles an hour


class Direction(StrEnum):
    """Which way the wind blows, as official scorers record it."""

    OUT = "out"
    OUT_TO_LEFT = "out-to-left"
    OUT_TO_RIGHT = "out-to-right"
    IN = "in"
    IN_FROM_LEFT = "in-from-left"
    IN_FROM_RIGHT = "in-from-right"
    LEFT_TO_RIGHT = "left-to-right"
    RIGHT_TO_LEFT = "right-to-left"
    VARIABLE = "variable"


# The share of a wind's speed that is toward center field.
OUTWARD = dict.fromkeys(Direction, 0.0) | {
    Direction.OUT: 1.0,
    Direction.OUT_TO_LEFT: sqrt(0.5),
    Direction.OUT_TO_RIGHT: sqrt(0.5),
    Direction.IN: -1.0,
    Direction.IN_FROM_LEFT: -sqrt(0.5),
    Direction.IN_FROM_RIGHT: -sqrt(0.5),
}


class Roof(StrEnum):
    OPEN = "open"
    CLOSED = "closed"


@dataclass(frozen=True)
class Wind:
    speed: float  # miles an hour
    direction: Direction = Direction.VARIABLE

    def __post_init__(self) -> None:
        if not 0 <= self.speed <= STRONGEST_WIND:
            raise BadInputError(f"wind must be from 0 to {STRONGEST_WIND} mph, not {self.speed:g}")

    @property
    def outward(self) -> float:
        """Miles an hour toward center field; negative if it blows in."""
        return self.speed * OUTWARD[self.direction]


@dataclass(frozen=True)
class Weather:
    temperature: float | None = None  # degrees Fahrenheit
    wind: Wind | None = None
    roof: Roof | None = None

    def __post_init__(self) -> None:
        if self.temperature is not None and not COLDEST <= self.temperature <= HOTTEST:
            raise BadInputError(
                f"temperature must be from {COLDEST} to {HOTTEST} °F, not {self.temperature:g}"
            )


USUAL_WEATHER = Weather()
