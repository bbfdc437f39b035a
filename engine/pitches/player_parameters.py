"""The players of one game as the pitch-level rules see them: pitchers' arms and hitters' bats."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Record
from engine.baseball import COUNTS, OUTCOMES, Call
from engine.game.setup import MAX_HITTERS, MAX_PITCHERS
from engine.jit.records import blank, layout
from engine.jit.simd import LANES
from engine.pitches.kinds import (
    CALLS,
    ENDINGS,
    FAMILY_OF,
    GOES_ON,
    IN_PLAY,
    NEXT_COUNTS,
    TYPES,
)
from engine.pitches.physics import GRADE_EDGES, PHYSICS
from engine.pitches.quantile_tables import normal_below
from engine.pitches.zone import WIDE, in_lanes, landing_chances

# A pitcher fades in steps of this many pitches.
FATIGUES, PITCHES_A_STEP = 8, 15
WORKLOADS = (np.arange(FATIGUES) + 0.5) * PITCHES_A_STEP

STUFF_FIELDS = ("velocity", "velocity_sd", "run", "run_sd", "rise", "rise_sd")
STUFF = layout(*((name, np.float32) for name in STUFF_FIELDS))

# How a plate appearance with an average batter goes.
CHAIN = layout(
    ("calls", np.float32, (COUNTS, CALLS + 1)),  # the last is the chance of a wide ball
    ("visits", np.float32, (COUNTS, COUNTS)),  # from a count, the pitches to come in each
    ("endings", np.float32, (OUTCOMES,)),
)

# An axis of 2 is whether the batter is of the same hand.
ARM = layout(
    ("throws", np.uint8),
    ("wear", np.float32),  # what each pitch takes out of him, next to the usual
    ("scatter", np.float32),
    ("usage", np.float32, (2, COUNTS, LANES)),  # cumulative over the types
    ("stuff", STUFF, (FATIGUES, TYPES)),
    ("chains", CHAIN, (FATIGUES, 2)),
)

BAT = layout(
    ("bats_left", np.float32, (2,)),  # the chance of it, by the pitcher's hand
    ("shifts", np.float32, (3,)),  # of exit velocity, launch angle and pull, as normal scores
)

# Players are in the order of the game's setup.
CAST = layout(
    ("arms", ARM, (2, MAX_PITCHERS)),
    ("bats", BAT, (2, MAX_HITTERS)),
    ("physics", PHYSICS),
)


@dataclass(frozen=True, eq=False)
class Repertoire:
    throws: int
    usage: Floats  # [same hand, count, type]
    stuff: Floats  # [type, STUFF_FIELDS], when he is fresh
    scatter: float  # how far he misses his target, next to the league
    wear: float = 1.0


def cast_of(
    physics: Record, arms: Sequence[Sequence[Record]], bats: Sequence[Sequence[Record]]
) -> Record:
    """From each side's ARM and BAT records."""
    cast = blank(CAST)
    cast.physics = physics
    for name, sides in (("arms", arms), ("bats", bats)):
        for side, players in enumerate(sides):
            for index, player in enumerate(players):
                cast[name][side, index] = player
    return cast


def bat_of(bats_left: Floats, shifts: Floats) -> Record:
    bat = blank(BAT)
    bat.bats_left, bat.shifts = bats_left, shifts
    return bat


def arm_of(physics: Record, repertoire: Repertoire) -> Record:
    arm, usage = blank(ARM), repertoire.usage.cumsum(axis=-1)
    arm.throws, arm.wear, arm.scatter = repertoire.throws, repertoire.wear, repertoire.scatter
    arm.usage = in_lanes(usage / usage[..., -1:])
    for name, fresh in zip(STUFF_FIELDS, repertoire.stuff.T, strict=True):
        arm.stuff[name] = fresh
    arm.stuff["velocity"] += physics.velocity_fade * WORKLOADS[:, None]
    for name in ("run", "rise"):
        arm.stuff[name] *= 1 + physics.break_fade * WORKLOADS[:, None]
    calls = _call_chances(physics, arm, repertoire.usage)
    arm.chains["calls"], arm.chains["visits"] = calls, _visits(calls)
    arm.chains["endings"] = endings_from(0, arm.chains, physics.in_play)
    return arm


def _call_chances(physics: Record, arm: Record, usage: Floats) -> Floats:
    """[fatigue, same hand, count, call], summed over every pitch that he can throw."""
    types = np.flatnonzero(usage.any(axis=(0, 1)))
    grades = _grade_chances(arm.stuff[:, types], physics.norms[types], physics.control)
    by_region = grades.transpose(1, 2, 0, 3) @ physics.responses[:, FAMILY_OF[types]]
    landing = landing_chances(physics.aims, arm.scatter)[:, FAMILY_OF[types]]
    thrown = landing * usage[..., types].transpose(1, 2, 0)[..., None]
    calls = np.einsum("cthr,ctrfk->fhck", thrown, by_region, optimize=True)
    wide = np.einsum("cthr,ctrf->fhc", thrown[..., WIDE:], by_region[:, :, WIDE:, :, Call.BALL])
    return np.concatenate([calls, wide[..., None]], axis=-1)


def _grade_chances(stuff: Record, norms: Record, control: Floats) -> Floats:
    """[fatigue, type, region, grade]. Velocity's and movement's scores add up to a normal."""
    mean = (stuff["velocity"] - norms["velocity"]) / norms["velocity_sd"] - norms["movement"]
    mean += stuff["run"] * norms["per_run"] + stuff["rise"] * norms["per_rise"]
    sd = np.sqrt(
        (stuff["velocity_sd"] / norms["velocity_sd"]) ** 2
        + (stuff["run_sd"] * norms["per_run"]) ** 2
        + (stuff["rise_sd"] * norms["per_rise"]) ** 2
    )
    needed = 3 * GRADE_EDGES - control[:, None]
    below = normal_below((needed - mean[..., None, None]) / sd[..., None, None])
    return np.diff(below, prepend=0, append=1)


def _visits(calls: Floats) -> Floats:
    """The chain's fundamental matrix, from [..., count, call] chances."""
    leads_to = (ENDINGS == GOES_ON)[..., None] * np.eye(COUNTS)[NEXT_COUNTS]
    onward = np.einsum("...ck,ckn->...cn", calls[..., :CALLS], leads_to[:, :CALLS])
    return np.linalg.inv(np.eye(COUNTS) - onward)


def endings_from(count: int, chains: Record, in_play: Floats) -> Floats:
    """[..., outcome]: how plate appearances end from that count."""
    ends_in = ENDINGS[:, :CALLS, None] == np.arange(OUTCOMES)
    ends_in = ends_in + (ENDINGS[:, :CALLS, None] == IN_PLAY) * in_play[:, None]
    made = chains["visits"][..., count, :, None] * chains["calls"][..., :CALLS]
    return np.einsum("...ck,cko->...o", made, ends_in)
