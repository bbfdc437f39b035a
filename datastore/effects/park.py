"""The `park` effect: the game's park in place of those that each player's rates hold."""

from datastore.effects.base import Effect, Factors
from datastore.models.context.exposure import exposure
from datastore.models.context.parks import by_cell, park_factors
from datastore.models.rates.base import Model
from datastore.seasons.library import Library
from datastore.seasons.people import Person
from datastore.seasons.pooling import HITTER, PITCHER
from engine.scenario import split_year

PLAYERS_KEPT = 8192


class Park(Effect):
    name = "park"
    meaning = "The park's factors, with each player's own parks taken out."
    in_lineups = True

    def on_hitter(self, line: Person) -> Factors:
        code, year = split_year(self.settings.park or "")
        park = park_factors(self.library, year or self.settings.season, code)
        return self._without_own_parks(line, HITTER) * by_cell(park)

    def on_pitcher(self, line: Person, starting: bool | None) -> Factors:
        return self._without_own_parks(line, PITCHER)

    def _without_own_parks(self, line: Person, role: str) -> Factors:
        if self.settings.park is None:
            return 1
        return self.library.recent(_own_parks_undone, PLAYERS_KEPT)(self.model, line, role)


def _own_parks_undone(library: Library, model: Model, line: Person, role: str) -> Factors:
    his = exposure(library, line.season, role, line.id)
    return by_cell(his.parks) ** -model.own_share(his.plate_appearances)
