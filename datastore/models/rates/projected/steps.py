"""One player's projection as it stands after each of its steps, for explaining it."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from datastore.models.rates.projected.forecast import TRAITS, years_behind
from datastore.models.rates.projected.model import AGAINST, Forecast, above_zero, unscaled
from datastore.models.rates.projected.pooled import with_overall
from datastore.seasons.counts import counts_of
from datastore.seasons.library import Library
from engine import pools
from engine.arrays import Floats
from engine.baseball import OUTCOMES
from engine.scenario import Platoon
from engine.stats.talent import Sample, estimate_talent

_TINY = 1e-9


class Stage(StrEnum):
    RECORD = "record"
    SURROUNDINGS = "surroundings"
    EARLIER_SEASONS = "earlier_seasons"
    BOTH_HANDS = "both_hands"
    REGRESSION = "regression"
    PERIPHERALS = "peripherals"
    AGE = "age"
    PLAYING_TIME = "playing_time"
    USUAL_SPLIT = "usual_split"
    OWN_SPLIT = "own_split"
    PROJECTION = "projection"


class Derivation(NamedTuple):
    ratios: dict[Stage, Floats]  # [cell, outcome] after each stage, in order
    sizes: dict[int, Floats]  # by season, newest first: [against] plate appearances
    weights: Floats  # [season]
    split_weights: Floats  # [season]


def derivation(
    library: Library, year: int, role: str, player: str, platoon: Platoon
) -> Derivation | None:
    """The stages between a player's record and his projection; None if he has no projection."""
    forecast = library.derived(Forecast, year, role)
    everyone, tuning = forecast.history.players, forecast.history.tuning
    if player not in everyone:
        return None
    row = everyone.tolist().index(player)
    history = replace(forecast.history, players=everyone[row : row + 1])
    seasons, weights = history.seasons(), history.weights(tuning.decay)
    sizes = np.array([season.sizes[0] for season in seasons])  # [season, against]
    rates = np.array([season.rates[0, :, :OUTCOMES] for season in seasons])
    counted = weights[:, None] * sizes
    totals = np.einsum("sa,sao->ao", counted, rates)
    outcomes_alone = estimate_talent(
        [_without_peripherals(season.overall()) for season in seasons],
        weights / tuning.overdispersion,
        forecast.spread[:OUTCOMES, :OUTCOMES],
    )

    def projected(*traits: str, own_splits: bool = False) -> Floats:
        return above_zero(forecast.ratios(traits, own_splits=own_splits)[row])

    stages = {
        Stage.SURROUNDINGS: 1 + rates[0],
        Stage.EARLIER_SEASONS: 1 + totals / (counted.sum(axis=0)[:, None] + _TINY),
        Stage.BOTH_HANDS: 1 + totals.sum(axis=0) / counted.sum(),
        Stage.REGRESSION: above_zero(1 + outcomes_alone),
        Stage.PERIPHERALS: projected(),
        Stage.AGE: projected("age"),
        Stage.PLAYING_TIME: projected(*TRAITS),
    }
    if platoon != Platoon.OFF:
        stages[Stage.USUAL_SPLIT] = projected(*TRAITS)
    if platoon == Platoon.OWN:
        stages[Stage.OWN_SPLIT] = projected(*TRAITS, own_splits=True)
    season = library.season(year)
    # Those who play in a platoon cell are not an average lot, as only the better left-handed
    # hitters face left-handers. The model's scaling corrects for that, and so does every stage.
    league = library.derived(unscaled, year, role, platoon == Platoon.OWN)[pools.AVERAGE]
    faced = counts_of(season, role)[pools.AVERAGE].sum(axis=-1).ravel()
    selection = league / np.average(league, axis=0, weights=faced)
    by_cell = {
        stage: np.broadcast_to(ratios.clip(0), (2, OUTCOMES))[AGAINST[role]] / selection
        for stage, ratios in stages.items()
    }
    return Derivation(
        {key: with_overall(season, role, {player: own})[player] for key, own in by_cell.items()},
        dict(zip(years_behind(library, year), sizes, strict=True)),
        weights,
        history.weights(tuning.split_decay),
    )


def _without_peripherals(sample: Sample) -> Sample:
    return Sample(sample.sizes, sample.rates[:, :OUTCOMES], sample.noise[:OUTCOMES, :OUTCOMES])
