"""The `projected` model."""

import msgspec
import numpy as np
import pandas as pd

from datastore.models.base import Model
from datastore.models.projected.evidence import evidence
from datastore.models.projected.forecast import Figures, History, years_behind
from datastore.seasons.counts import counts_of, league_rates
from datastore.seasons.expected import sum_by
from datastore.seasons.library import Library
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.season import Season
from engine import pools
from engine.arrays import Floats
from engine.baseball import OUTCOMES
from engine.log5 import CELLS, OVERALL
from engine.scenario import Platoon

# The opposing hand or side in each platoon cell.
AGAINST = {HITTER: [0, 1, 0, 1], PITCHER: [0, 0, 1, 1]}
# Estimates are linear, so below this ratio they bend to stay above zero.
BEND = 0.5
AVERAGE = np.ones((CELLS, OUTCOMES))
_TINY = 1e-9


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
        own_splits = self.platoon == Platoon.OWN
        return self.library.derived(_everyone, season.year, role, own_splits).get(player, AVERAGE)


def _everyone(library: Library, year: int, role: str, own_splits: bool) -> dict[str, Floats]:
    """[cell, outcome] for the season's players, and for each pool as the mean of its members."""
    season = library.season(year)
    players = evidence(library, year, role).players
    ratios = _players(library, season, role, players, own_splits)
    # The last row stands for the members who aren't among `players`.
    ratios = np.vstack([ratios, [np.tile(evidence(library, year, role).amateurs, (OVERALL, 1))]])
    names, pooled = _pools(season, role, players, ratios)
    everyone = [*players.tolist(), *names]
    ratios = np.vstack([ratios[:-1], pooled]) / pooled[names.index(pools.AVERAGE)]
    return dict(zip(everyone, _with_overall(season, role, everyone, ratios), strict=True))


def _players(
    library: Library, season: Season, role: str, players: pd.Index, own_splits: bool
) -> Floats:
    """[player, platoon cell, outcome]"""
    figures = msgspec.convert(library.fitted("projection"), Figures)
    population = figures.populations[role]
    history = History(library, season.year, role, players, figures.tuning)
    talent, traits = history.record(np.array(population.spread), season)
    traits -= np.average(traits, 0, evidence(library, season.year, role).sizes.sum(axis=1))
    ratios = np.repeat(1 + (talent + traits @ population.trends)[:, None], 2, axis=1)
    if own_splits:
        ratios += history.splits(np.array(population.split_spread))
    bent = BEND * np.exp(np.minimum(ratios / BEND - 1, 0))
    return np.maximum(ratios, bent * (ratios < BEND))[:, AGAINST[role]]


def _pools(
    season: Season, role: str, players: pd.Index, ratios: Floats
) -> tuple[list[str], Floats]:
    members = season.table("pool_members")
    members = members[members["role"] == role]
    pool, names = pd.factorize(members["pool"])
    cell, size = (members[name].to_numpy(int) for name in ("cell", "plate_appearances"))
    member = ratios[players.get_indexer(pd.Index(members["player"])), cell]
    weighted = np.column_stack([member * size[:, None], size])
    totals = sum_by(pool * OVERALL + cell, weighted, len(names) * OVERALL)
    totals = totals.reshape(len(names), OVERALL, -1)
    totals += _TINY * totals.sum(axis=1, keepdims=True)  # for a cell that a pool never met
    return names.tolist(), totals[..., :-1] / totals[..., -1:]


def _with_overall(season: Season, role: str, players: list[str], ratios: Floats) -> Floats:
    """Add the cell that ignores hands: his rates in the mix of matchups that he has had."""
    counts, league = counts_of(season, role), league_rates(season)
    faced = np.array([counts[player] for player in players]).sum(axis=-1).reshape(-1, OVERALL)
    mixed = np.einsum("pc,pco,co->po", faced, ratios, league[:OVERALL])
    overall = mixed / faced.sum(axis=1, keepdims=True) / league[OVERALL]
    return np.concatenate([ratios, overall[:, None]], axis=1)
