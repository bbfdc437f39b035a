"""Why a projection is what it is: the player's wOBA after each step from his record to it."""

from typing import NamedTuple

import numpy as np

from datastore.analysis.players.actual import split_figures
from datastore.analysis.players.projected import VS_BOTH, Cells, cells_of, role_of
from datastore.models.rates.projected.model import Projected
from datastore.models.rates.projected.steps import Derivation, Stage, derivation
from datastore.seasons.people import Person
from datastore.seasons.pooling import HITTER
from datastore.simulation.matchups import Matchups
from engine.arrays import Floats
from engine.baseball import LEFT, RIGHT
from engine.scenario import Hitter, Pitcher, Platoon
from engine.stats.log5 import normalised

Wobas = tuple[float | None, ...]  # against left-handers, right-handers and both

# These give one figure for both hands.
_HANDLESS = (Stage.BOTH_HANDS, Stage.REGRESSION, Stage.PERIPHERALS, Stage.AGE, Stage.PLAYING_TIME)
_NOTES = {
    Stage.RECORD: "What really happened.",
    Stage.SURROUNDINGS: "As if in average parks, against average opponents.",
    Stage.EARLIER_SEASONS: "Each season counts for less than the one after it.",
    Stage.BOTH_HANDS: "Splits are mostly chance, so his level is judged on all his PA. A split is "
    "put back below.",
    Stage.REGRESSION: "The fewer his PA, the further each rate is pulled toward the league's.",
    Stage.PERIPHERALS: "What whiffs, called strikes, contact and velocity say beyond the results.",
    Stage.AGE: "How players of that age have changed from one season to the next.",
    Stage.PLAYING_TIME: "Little-used players and relievers have done worse than their records "
    "foretold, and regulars better.",
    Stage.USUAL_SPLIT: "What facing each hand does to the usual player of his kind.",
    Stage.OWN_SPLIT: "How his own split differs from the usual, shrunk by its sample.",
    Stage.PROJECTION: "All players are scaled alike, so that together they make the real league.",
}
_KINDS = {"L": "left-handed", "R": "right-handed", "S": "a switch hitter"}
_OTHER_MODELS = {
    "observed": "His record with {prior:g} league-average plate appearances added.",
    "per-pitch": "Built from what he does with each pitch, in each count.",
}


class Step(NamedTuple):
    stage: Stage
    note: str  # what the step does
    fact: str  # what it rests on in this player's case, as a phrase; may be empty
    wobas: Wobas  # None against a hand that he has not faced


def why(matchups: Matchups, player: Hitter | Pitcher, age: int | None) -> list[Step]:
    """The steps for a player of the matchups' own season. The last is his projection."""
    role, settings = role_of(player), matchups.settings
    person, (cells,) = matchups.directory.person(player), cells_of(matchups, [player])
    profile = matchups.hitter(player) if isinstance(player, Hitter) else matchups.pitcher(player)
    found = None
    if isinstance(matchups.model, Projected) and profile.line == person:
        found = derivation(matchups.library, person.season, role, person.id, settings.platoon)
    steps, ending = [_record(matchups, person, role)], _NOTES[Stage.PROJECTION]
    if found:
        facts = _facts(found, person, role, age)
        for stage, ratios in found.ratios.items():
            wobas = _wobas(matchups, cells, ratios / profile.ratios)
            known = _as_known(stage, wobas, found) if settings.platoon != Platoon.OFF else wobas
            steps.append(Step(stage, _NOTES[stage], facts.get(stage, ""), tuple(known)))
    else:
        ending = _without_steps(matchups, player)
    projection = (cells.mixed() @ matchups.league.woba_weights).tolist()
    return [*steps, Step(Stage.PROJECTION, ending, "", tuple(projection))]


def _record(matchups: Matchups, person: Person, role: str) -> Step:
    left, right, both = splits = split_figures(matchups.season, role, person.id)
    is_split = matchups.settings.platoon != Platoon.OFF
    wobas = tuple((each if is_split else both)["woba"] for each in splits)
    fact = f"{left['pa']} PA vs L, {right['pa']} vs R in {person.season}"
    return Step(Stage.RECORD, _NOTES[Stage.RECORD], fact, wobas)


def _without_steps(matchups: Matchups, player: Hitter | Pitcher) -> str:
    """Say where a projection comes from, if not from the `projected` model's steps."""
    settings = matchups.settings
    if notice := matchups.directory.stand_in_notice(player, role_of(player)):
        return notice
    if matchups.directory.person(player).is_pool:
        return "A pool of players is projected from its members."
    words = _OTHER_MODELS.get(settings.model, "From the imported {model} projections.")
    return words.format(prior=settings.prior_pa, model=settings.model)


def _wobas(matchups: Matchups, cells: Cells, change: Floats) -> list[float]:
    """His wOBA by split, were his [cell, outcome] ratios multiplied by `change`."""
    chances = cells._replace(chances=normalised(cells.chances * change)).mixed()
    return (chances @ matchups.league.woba_weights).tolist()


def _as_known(stage: Stage, wobas: list[float], found: Derivation) -> Wobas:
    if stage in _HANDLESS:
        return (wobas[VS_BOTH],) * len(wobas)
    sizes = list(found.sizes.values())
    faced = {Stage.SURROUNDINGS: sizes[0], Stage.EARLIER_SEASONS: np.sum(sizes, axis=0)}.get(stage)
    by_hand = (
        None if faced is not None and not faced[hand] else wobas[hand] for hand in (LEFT, RIGHT)
    )
    return *by_hand, wobas[VS_BOTH]


def _facts(found: Derivation, person: Person, role: str, age: int | None) -> dict[Stage, str]:
    sizes = np.array(list(found.sizes.values()))
    earlier = [year for year, faced in found.sizes.items() if faced.any()][1:]
    years = "–".join(map(str, sorted({*earlier[:1], *earlier[-1:]})))
    left, right = found.split_weights @ sizes
    return {
        Stage.EARLIER_SEASONS: f"{sizes[1:].sum():,.0f} PA in {years}" if years else "none at hand",
        Stage.REGRESSION: f"{found.weights @ sizes.sum(axis=1):,.0f} weighted PA",
        Stage.AGE: f"{age} years old" if age else "age unknown",
        Stage.USUAL_SPLIT: _KINDS.get(person.bats if role == HITTER else person.throws, ""),
        Stage.OWN_SPLIT: f"{left:,.0f} weighted PA vs L, {right:,.0f} vs R",
    }
