"""What holds for every pitcher and batter: the league's figures, arranged for compiled code."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Any

import numpy as np

from engine.arrays import Floats
from engine.baseball import COUNTS, OUTCOMES, Call
from engine.pitches.flight import Flights, flights_of
from engine.pitches.kinds import CALLS, FAMILIES, TYPES
from engine.pitches.zone import IN_ZONE, REGIONS, Aim
from engine.records import Float32, Record, Records, array

# Quality is the mean of three normal scores. Batters feel it in grades.
GRADE_EDGES = np.array([-1.0, -0.6, -0.2, 0.2, 0.6, 1.0])
GRADE_QUALITY = np.array([-1.2, -0.8, -0.4, 0.0, 0.4, 0.8, 1.2])
GRADES = len(GRADE_QUALITY)


class Stage(IntEnum):
    """The questions that settle a pitch, each given the answers before it."""

    HITS_BATTER = 0
    SWUNG_AT = 1
    CALLED_STRIKE = 2  # if taken
    MISSED = 3  # if swung at
    FOULED = 4  # if hit


class Norm(Record):
    """A pitch type's league averages. Run is arm-side break, and rise is against gravity."""

    velocity: Float32
    velocity_sd: Float32
    # Movement, as a normal score, is run * per_run + rise * per_rise - movement.
    per_run: Float32
    per_rise: Float32
    movement: Float32


class Physics(Record):
    """Where the league's pitches are aimed, and how batters answer them."""

    norms: Records[Norm] = array(Norm, TYPES)
    control: Floats = array(np.float32, REGIONS)  # nearness to the zone's edge, as a normal score
    # The last axis is whether the two are of one hand
    aims: Records[Aim] = array(Aim, COUNTS, FAMILIES, 2)
    responses: Floats = array(np.float32, COUNTS, FAMILIES, REGIONS, GRADES, CALLS)
    most_hit_batters: Float32  # the highest chance of it among the responses
    in_play: Floats = array(np.float32, COUNTS, OUTCOMES)  # how a ball put in play turns out
    velocity_fade: Float32  # mph a pitch thrown
    break_fade: Float32  # as a share of it
    flights: Flights


def physics_of(figures: Mapping[str, Any]) -> Physics:
    physics = Physics.zeros()
    for name in ("norms", "aims"):
        for field, values in figures[name].items():
            physics[name][field] = values
    for name in ("control", "in_play", "velocity_fade", "break_fade"):
        physics[name] = figures[name]
    physics.flights = flights_of(figures["flights"])
    stages, by_quality = np.array(figures["stages"]), np.array(figures["by_quality"])
    physics.responses = _responses(stages, by_quality, physics.control / 3)
    physics.most_hit_batters = physics.responses[..., Call.HIT_BATTER].max()
    return physics


def with_odds(chances: Floats, multiplier: Floats) -> Floats:
    return chances * multiplier / (1 - chances + chances * multiplier)


def _responses(stages: Floats, by_quality: Floats, usual: Floats) -> Floats:
    """Chances by [count, family, region, grade, call], from [stage, count, family, region].

    Those are for a pitch of the quality that is usual in its region. Each unit above it adds
    `by_quality[stage, in the zone]` to the log odds.
    """
    slopes = by_quality[:, (np.arange(REGIONS) < IN_ZONE).astype(int)]
    odds = np.exp(slopes[..., None] * (GRADE_QUALITY - usual[:, None]))[:, None, None]
    hit, swung, called, missed, fouled = with_odds(stages[..., None], odds)
    take, swing = (1 - hit) * (1 - swung), (1 - hit) * swung
    contact = swing * (1 - missed)
    taken = [take * (1 - called), take * called]
    return np.stack([*taken, swing * missed, contact * fouled, contact * (1 - fouled), hit], -1)
