"""The players of one game as the pitch-level rules need them: repertoires and contact."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats
from engine.baseball import COUNTS, OUTCOMES, Call
from engine.game.setup import MAX_HITTERS, MAX_PITCHERS
from engine.jit.simd import SIMD_WIDTH
from engine.pitches.kinds import (
    CALLS,
    ENDINGS,
    FAMILY_OF,
    GOES_ON,
    IN_PLAY,
    NEXT_COUNTS,
    TYPES,
)
from engine.pitches.physics import GRADE_EDGES, Norm, Physics
from engine.pitches.quantile_tables import normal_below
from engine.pitches.zone import WIDE, landing_chances, simd_padded
from engine.records import Float32, Record, Records, UInt8, array

# A pitcher fades in steps of this many pitches.
FATIGUES, PITCHES_A_STEP = 8, 15
WORKLOADS = (np.arange(FATIGUES) + 0.5) * PITCHES_A_STEP


class Stuff(Record):
    """The mean and spread of one pitch's velocity and break."""

    velocity: Float32
    velocity_sd: Float32
    run: Float32
    run_sd: Float32
    rise: Float32
    rise_sd: Float32


STUFF_FIELDS = Stuff.names


class CountChain(Record):
    """How a pitcher's plate appearance against an average batter goes, count by count."""

    calls: Floats = array(np.float32, COUNTS, CALLS + 1)  # the last is the chance of a wide ball
    visits: Floats = array(np.float32, COUNTS, COUNTS)  # from a count, the pitches to come in each
    endings: Floats = array(np.float32, OUTCOMES)


class PitcherParameters(Record):
    """An axis of 2 is whether the batter is of the pitcher's own hand."""

    throws: UInt8
    wear: Float32  # what each pitch takes out of him, next to the usual
    scatter: Float32
    usage: Floats = array(np.float32, 2, COUNTS, SIMD_WIDTH)  # cumulative over the types
    stuff: Records[Stuff] = array(Stuff, FATIGUES, TYPES)
    chains: Records[CountChain] = array(CountChain, FATIGUES, 2)


class HitterParameters(Record):
    """Which side a hitter bats from, and how his contact differs from the league's."""

    bats_left: Floats = array(np.float32, 2)  # the chance of it, by the pitcher's hand
    # Of exit velocity, launch angle and pull, as normal scores
    shifts: Floats = array(np.float32, 3)


class PlayerParameters(Record):
    """Both sides' players, numbered as in the game's Setup."""

    arms: Records[PitcherParameters] = array(PitcherParameters, 2, MAX_PITCHERS)
    bats: Records[HitterParameters] = array(HitterParameters, 2, MAX_HITTERS)
    physics: Physics


@dataclass(frozen=True, eq=False)
class Repertoire:
    throws: int
    usage: Floats  # [same hand, count, type]
    stuff: Floats  # [type, STUFF_FIELDS], when he is fresh
    scatter: float  # how far he misses his target, next to the league
    wear: float = 1.0


def parameters_of(
    physics: Physics,
    arms: Sequence[Sequence[PitcherParameters]],
    bats: Sequence[Sequence[HitterParameters]],
) -> PlayerParameters:
    """Gather each side's pitchers and hitters into one record."""
    parameters = PlayerParameters.zeros()
    parameters.physics = physics
    for name, sides in (("arms", arms), ("bats", bats)):
        for side, players in enumerate(sides):
            for index, player in enumerate(players):
                parameters[name][side, index] = player
    return parameters


def bat_of(bats_left: Floats, shifts: Floats) -> HitterParameters:
    bat = HitterParameters.zeros()
    bat.bats_left, bat.shifts = bats_left, shifts
    return bat


def arm_of(physics: Physics, repertoire: Repertoire) -> PitcherParameters:
    arm, usage = PitcherParameters.zeros(), repertoire.usage.cumsum(axis=-1)
    arm.throws, arm.wear, arm.scatter = repertoire.throws, repertoire.wear, repertoire.scatter
    arm.usage = simd_padded(usage / usage[..., -1:])
    for name, fresh in zip(STUFF_FIELDS, repertoire.stuff.T, strict=True):
        arm.stuff[name] = fresh
    arm.stuff["velocity"] += physics.velocity_fade * WORKLOADS[:, None]
    for name in ("run", "rise"):
        arm.stuff[name] *= 1 + physics.break_fade * WORKLOADS[:, None]
    calls = _call_chances(physics, arm, repertoire.usage)
    arm.chains["calls"], arm.chains["visits"] = calls, _visits(calls)
    arm.chains["endings"] = endings_from(0, arm.chains, physics.in_play)
    return arm


def _call_chances(physics: Physics, arm: PitcherParameters, usage: Floats) -> Floats:
    """Chances by [fatigue, same hand, count, call], summed over every pitch that he throws."""
    types = np.flatnonzero(usage.any(axis=(0, 1)))
    grades = _grade_chances(arm.stuff[:, types], physics.norms[types], physics.control)
    by_region = grades.transpose(1, 2, 0, 3) @ physics.responses[:, FAMILY_OF[types]]
    landing = landing_chances(physics.aims, arm.scatter)[:, FAMILY_OF[types]]
    thrown = landing * usage[..., types].transpose(1, 2, 0)[..., None]
    calls = np.einsum("cthr,ctrfk->fhck", thrown, by_region, optimize=True)
    wide = np.einsum("cthr,ctrf->fhc", thrown[..., WIDE:], by_region[:, :, WIDE:, :, Call.BALL])
    return np.concatenate([calls, wide[..., None]], axis=-1)


def _grade_chances(stuff: Records[Stuff], norms: Records[Norm], control: Floats) -> Floats:
    """Chances by [fatigue, type, region, grade], as velocity plus movement is normal."""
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


def endings_from(count: int, chains: CountChain | Records[CountChain], in_play: Floats) -> Floats:
    """The [..., outcome] chances with which plate appearances end from that count."""
    ends_in = ENDINGS[:, :CALLS, None] == np.arange(OUTCOMES)
    ends_in = ends_in + (ENDINGS[:, :CALLS, None] == IN_PLAY) * in_play[:, None]
    made = chains["visits"][..., count, :, None] * chains["calls"][..., :CALLS]
    return np.einsum("...ck,cko->...o", made, ends_in)
