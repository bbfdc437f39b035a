"""The base model: a season's own rates, with league-average plate appearances added."""

import numpy as np

from datastore.models.rates.base import Model
from datastore.seasons.counts import counts_of, league_rates
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.season import Season
from engine import pools
from engine.arrays import Floats
from engine.baseball import OUTCOMES
from engine.scenario import Platoon
from engine.stats.log5 import CELLS, OVERALL, normalised

# These stand for a level of play, which adding average plate appearances would misstate.
UNSHRUNK = (pools.PITCHERS, pools.POSITION_PLAYERS, pools.REPLACEMENT)


class Observed(Model):
    def hitter(self, player: str, season: Season) -> Floats:
        return self._ratios(player, season, HITTER)

    def pitcher(self, player: str, season: Season) -> Floats:
        return self._ratios(player, season, PITCHER)

    def _ratios(self, player: str, season: Season, role: str) -> Floats:
        counts, league = counts_of(season, role)[player], league_rates(season)
        prior = 0 if player in UNSHRUNK else self.prior_pa
        observed = counts.sum(axis=-1)
        total = counts.sum(axis=(0, 1))
        if not observed.any():
            return np.ones((CELLS, OUTCOMES))

        # League gaps: his overall rates against the league's in the matchups that he had.
        his_league = normalised(observed.ravel()) @ league[:OVERALL]
        ratios = np.tile(normalised(total + prior * his_league) / his_league, (CELLS, 1))
        ratios[OVERALL] = normalised(total + prior * league[OVERALL]) / league[OVERALL]
        if self.platoon == Platoon.OWN and player not in UNSHRUNK:
            # A pool's two sides (or hands) share the added plate appearances, as one player would.
            either = observed.sum(axis=0 if role == HITTER else 1, keepdims=True)
            added = prior * np.where(observed > 0, observed / np.maximum(either, 1), 1)
            own = counts.reshape(OVERALL, OUTCOMES) + added.reshape(OVERALL, 1) * league[:OVERALL]
            known = np.flatnonzero(own.any(axis=1))
            ratios[known] = normalised(own[known]) / league[known]
        return ratios
