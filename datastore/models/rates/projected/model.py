"""The `projected` model."""

import msgspec
import numpy as np
import pandas as pd

from datastore.models.rates.base import Model
from datastore.models.rates.projected.evidence import evidence
from datastore.models.rates.projected.fit import PROJECTION_FIT
from datastore.models.rates.projected.forecast import Figures, History, years_behind
from datastore.models.rates.projected.pooled import pool_means, with_overall
from datastore.seasons.library import Library
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.season import Season
from engine import pools
from engine.arrays import Floats
from engine.baseball import OUTCOMES
from engine.scenario import Platoon
from engine.stats.log5 import CELLS, OVERALL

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
    return library.derived(_everyone, year, role, platoon == Platoon.OWN)


def _everyone(library: Library, year: int, role: str, own_splits: bool) -> dict[str, Floats]:
    season, played = library.season(year), evidence(library, year, role)
    ratios = _players(library, season, role, played.players, own_splits)
    players = dict(zip(played.players.tolist(), ratios, strict=True))
    everyone = players | pool_means(season, role, players, np.tile(played.amateurs, (OVERALL, 1)))
    # Together they must make the league that they played in.
    league = everyone[pools.AVERAGE]
    return with_overall(season, role, {each: own / league for each, own in everyone.items()})


def _players(
    library: Library, season: Season, role: str, players: pd.Index, own_splits: bool
) -> Floats:
    """[player, platoon cell, outcome]"""
    figures = msgspec.convert(library.fitted(PROJECTION_FIT), Figures)
    population = figures.populations[role]
    history = History(library, season.year, role, players, figures.tuning)
    talent, traits = history.record(np.array(population.spread), season)
    traits -= np.average(traits, 0, evidence(library, season.year, role).sizes.sum(axis=1))
    ratios = np.repeat(1 + (talent + traits @ population.trends)[:, None], 2, axis=1)
    if own_splits:
        ratios += history.splits(np.array(population.split_spread))
    shortfall = np.minimum(ratios / BEND - 1, 0)
    return (np.maximum(ratios, BEND) * np.exp(shortfall))[:, AGAINST[role]]
