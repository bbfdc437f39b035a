"""The fitted manager as the engine's tables."""

from typing import NamedTuple

import numpy as np

from datastore.manager.arms import LENGTHS, ROLES, Arm
from datastore.manager.odds import Factor, banded, crossed, odds_of
from datastore.manager.spots import (
    bunt_factors,
    every_spot,
    lift_factors,
    mop_up_factors,
    relieve_factors,
    situation,
    walk_factors,
)
from datastore.seasons.library import Library
from engine.arrays import Floats, Ints, Record
from engine.game.habits import HABITS, MAX_WORK, SITUATIONS
from engine.game.records import blank

MOPPING_UP = len(ROLES)  # a position player's role


class Usage(NamedTuple):
    appeal: Floats  # [situation]
    leash: Floats  # [before an inning, batters faced]


def leash_factors(role: Ints, length: Ints, batters: Ints) -> dict[str, Factor]:
    work = banded(batters, 2, 3, 4, 5, 6, 7, 9, 12, 15, MAX_WORK)
    lengths = Factor(length, len(LENGTHS) + 1)
    return {
        "role": Factor(role, MOPPING_UP + 1),
        "work": work,
        "length": lengths,
        "work_by_length": crossed(work, lengths),
    }


def usage_of(library: Library, arm: Arm, wear: float = 1) -> Usage:
    """`wear` is what each batter that he faces counts for."""
    role = ROLES.index(arm.role)
    appeal = arm.entries * library.derived(_role_appeal)[role]
    work = np.minimum(np.rint(np.arange(MAX_WORK + 1) * wear), MAX_WORK).astype(int)
    return Usage(appeal, library.derived(leash, role, arm.length)[:, work])


def leash(library: Library, role: int, length: int) -> Floats:
    batters = np.arange(MAX_WORK + 1)
    factors = leash_factors(np.full_like(batters, role), np.full_like(batters, length), batters)
    models = library.fitted("relievers")["relieve"]
    return np.stack([odds_of(tables, factors) / tables["level"] for tables in models])


def bullpen_habits(library: Library) -> dict[str, Record]:
    """The fields of HABITS that the `relievers` effect sets."""
    fitted, spots = library.fitted("relievers"), every_spot()
    models = fitted["relieve"]
    return _as_fields(
        relieve=[odds_of(tables, relieve_factors(spots)) for tables in models],
        relieve_by_damage=[tables["damage"] for tables in models],
        relieve_by_edge=[[*tables["edge"], 1] for tables in models],
        reliever_by_edge=[[1, same_hand, 1] for same_hand in fitted["same_hand"]],
        mop_up=[odds_of(tables, mop_up_factors(spots))[:, 0] for tables in fitted["mop_up"]],
        situation=situation(spots.inning, spots.lead).codes[:, 0],
    )


def tactical_habits(library: Library) -> dict[str, Record]:
    """The fields of HABITS that the `tactics` effect sets."""
    fitted, spots = library.fitted("tactics"), every_spot()
    walk, bunt, lift = fitted["walk"], fitted["bunt"], fitted["lift"]
    can_sacrifice = (spots.state & 7 > 0) & (spots.state < 16)
    return _as_fields(
        walk=odds_of(walk, walk_factors(spots)),
        walk_by_edge=[*walk["edge"], np.mean(walk["edge"])],
        walk_to_face_pitcher=walk["pitcher_on_deck"][1] / walk["pitcher_on_deck"][0],
        bunt=odds_of(bunt, bunt_factors(spots)) * can_sacrifice,
        lift=odds_of(lift, lift_factors(spots)),
        lift_by_edge=[*lift["edge"], np.mean(lift["edge"])],
        lift_reliever=fitted["lift_reliever"],
        pinch_hitter_by_edge=[fitted["pinch_hitters_edge"], 1, 1],
    )


def _as_fields(**tables: object) -> dict[str, Record]:
    habits = blank(HABITS)
    for name, table in tables.items():
        habits[name] = table
    return {name: habits[name] for name in tables}


def _role_appeal(library: Library) -> Floats:
    return np.reshape(library.fitted("relievers")["appeal"], (len(ROLES), SITUATIONS))
