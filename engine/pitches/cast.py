"""The players of one game as the pitch-level rules see them: pitchers' arms and hitters' bats."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Record
from engine.baseball import OUTCOMES, Call, Event
from engine.game.records import blank, layout
from engine.game.setup import MAX_HITTERS, MAX_PITCHERS
from engine.pitches.decks import RING_CONTROL, RINGS, normal_below, ring_chances
from engine.pitches.kinds import A_BALL, A_STRIKE, CALLS, COUNTS, FAMILY_OF, THREE_BALLS, TYPES
from engine.pitches.physics import GRADE_EDGES, PHYSICS, Physics

# A pitcher fades in steps of this many pitches.
FATIGUES, PITCHES_A_STEP = 8, 15
WORKLOADS = (np.arange(FATIGUES) + 0.5) * PITCHES_A_STEP

STUFF_FIELDS = ("velocity", "velocity_sd", "run", "run_sd", "rise", "rise_sd")
STUFF = layout(*((name, np.float32) for name in STUFF_FIELDS))

# How a plate appearance with an average batter goes.
CHAIN = layout(
    ("calls", np.float32, (COUNTS, CALLS + 1)),  # as in `Physics.calls`
    ("endings", np.float32, (OUTCOMES,)),
)

# An axis of 2 is whether the batter is of the same hand.
ARM = layout(
    ("throws", np.uint8),
    ("wear", np.float32),  # what each pitch takes out of him, next to the usual
    ("usage", np.float32, (2, COUNTS, TYPES)),  # cumulative
    ("rings", np.float32, (RINGS,)),  # cumulative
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
    physics: Physics, arms: Sequence[Sequence[Record]], bats: Sequence[Sequence[Record]]
) -> Record:
    """From each side's ARM and BAT records."""
    cast = blank(CAST)
    cast.physics = physics.record
    for name, sides in (("arms", arms), ("bats", bats)):
        for side, players in enumerate(sides):
            for index, player in enumerate(players):
                cast[name][side, index] = player
    return cast


def bat_of(bats_left: Floats, shifts: Floats) -> Record:
    bat = blank(BAT)
    bat.bats_left, bat.shifts = bats_left, shifts
    return bat


def arm_of(physics: Physics, repertoire: Repertoire) -> Record:
    arm, league = blank(ARM), physics.record
    arm.throws, arm.wear = repertoire.throws, repertoire.wear
    rings, usage = ring_chances(repertoire.scatter), repertoire.usage.cumsum(axis=-1)
    arm.usage, arm.rings = usage / usage[..., -1:], rings.cumsum()
    for name, fresh in zip(STUFF_FIELDS, repertoire.stuff.T, strict=True):
        arm.stuff[name] = fresh
    arm.stuff["velocity"] += league.velocity_fade * WORKLOADS[:, None]
    for name in ("run", "rise"):
        arm.stuff[name] *= 1 + league.break_fade * WORKLOADS[:, None]

    thrown = np.flatnonzero(repertoire.usage.any(axis=(0, 1)))
    execution = rings[:, None] * _grade_chances(arm.stuff[:, thrown], league.norms[thrown])
    by_type = np.einsum(
        "ltig,cthigk->lhctk", execution, physics.calls[:, FAMILY_OF[thrown]], optimize=True
    )
    calls = (by_type * repertoire.usage[..., thrown, None]).sum(axis=-2)
    arm.chains["calls"], arm.chains["endings"] = calls, endings_from(0, calls, league.in_play)
    return arm


def _grade_chances(stuff: Record, norms: Record) -> Floats:
    """[fatigue, type, ring, grade]. Velocity's and movement's scores add up to a normal."""
    mean = (stuff["velocity"] - norms["velocity"]) / norms["velocity_sd"] - norms["movement"]
    mean += stuff["run"] * norms["per_run"] + stuff["rise"] * norms["per_rise"]
    sd = np.sqrt(
        (stuff["velocity_sd"] / norms["velocity_sd"]) ** 2
        + (stuff["run_sd"] * norms["per_run"]) ** 2
        + (stuff["rise_sd"] * norms["per_rise"]) ** 2
    )
    needed = 3 * GRADE_EDGES - RING_CONTROL[:, None]
    below = normal_below((needed - mean[..., None, None]) / sd[..., None, None])
    return np.diff(below, prepend=0, append=1)


def endings_from(start: int, calls: Floats, in_play: Floats) -> Floats:
    """[..., outcome]: how a chain of [..., count, call] chances ends from a count."""
    reached, endings = np.zeros(calls.shape[:-1]), np.zeros((*calls.shape[:-2], OUTCOMES))
    reached[..., start] = 1
    for count in range(COUNTS):
        made = np.moveaxis(calls[..., count, :], -1, 0)
        if count % 3 < 2:
            made = made * reached[..., count]
            reached[..., count + A_STRIKE] += made[Call.CALLED_STRIKE : Call.IN_PLAY].sum(axis=0)
        else:
            made = made * reached[..., count] / (1 - made[Call.FOUL])
            endings[..., Event.STRIKEOUT] += made[Call.CALLED_STRIKE] + made[Call.WHIFF]
        if count < THREE_BALLS:
            reached[..., count + A_BALL] += made[Call.BALL]
        else:
            endings[..., Event.WALK] += made[Call.BALL]
        endings[..., Event.HIT_BY_PITCH] += made[Call.HIT_BATTER]
        endings += made[Call.IN_PLAY][..., None] * in_play[count]
    return endings
