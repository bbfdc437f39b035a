"""The fitted manager as the engine's tables."""

from typing import NamedTuple

import numpy as np

from datastore.models.manager.choice import OWN, choice_chances, claim_terms
from datastore.models.manager.exits import RELIEVER_EXITS, Exits, leash_factors, trust_factors
from datastore.models.manager.odds import LEVEL, Factor, odds_of
from datastore.models.manager.relievers_fit import RELIEVERS_FIT
from datastore.models.manager.spots import (
    every_spot,
    mop_up_factors,
    situation,
)
from datastore.seasons.library import Library
from engine.arrays import Floats
from engine.game.habits import MAX_WORK, SITUATIONS, Habits
from engine.game.setup import Setup


class Leash(NamedTuple):
    """What a reliever's odds of leaving are a product of."""

    by_work: Floats  # [before an inning, batters faced]
    by_situation: Floats  # [before an inning, situation]


def leash_of(library: Library, year: int, role: int, length: int, wear: float = 1) -> Leash:
    """Return a reliever's odds of leaving. `wear` is what each batter faced counts for."""
    by_work, by_situation = library.derived(_leash, year, role, length)
    if wear == 1:
        return Leash(by_work, by_situation)
    work = np.minimum(np.rint(np.arange(MAX_WORK + 1) * wear), MAX_WORK).astype(int)
    return Leash(by_work[:, work], by_situation)


def _leash(library: Library, year: int, role: int, length: int) -> Leash:
    batters, cells = np.arange(MAX_WORK + 1), np.arange(SITUATIONS)
    work = leash_factors(np.full_like(batters, role), np.full_like(batters, length), batters)
    situations = Factor(cells, SITUATIONS)
    trust = trust_factors(np.full_like(cells, role), np.full_like(cells, length), situations)
    models = library.derived(_exits, year)["relieve"]
    return Leash(
        np.stack([odds_of(tables, work) / tables[LEVEL] for tables in models]),
        np.stack([odds_of(tables, trust) for tables in models]),
    )


def bullpen_habits(library: Library, year: int) -> dict[str, Floats]:
    """The fields of Habits that the `relievers` effect sets."""
    fitted, spots = library.fitted(RELIEVERS_FIT) | library.derived(_exits, year), every_spot()
    models = fitted["relieve"]
    return _as_fields(
        relieve_by_state=[tables["state"] for tables in models],
        relieve_by_damage=[tables["damage"] for tables in models],
        relieve_by_edge=[[*tables["edge"], 1] for tables in models],
        reliever_by_edge=[[1, same_hand, 1] for same_hand in fitted["same_hand"]],
        mop_up=[odds_of(tables, mop_up_factors(spots))[:, 0] for tables in fitted["mop_up"]],
        situation=situation(spots.inning, spots.lead).codes[:, 0],
    )


def _exits(library: Library, year: int) -> Exits:
    """Return the fitted exits: an old season's own, or else the bundled model's."""
    season = library.season(year)
    if not season.has(RELIEVER_EXITS):
        return {name: library.fitted(RELIEVERS_FIT)[name] for name in ("relieve", "mop_up")}
    exits: Exits = {"relieve": [{}, {}], "mop_up": [{}, {}]}
    for decision, between, factor, odds in season.table(RELIEVER_EXITS).itertuples(index=False):
        if decision in exits:
            exits[decision][between].setdefault(factor, []).append(odds)
    return exits


def _as_fields(**tables: object) -> dict[str, Floats]:
    habits = Habits.zeros()
    for name, table in tables.items():
        habits[name] = table
    return {name: habits[name] for name in tables}


def appeals(library: Library, bullpen: Floats) -> Floats:
    """Turn [reliever, trait] into [reliever, before an inning, situation] weights, hands aside."""
    closing, by_situation = library.derived(_coefficients)
    claims = choice_chances(bullpen, closing, np.ones(len(bullpen), bool))
    terms = [np.hstack([claim_terms(claims, between), bullpen]) for between in (False, True)]
    return np.exp(np.stack(terms, axis=1) @ by_situation.T)


def _coefficients(library: Library) -> tuple[Floats, Floats]:
    fitted = library.fitted(RELIEVERS_FIT)
    own = np.reshape(fitted["use"], (SITUATIONS, OWN))
    return np.array(fitted["closing"]), np.hstack([own, np.tile(fitted["rest"], (SITUATIONS, 1))])


def set_habits(setup: Setup, habits: dict[str, Floats]) -> None:
    for name, table in habits.items():
        setup.habits[name] = table
