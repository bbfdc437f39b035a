"""What holds for every pitcher and batter: the league's figures, arranged for compiled code."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np

from engine.arrays import Floats, Record
from engine.baseball import OUTCOMES
from engine.game.records import blank, layout
from engine.pitches.decks import MISSES, RING_CARDS, RING_CONTROL, RINGS
from engine.pitches.flight import FLIGHTS
from engine.pitches.kinds import CALLS, COUNTS, FAMILIES, TYPES
from engine.pitches.zone import IN_ZONE, REGIONS, WIDE, regions_of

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


# The catcher sets up at the middle, plus or minus the offset.
AIM = layout(
    ("away", np.float64),
    ("height", np.float64),
    ("offset_away", np.float64),
    ("offset_height", np.float64),
    ("miss", np.float64),  # the standard deviation about the target, either way
)

# A pitch type's yardstick. Run is break toward the pitcher's arm side, and rise is against gravity.
NORM = layout(
    ("velocity", np.float32),
    ("velocity_sd", np.float32),
    # Movement, as a normal score, is run * per_run + rise * per_rise - movement.
    ("per_run", np.float32),
    ("per_rise", np.float32),
    ("movement", np.float32),
)

PHYSICS = layout(
    ("norms", NORM, (TYPES,)),
    ("aims", AIM, (COUNTS, FAMILIES, 2)),  # the last axis is whether the two are of one hand
    ("responses", np.float32, (COUNTS, FAMILIES, REGIONS, GRADES, CALLS)),
    ("most_hit_batters", np.float32),  # the highest chance of it among the responses
    ("in_play", np.float32, (COUNTS, OUTCOMES)),  # how a ball put in play turns out
    ("velocity_fade", np.float32),  # mph a pitch thrown
    ("break_fade", np.float32),  # as a share of it
    ("flights", FLIGHTS),
)


@dataclass(frozen=True, eq=False)
class Physics:
    record: Record
    # [count, family, same hand, ring, grade, call]; after the calls, the chance of a wide ball
    calls: Floats


def physics_of(figures: Mapping[str, Any], flights: Record) -> Physics:
    physics = blank(PHYSICS)
    for name in ("norms", "aims"):
        for field, values in figures[name].items():
            physics[name][field] = values
    for name in ("in_play", "velocity_fade", "break_fade"):
        physics[name] = figures[name]
    physics.flights = flights
    landing = landing_chances(physics.aims)
    responses = _responses(np.array(figures["stages"]), np.array(figures["by_quality"]), landing)
    physics.responses = responses
    physics.most_hit_batters = responses[..., -1].max()
    wide = responses[..., :1] * (np.arange(REGIONS) >= WIDE)[:, None, None]
    calls = np.einsum("cfhir,cfrgk->cfhigk", landing, np.concatenate([responses, wide], axis=-1))
    return Physics(physics, calls)


def landing_chances(aims: Any) -> Floats:
    """[..., ring, region]: where pitches end up, counted over both targets and every miss."""

    def along(name: str, misses: Floats) -> Floats:
        targets = aims[name][..., None] + aims[f"offset_{name}"][..., None] * [-1, 1]
        return targets[..., None, :] + aims["miss"][..., None, None] * misses[:, None]

    regions = regions_of(along("away", MISSES[:, 0]), along("height", MISSES[:, 1]))
    rings = regions.reshape(-1, 2 * RING_CARDS)
    counts = np.stack([np.bincount(ring, minlength=REGIONS) for ring in rings])
    return counts.reshape(*aims["miss"].shape, RINGS, REGIONS) / (2 * RING_CARDS)


def _responses(stages: Floats, by_quality: Floats, landing: Floats) -> Floats:
    """[count, family, region, grade, call], from [stage, count, family, region] chances.

    Those are for a pitch of the quality that is usual in its region. Each unit above it adds
    `by_quality[stage, in the zone]` to the log odds.
    """
    by_ring = landing.sum(axis=(0, 1, 2))
    usual = RING_CONTROL @ by_ring / by_ring.sum(axis=0) / 3
    slopes = by_quality[:, (np.arange(REGIONS) < IN_ZONE).astype(int)]
    odds = np.exp(slopes[..., None] * (GRADE_QUALITY - usual[:, None]))[:, None, None]
    usually = stages[..., None]
    hit, swung, called, missed, fouled = usually * odds / (1 - usually + usually * odds)
    take, swing = (1 - hit) * (1 - swung), (1 - hit) * swung
    contact = swing * (1 - missed)
    taken = [take * (1 - called), take * called]
    return np.stack([*taken, swing * missed, contact * fouled, contact * (1 - fouled), hit], -1)
