"""Each player's repertoire or contact profile: his nearest tracked season's, or a generic one."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from datastore.models.pitches.fit import PITCHES_FIT
from datastore.models.pitches.measures import SCORES
from datastore.models.pitches.pitch_fit import POSITION_PLAYER, RELIEVER, STARTER, generic_id
from datastore.models.pitches.store import profile_folders, read_profiles
from datastore.models.pitches.tallies import CONTACT, REPERTOIRES, USAGE
from datastore.seasons.library import Library
from datastore.seasons.people import Person
from datastore.seasons.table import Table
from engine import pools
from engine.arrays import Floats
from engine.baseball import COUNTS, LEFT, RIGHT
from engine.errors import BenchcoachError
from engine.pitches.kinds import CODES, TYPES
from engine.pitches.player_parameters import STUFF_FIELDS, Repertoire
from engine.stats.log5 import normalised

VELOCITY, RUN, RISE = map(STUFF_FIELDS.index, ("velocity", "run", "rise"))
# With less than this, a season gives way to a farther one that has enough.
ENOUGH = {REPERTOIRES: 100, CONTACT: 25}
# Two seasons apart, two pitchers in five throw a new pitch, so an older profile is not his own.
SEASONS_APART = 1
# Pitches of a broader class that are added to a pitcher's own.
_SIDE_PRIOR, _COUNT_PRIOR, _SCATTER_PRIOR = 20, 15, 300
# No real pitcher comes near this, below which some counts could not end in a hit batter.
_LEAST_SCATTER = 0.5
_RELIEF_POOLS = (pools.BULK_RELIEF, pools.REPLACEMENT)


@dataclass(frozen=True, eq=False)
class Tracked:
    rows: np.ndarray  # his, of the table
    year: int | None  # None for a generic profile
    label: str  # says which, for the user

    @property
    def sample(self) -> int:
        return int(self.rows["sample"].sum())

    def columns(self, names: Iterable[str]) -> Floats:
        """Return the named columns as a [column, row] array."""
        return np.array([self.rows[name] for name in names], float)


def league_figures(library: Library) -> dict[str, Any]:
    if figures := library.fitted(PITCHES_FIT):
        return figures
    raise BenchcoachError("the pitch model was fitted without pitch tracking; reinstall benchcoach")


def pitches_tracked(library: Library, person: Person) -> Tracked:
    if found := _nearest(library, REPERTOIRES, person):
        return found
    generic = generic_id(throwing_hand(person), role_of(person))
    return Tracked(library.derived(_generics)[generic], None, f"generic {generic}")


def contact_tracked(library: Library, person: Person) -> Tracked | None:
    """Return a hitter's tracked batted balls, or None if he is to hit them as the league does."""
    return _nearest(library, CONTACT, person)


def is_his_own(tracked: Tracked | None, person: Person) -> bool:
    """Whether a profile may be shown as this man's. A pool is nobody, so any will do for one."""
    year = tracked.year if tracked else None
    return person.is_pool or (year is not None and abs(year - person.season) <= SEASONS_APART)


def throwing_hand(person: Person) -> int:
    """Return the hand that he is shown throwing with; a pool of both hands is right-handed."""
    return LEFT if person.throws == "L" else RIGHT


def role_of(person: Person) -> str:
    if person.id == pools.POSITION_PLAYERS or not person.pitches:
        return POSITION_PLAYER
    is_relief = person.id in _RELIEF_POOLS or person.id == pools.bullpen(person.team)
    return RELIEVER if is_relief or 2 * person.starts < person.games_pitched else STARTER


def repertoire_from(library: Library, tracked: Tracked, throws: int) -> Repertoire:
    figures, rows = league_figures(library), tracked.rows
    types = [CODES.index(code) for code in rows["type"]]
    observed, stuff = np.zeros((2, COUNTS, TYPES)), np.zeros((TYPES, len(STUFF_FIELDS)))
    observed[..., types] = tracked.columns(USAGE).reshape(2, COUNTS, -1)
    by_side = normalised(observed.sum(axis=1) + _SIDE_PRIOR * normalised(observed.sum(axis=(0, 1))))
    usage = normalised(observed + _COUNT_PRIOR * normalised(by_side[:, None] * figures["usage"]))

    # The table's means are of a partly tired arm.
    stuff[types], workload = tracked.columns(STUFF_FIELDS).T, rows["workload"]
    stuff[types, VELOCITY] -= figures["velocity_fade"] * workload
    stuff[np.ix_(types, [RUN, RISE])] /= 1 + figures["break_fade"] * workload[:, None]
    variance = (rows["scatter"] @ rows["sample"] + _SCATTER_PRIOR) / (
        tracked.sample + _SCATTER_PRIOR
    )
    return Repertoire(throws, usage, stuff, float(np.sqrt(max(variance, _LEAST_SCATTER))))


def contact_shifts(library: Library, tracked: Tracked | None) -> Floats:
    """Return a hitter's exit velocity, launch angle and pull as regressed normal scores."""
    if tracked is None:
        return np.zeros(len(SCORES))
    prior = np.array(league_figures(library)["flights"]["prior_balls"])
    return tracked.columns(SCORES)[:, 0] * tracked.sample / (tracked.sample + prior)


def _nearest(library: Library, kind: Table, person: Person) -> Tracked | None:
    found = [
        Tracked(table[person.id], year, f"tracked in {year}")
        for year, table in library.derived(_tables, kind)
        if person.id in table
    ]

    def remoteness(each: Tracked) -> tuple[int, int, int]:
        lacking = max(ENOUGH[kind] - each.sample, 0)
        return lacking, abs((each.year or 0) - person.season), -each.sample

    return min(found, key=remoteness, default=None)


def _tables(library: Library, kind: Table) -> list[tuple[int, dict[str, np.ndarray]]]:
    found = [
        (season.year, season.table(kind)) for season in library.by_nearness(0) if season.has(kind)
    ]
    for root in library.folders:
        for year, folder in profile_folders(root).items():
            if (table := read_profiles(library, folder, kind)) is not None:
                found.append((year, table))
    return [(year, _by_player(table)) for year, table in found]


def _generics(library: Library) -> dict[str, np.ndarray]:
    return _by_player(pd.DataFrame(league_figures(library)["generics"]))


def _by_player(table: pd.DataFrame) -> dict[str, np.ndarray]:
    rows = np.asarray(table.to_records(index=False))
    return {str(player): rows[his] for player, his in table.groupby("player").indices.items()}
