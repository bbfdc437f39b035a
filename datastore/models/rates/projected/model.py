"""The `projected` model."""

from collections.abc import Collection
from functools import cached_property

import msgspec
import numpy as np

from datastore.models.rates.base import Model
from datastore.models.rates.projected.evidence import evidence
from datastore.models.rates.projected.fit import PROJECTION_FIT
from datastore.models.rates.projected.forecast import TRAITS, Figures, History, years_behind
from datastore.models.rates.projected.pooled import pool_means, with_overall
from datastore.seasons.library import Library
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.season import Season
from engine import pools
from engine.arrays import Floats
from engine.baseball import OUTCOMES
from engine.scenario import Platoon
from engine.stats.log5 import CELLS, OVERALL
from engine.stats.talent import talent_uncertainty

# The opposing hand or side in each platoon cell.
AGAINST = {HITTER: [0, 1, 0, 1], PITCHER: [0, 0, 1, 1]}
# Estimates are linear, so below this ratio they bend to stay above zero.
BEND = 0.5
AVERAGE = np.ones((CELLS, OUTCOMES))


class Projected(Model):
    neutral = True

    def hitter(self, player: str, season: Season) -> Floats:
        return self._ratios(player, season, HITTER)

    def pitcher(self, player: str, season: Season) -> Floats:
        return self._ratios(player, season, PITCHER)

    def notices(self) -> list[str]:
        year = self.season.year
        if len(years_behind(self.library, year)) > 1:
            return []
        return [f"Projections rest on {year} alone; `benchcoach sync {year - 1}` would add a year."]

    def _ratios(self, player: str, season: Season, role: str) -> Floats:
        return projections(self.library, season.year, role, self.platoon).get(player, AVERAGE)


def projections(library: Library, year: int, role: str, platoon: Platoon) -> dict[str, Floats]:
    """[cell, outcome] for the season's players, and for each pool as the mean of its members."""
    return library.kept(_everyone, year, role, platoon == Platoon.OWN)


def unscaled(library: Library, year: int, role: str, own_splits: bool) -> dict[str, Floats]:
    """[platoon cell, outcome] for players and pools, before they are scaled to the league."""
    forecast, played = library.derived(Forecast, year, role), evidence(library, year, role)
    ratios = above_zero(forecast.ratios(own_splits=own_splits))[:, AGAINST[role]]
    players = dict(zip(played.players.tolist(), ratios, strict=True))
    amateurs = np.tile(played.amateurs, (OVERALL, 1))
    return players | pool_means(library.season(year), role, players, amateurs)


def _everyone(library: Library, year: int, role: str, own_splits: bool) -> dict[str, Floats]:
    everyone = library.derived(unscaled, year, role, own_splits)
    # Together they must make the league that they played in.
    league = everyone[pools.AVERAGE]
    scaled = {each: own / league for each, own in everyone.items()}
    return with_overall(library.season(year), role, scaled)


class Forecast:
    """The parts that add up to the projection of everyone who played in a season."""

    def __init__(self, library: Library, year: int, role: str) -> None:
        figures = msgspec.convert(library.fitted(PROJECTION_FIT), Figures)
        self._population = figures.populations[role]
        played = evidence(library, year, role)
        self.history = History(library, year, role, played.players, figures.tuning)
        self.spread = np.array(self._population.spread)
        self.talent, traits = self.history.record(self.spread, library.season(year))
        self._sizes = played.sizes.sum(axis=1)
        self._traits = traits - np.average(traits, 0, self._sizes)
        self._traits[:, TRAITS.index("age")] *= figures.tuning.age_weight

    def ratios(self, traits: Collection[str] = TRAITS, *, own_splits: bool) -> Floats:
        """[player, against, outcome]: talent, moved by those traits and perhaps by own splits."""
        counted = self._traits * [trait in traits for trait in TRAITS]
        overall = 1 + (self.talent + counted @ self._population.trends)
        ratios = np.repeat(overall[:, None], 2, axis=1)
        return ratios + self._splits if own_splits else ratios

    def uncertainty(self, player: str) -> Floats:
        """[outcome, outcome]: the covariance of a player's true ratios about his projected ones.

        A pool, or a man who did not play, is given the mean over the season's plate appearances.
        """
        players = self.history.players
        if player in players:
            return self._uncertainties[players.get_loc(player)]
        return np.average(self._uncertainties, 0, self._sizes)

    @cached_property
    def _uncertainties(self) -> Floats:
        history, tuning = self.history, self.history.tuning
        samples = [season.overall() for season in history.seasons()]
        weights = history.weights(tuning.decay) / tuning.overdispersion
        return talent_uncertainty(samples, weights, self.spread)[:, :OUTCOMES, :OUTCOMES]

    @cached_property
    def _splits(self) -> Floats:
        return self.history.splits(np.array(self._population.split_spread))


def above_zero(ratios: Floats) -> Floats:
    """The same ratios, but that those under `BEND` curve toward zero without reaching it."""
    return np.maximum(ratios, BEND) * np.exp(np.minimum(ratios / BEND - 1, 0))
