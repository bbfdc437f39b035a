"""The `situation` effect: outcomes, bunts and intentional walks by base-out state."""

from datastore.effects.base import Effect
from datastore.models.league.arrays import league_of
from engine.league import League


class BaseOutState(Effect):
    name = "situation"
    meaning = "Outcome rates shift with the bases and outs."
    in_lineups = True

    def on_league(self, league: League) -> League:
        return league_of(self.library.season(self.settings.season))
