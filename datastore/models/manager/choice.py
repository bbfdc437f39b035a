"""Who comes in: a conditional logit over the relievers who are left.

A man's weight is exp(a[situation] · (claim, skill, use) + b · rest + c · same hand), with the
traits of `arms`. His claim is his chance of being given today's save, against the rest of this
bullpen, by the same model without it. It lets the manager keep back whoever will close, and it
counts anew in mid-inning, when a closer is called for the last four or five outs.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from datastore.models.league.arrays import league_of
from datastore.models.manager.arms import IDLE_DAYS, REST, USE, traits_of
from datastore.models.manager.odds import Tables, rounded
from datastore.models.manager.spots import situation
from datastore.models.rates.projected.model import projections
from datastore.models.rosters.staff import ON_CALL, Staff
from datastore.seasons.counts import league_rates
from datastore.seasons.library import Library
from datastore.seasons.people import people_of
from datastore.seasons.pooling import PITCHER
from engine.arrays import Bools, Floats
from engine.game.habits import EDGES, SITUATIONS, Edge
from engine.scenario import Platoon
from engine.stats.log5 import OVERALL, normalised

PASSES = 8
SPREAD = 2.5  # each coefficient is expected to be about this far from 0
SKILL_UNIT = 0.03  # of wOBA, so that skill varies about as much as the other traits do
TRAITS = 1 + USE + REST  # skill comes first
CLAIMS = 3  # the terms that a claim enters by
OWN, SHARED = CLAIMS + 1 + USE, REST + 2  # coefficients of each situation, and of all
SAVE = int(situation(np.array(9), np.array(-1)).codes)


class Choice(NamedTuple):
    """One pitching change. Its arrays are by place in the bullpen."""

    situation: int
    between: bool  # innings
    traits: Floats  # [place, TRAITS]
    is_here: Bools
    is_left: Bools
    same_hand: Bools  # [place, between innings]
    chosen: int


def skill_of(library: Library, year: int, pitcher: str) -> float:
    """How much less than the league's wOBA a pitcher is projected to allow, in SKILL_UNITs."""
    return library.derived(_skills, year).get(pitcher, 0)


def _skills(library: Library, year: int) -> dict[str, float]:
    season, ratios = library.season(year), projections(library, year, PITCHER, Platoon.OWN)
    league = league_rates(season)[OVERALL]
    rates = normalised(np.array([each[OVERALL] for each in ratios.values()]) * league)
    skills = (league - rates) @ league_of(season).woba_weights / SKILL_UNIT
    return dict(zip(ratios, skills.tolist(), strict=True))


def choices_made(chances: pd.DataFrame, library: Library, year: int) -> Iterator[Choice]:
    """Yield each change to a real pitcher.

    One who wasn't known to be on call, such as a call-up, counts as a choice of the man left who is
    most like him. Leaving those out would hand the innings of fringe arms to the best ones.
    """
    season = library.season(year)
    changes = chances[chances["changed"] & ~chances["to_mop_up"]]
    cells = situation(changes["inning"].to_numpy(), changes["lead"].to_numpy()).codes
    leaving, coming, bats, between = (
        changes[name].to_numpy() for name in ("pitcher", "next_pitcher", "bats", "between")
    )
    people = people_of(season)
    days, teams = changes["date"].dt.date.to_numpy(), changes["team"].to_numpy()

    def traits_at(row: int | np.intp, man: str) -> Floats:
        return np.append(
            skill_of(library, year, man), traits_of(season, man, teams[row], days[row])
        )

    for rows in changes.groupby(["date", "game", "team"]).indices.values():
        men = Staff(season, teams[rows[0]], days[rows[0]]).on_call()
        traits, is_right = np.zeros((ON_CALL, TRAITS), np.float32), np.zeros(ON_CALL, int)
        for place, man in enumerate(men):
            traits[place], is_right[place] = traits_at(rows[0], man), people[man].throws != "L"
        places = np.array(men + [""] * (ON_CALL - len(men)))
        is_here = is_left = (places != "") & (places != leaving[rows[0]])
        for row in rows:
            is_left = is_left & (places != leaving[row])
            if not is_left.any():
                break
            same_hand = np.zeros((ON_CALL, 2), bool)
            if coming[row] in places[is_left]:
                chosen = men.index(coming[row])
                same_hand[:, int(between[row])] = EDGES[bats[row], is_right] == Edge.PITCHER
            else:
                gaps = (traits - traits_at(row, coming[row]))[:, : -len(IDLE_DAYS)]
                chosen = int(np.where(is_left, np.square(gaps).sum(axis=1), np.inf).argmin())
            yield Choice(cells[row], between[row], traits, is_here, is_left, same_hand, chosen)


def fit_choice(choices: Sequence[Choice]) -> Tables:
    saves = [choice for choice in choices if choice.situation == SAVE]
    own, rest, _ = _fit(saves, None)
    closing = np.append(own[SAVE, CLAIMS:], rest)
    own, rest, hand = _fit(choices, closing)
    tables = {"closing": closing, "use": own, "rest": rest, "same_hand": np.exp(hand)}
    return {name: rounded(table) for name, table in tables.items()}


def _fit(choices: Sequence[Choice], closing: Floats | None) -> tuple[Floats, Floats, Floats]:
    """Fit a, b and c by ridge-penalised maximum likelihood, with Newton's method."""
    split, cells = SITUATIONS * OWN, []
    for cell in sorted({choice.situation for choice in choices}):
        made = zip(*(each[1:] for each in choices if each.situation == cell), strict=True)
        between, traits, is_here, is_left, same_hand, chosen = map(np.array, made)
        claims = (
            0 * traits[..., :1] if closing is None else choice_chances(traits, closing, is_here)
        )
        terms = [claim_terms(claims, between[:, None, None]), traits, same_hand]
        used = np.r_[cell * OWN : (cell + 1) * OWN, split : split + SHARED]
        cells.append((used, np.concatenate(terms, axis=-1, dtype=np.float32), is_left, chosen))
    fitted = np.zeros(split + SHARED)
    for _ in range(PASSES):
        slope, curve = -fitted / SPREAD**2, np.eye(len(fitted)) / SPREAD**2
        for used, traits, is_left, chosen in cells:
            chances = choice_chances(traits, fitted[used], is_left)
            centred = traits - (chances * traits).sum(axis=1, keepdims=True)
            slope[used] += centred[np.arange(len(chosen)), chosen].sum(axis=0)
            weighted = (centred * np.sqrt(chances)).reshape(-1, len(used))
            curve[np.ix_(used, used)] += weighted.T @ weighted
        fitted += np.linalg.solve(curve, slope)
    own, rest, hand = np.split(fitted, [split, split + REST])
    return own.reshape(SITUATIONS, OWN), rest, hand


def claim_terms(claims: Floats, between: Bools | bool) -> Floats:
    """Turn [..., place, 1] claims on the save into [..., place, CLAIMS] traits."""
    return np.concatenate([claims, np.sqrt(claims), claims * np.logical_not(between)], axis=-1)


def choice_chances(traits: Floats, coefficients: Floats, may_pitch: Bools) -> Floats:
    """Return each reliever's chance of being chosen, as [..., place, 1]."""
    weights = np.exp(traits @ coefficients) * may_pitch
    return (weights / weights.sum(axis=-1, keepdims=True))[..., None]
