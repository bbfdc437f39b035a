"""Who comes in: a conditional logit over the relievers who are left.

A man's weight is exp(a[situation] · (use, claim) + b · rest + c · same hand), with the traits of
`arms`. His claim is his chance of being given today's save, against the rest of this bullpen, by
the same model without it. It lets the manager keep back whoever will close.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from datastore.models.manager.arms import REST, USE, traits_of
from datastore.models.manager.odds import Tables, rounded
from datastore.models.manager.spots import situation
from datastore.models.rosters.staff import ON_CALL, Staff
from datastore.seasons.people import people_of
from datastore.seasons.season import Season
from engine.arrays import Bools, Floats
from engine.game.habits import EDGES, SITUATIONS, Edge

PASSES = 8
SPREAD = 2.5  # each coefficient is expected to be about this far from 0
OWN, SHARED = 1 + USE, REST + 2  # coefficients of each situation, and of all
SAVE = int(situation(np.array(9), np.array(-1)).codes)


class Choice(NamedTuple):
    """One real choice of a reliever, with arrays by place in the bullpen."""

    situation: int
    traits: Floats  # [place, USE + REST]
    is_here: Bools
    is_left: Bools
    same_hand: Bools  # [place, between innings]
    chosen: int


def choices_made(chances: pd.DataFrame, season: Season) -> Iterator[Choice]:
    """Each change to a man who was known to be on call that day."""
    changes = chances[chances["changed"]]
    cells = situation(changes["inning"].to_numpy(), changes["lead"].to_numpy()).codes
    leaving, coming, bats, between = (
        changes[name].to_numpy() for name in ("pitcher", "next_pitcher", "bats", "between")
    )
    people = people_of(season)
    days, teams = changes["date"].dt.date.to_numpy(), changes["team"].to_numpy()
    for rows in changes.groupby(["date", "game", "team"]).indices.values():
        day, team = days[rows[0]], teams[rows[0]]
        men = Staff(season, team, day).on_call()
        traits, is_right = np.zeros((ON_CALL, USE + REST), np.float32), np.zeros(ON_CALL, int)
        for place, man in enumerate(men):
            traits[place] = traits_of(season, man, team, day)
            is_right[place] = people[man].throws != "L"
        places = np.array(men + [""] * (ON_CALL - len(men)))
        is_here = is_left = (places != "") & (places != leaving[rows[0]])
        for row in rows:
            is_left = is_left & (places != leaving[row])
            if coming[row] in places[is_left]:
                same_hand = np.zeros((ON_CALL, 2), bool)
                same_hand[:, int(between[row])] = EDGES[bats[row], is_right] == Edge.PITCHER
                yield Choice(
                    cells[row], traits, is_here, is_left, same_hand, men.index(coming[row])
                )


def fit_choice(choices: Sequence[Choice]) -> Tables:
    saves = [choice for choice in choices if choice.situation == SAVE]
    own, rest, _ = _fit(saves, None)
    closing = np.append(own[SAVE, 1:], rest)
    own, rest, hand = _fit(choices, closing)
    tables = {"closing": closing, "use": own, "rest": rest, "same_hand": np.exp(hand)}
    return {name: rounded(table) for name, table in tables.items()}


def _fit(choices: Sequence[Choice], closing: Floats | None) -> tuple[Floats, Floats, Floats]:
    """Ridge-penalised maximum likelihood, by Newton's method. Returns a, b and c."""
    split = SITUATIONS * OWN
    fitted = np.zeros(split + SHARED)
    for _ in range(PASSES):
        slope, curve = -fitted / SPREAD**2, np.eye(len(fitted)) / SPREAD**2
        for cell in sorted({choice.situation for choice in choices}):
            used = np.r_[cell * OWN : (cell + 1) * OWN, split : split + SHARED]
            made = zip(*(each[1:] for each in choices if each.situation == cell), strict=True)
            traits, is_here, is_left, same_hand, chosen = map(np.array, made)
            claims = (
                0 * traits[..., :1] if closing is None else choice_chances(traits, closing, is_here)
            )
            traits = np.concatenate([claims, traits, same_hand], axis=-1)
            chances = choice_chances(traits, fitted[used], is_left)
            centred = traits - (chances * traits).sum(axis=1, keepdims=True)
            slope[used] += centred[np.arange(len(chosen)), chosen].sum(axis=0)
            weighted = (centred * np.sqrt(chances)).reshape(-1, len(used))
            curve[np.ix_(used, used)] += weighted.T @ weighted
        fitted += np.linalg.solve(curve, slope)
    own, rest, hand = np.split(fitted, [split, split + REST])
    return own.reshape(SITUATIONS, OWN), rest, hand


def choice_chances(traits: Floats, coefficients: Floats, may_pitch: Bools) -> Floats:
    """Return each reliever's chance of being chosen, as [..., place, 1]."""
    weights = np.exp(traits @ coefficients) * may_pitch
    return (weights / weights.sum(axis=-1, keepdims=True))[..., None]
