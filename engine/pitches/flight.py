"""How balls leave the bat, how far they carry, and the field that they are hit into."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Any

import numpy as np

from engine.arrays import Floats, Ints
from engine.baseball import PLATE_EVENTS, Base, Event, Position, Trajectory
from engine.jit.decorators import step
from engine.records import Float32, Record, Records, array

FOUL_LINE = 45.0  # degrees from center field
FENCE_SPRAYS = np.linspace(-FOUL_LINE, FOUL_LINE, 25)  # where a fence's distance is kept
# In feet: 400 to center field, 378 to the alleys and 330 to the foul poles.
STANDARD_FENCE = np.interp(np.abs(FENCE_SPRAYS), [0, FOUL_LINE / 2, FOUL_LINE], [400, 378, 330])

MAX_KINDS = 48
SCORES = np.linspace(-3, 3, 25)  # the normal scores at which a measure's quantiles are kept
CARRY_SPEEDS, CARRY_ANGLES = np.arange(10.0, 126, 5), np.arange(-92.0, 93, 4)


class Manner(IntEnum):
    """What the play says about the ball."""

    PLAIN = 0
    RUNNERS_GO = 1  # for an extra base on a single, or tagging up
    DOUBLE_PLAY = 2
    BUNT = 3


class Station(Record):
    """Where one fielder handles one kind of ball. Depth is distance, or a ground ball's speed."""

    weight: Float32  # his share over the two standard deviations, as a logarithm
    spray: Float32
    spray_sd: Float32
    depth: Float32
    depth_sd: Float32
    leftmost: Float32  # the sprays that he keeps between
    rightmost: Float32


class BallKind(Record):
    """Exit velocity, launch angle and pull of one kind of ball, joined by a Gaussian copula."""

    # The Cholesky factor of their normal scores' covariance
    mixing: Floats = array(np.float32, 3, 3)
    quantiles: Floats = array(np.float32, 2, 3, len(SCORES))  # by the batter's side
    distances: Floats = array(np.float32, 2)  # the shortest and longest that are usual
    stations: Records[Station] = array(Station, Position.RIGHT_FIELD)


class Flights(Record):
    """The league's batted balls: their kinds, how far they carry, and the fence to clear."""

    trajectories: Floats = array(np.float32, PLATE_EVENTS, len(Trajectory))  # by event
    kind_of: Ints = array(np.uint8, PLATE_EVENTS, len(Trajectory), len(Manner))
    kinds: Records[BallKind] = array(BallKind, MAX_KINDS)
    speed_by_quality: Float32  # exit velocity's normal score, for a unit of quality
    carry: Floats = array(np.float32, len(CARRY_SPEEDS), len(CARRY_ANGLES))
    carry_sd: Float32  # as a share of it
    fence: Floats = array(np.float32, len(FENCE_SPRAYS))  # feet from home plate


def flights_of(figures: Mapping[str, Any]) -> Flights:
    flights = Flights.zeros()
    flights.fence = STANDARD_FENCE
    for name in ("trajectories", "kind_of", "speed_by_quality", "carry", "carry_sd"):
        flights[name] = figures[name]
    for kind, fitted in zip(flights.kinds, figures["kinds"], strict=False):
        for name in ("mixing", "quantiles", "distances"):
            kind[name] = fitted[name]
        kind["stations"] = list(map(tuple, fitted["stations"]))
    return flights


@step
def manner_of(event: int, ends: Ints, errors: int, double_play: bool) -> int:
    """The Manner of a play. `ends` is where the batter and each base's runner finished."""
    is_caught = Event.LINE_DRIVE <= event <= Event.POPUP
    if double_play and event >= Event.GROUND_BALL:
        return Manner.DOUBLE_PLAY.value
    if errors == 0 and (is_caught or event == Event.SINGLE):
        for base in range(Base.FIRST.value, Base.HOME.value):
            if ends[base] > base + (not is_caught) or (ends[base] == Base.OUT and not is_caught):
                return Manner.RUNNERS_GO.value
    return Manner.PLAIN.value


@step
def place_on(grid: Floats, value: float) -> tuple[int, float]:
    """The point of an even grid that a value has passed, and how far it is toward the next."""
    place = min(max((value - grid[0]) / (grid[1] - grid[0]), 0.0), len(grid) - 1.000001)
    return int(place), place - int(place)


@step
def between(values: Floats, point: int, onward: float) -> float:
    return values[point] * (1 - onward) + values[point + 1] * onward


@step
def fence_at(fence: Floats, spray: float) -> float:
    point, onward = place_on(FENCE_SPRAYS, spray)
    return between(fence, point, onward)


@step
def carry_of(flights: Flights, exit_velocity: float, launch_angle: float) -> float:
    speed, faster = place_on(CARRY_SPEEDS, exit_velocity)
    angle, higher = place_on(CARRY_ANGLES, launch_angle)
    slow = between(flights.carry[speed], angle, higher)
    return slow + faster * (between(flights.carry[speed + 1], angle, higher) - slow)


@step
def fielder_of(kind: BallKind, spray: float, depth: float) -> int:
    """The Position most likely to handle a ball of that kind hit there."""
    fielder, best = 0, np.float32(-np.inf)
    for index in range(Position.RIGHT_FIELD.value):
        station = kind.stations[index]
        if station.spray_sd > 0:
            across = (spray - station.spray) / station.spray_sd
            along = (depth - station.depth) / station.depth_sd
            astray: Any = max(station.leftmost - spray, spray - station.rightmost, np.float32(0))
            fit = station.weight - (across**2 + along**2) / np.float32(2) - astray**2
            fielder, best = index + 1 if fit > best else fielder, max(fit, best)
    return fielder
