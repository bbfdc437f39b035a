"""Swaps the surroundings that a player's rates hold for those of the game being played."""

import numpy as np

from datastore.models.effects.defense import Fielding
from datastore.models.effects.exposure import exposure
from datastore.models.effects.parks import park_factors
from datastore.models.effects.roles import relief_factors
from datastore.models.rates.base import Model
from datastore.seasons.library import Library
from datastore.seasons.people import Person
from datastore.seasons.pooling import PITCHER
from engine import pools
from engine.arrays import Floats
from engine.baseball import OUTCOMES
from engine.scenario import Effect, Settings
from engine.stats.log5 import CELLS

NO_CHANGE = np.ones((CELLS, OUTCOMES))


class Surroundings:
    def __init__(self, library: Library, settings: Settings, model: Model) -> None:
        self._library, self._settings, self._model = library, settings, model
        self._in_a_park = Effect.PARK in settings.effects and settings.park is not None
        self.park: Floats = NO_CHANGE  # [cell, outcome]
        if self._in_a_park:
            self.park = by_cell(park_factors(library, settings.season, settings.park))

    def taken_out(self, line: Person, role: str) -> Floats:
        """[cell, outcome] that removes a player's own parks, if the game is in a chosen one."""
        if not self._in_a_park:
            return NO_CHANGE
        his = exposure(self._library, line.season, role, line.id)
        return by_cell(his.parks) ** -self._model.own_share(his.plate_appearances)

    def on_the_mound(self, line: Person, starting: bool | None) -> Floats:
        """[outcome] for his role, and in a full game for losing his own team's fielders.

        Outside a full game, `starting` is None, and he pitches in his usual mix of roles.
        """
        factors = NO_CHANGE[0]
        if starting is None and not self._model.neutral:
            return factors
        effects = self._settings.effects if starting is not None else ()
        his = exposure(self._library, line.season, PITCHER, line.id)
        holds = his.relief_share
        if self._model.neutral:
            holds = exposure(self._library, line.season, PITCHER, pools.AVERAGE).relief_share
        if Effect.RELIEVERS in effects:
            own = self._model.in_role(line.id, self._library.season(line.season), bool(starting))
            factors = self._relief ** ((not starting) - holds) if own is None else own
        elif self._model.neutral:
            factors = self._relief ** (his.relief_share - holds)
        if Effect.DEFENSE in effects:
            fielders = Fielding.of(self._library, line.season).usual_factors(line.team)
            factors = factors * fielders ** -self._model.own_share(his.plate_appearances)
        return factors

    @property
    def _relief(self) -> Floats:
        return relief_factors(self._library, self._settings.season)


def by_cell(by_side: Floats) -> Floats:
    return np.vstack([np.repeat(by_side, 2, axis=0), by_side.mean(axis=0)])
