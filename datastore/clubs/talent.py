"""How good players are, for deciding whom a newcomer displaces and who is a rotation's best."""

import numpy as np

from datastore.clubs.directory import Directory
from datastore.models.league.arrays import league_of
from datastore.models.rates.catalogue import model_for
from datastore.seasons.counts import counts_of, league_rates
from datastore.seasons.library import Library
from datastore.seasons.pooling import PITCHER
from datastore.seasons.season import Season
from engine import pools
from engine.arrays import Floats
from engine.baseball import HAND_LETTERS, Event
from engine.scenario import Player, Settings
from engine.stats.log5 import OVERALL

PRIOR_BATTERS = 500  # at replacement level, so that a full season's work counts for a pitcher
_IN_PLAY = ~np.isin(
    np.arange(Event.POPUP + 1), (Event.STRIKEOUT, Event.WALK, Event.HIT_BY_PITCH, Event.HOME_RUN)
)


class Talent:
    """wOBA above the league's against an average opponent, under a scenario's model."""

    def __init__(self, library: Library, settings: Settings) -> None:
        self._library, self._model = library, model_for(library, settings)
        self._directory = Directory.of(library, settings)

    def hitting(self, player: Player, against: str = "") -> float:
        line, bats = self._directory.batting_line(player), self._directory.person(player).bats
        ratios = self._model.hitter(line.id, self._library.season(line.season))
        cell = OVERALL
        if against and bats:
            hand = HAND_LETTERS.index(against)
            cell = 2 * (1 - hand if bats == "S" else HAND_LETTERS.index(bats)) + hand
        return self._woba(ratios, self._model.pitcher(pools.AVERAGE, self._model.season), cell)

    def pitching(self, player: Player) -> float:
        """Higher is better, as for hitters."""
        line = self._directory.pitching_line(player)
        ratios = self._model.pitcher(line.id, self._library.season(line.season))
        return -self._woba(self._model.hitter(pools.AVERAGE, self._model.season), ratios, OVERALL)

    def _woba(self, hitter: Floats, pitcher: Floats, cell: int) -> float:
        season = self._model.season
        rates = self._model.combine(hitter[None], pitcher[None])[0, 0, cell]
        return float((rates - league_rates(season)[OVERALL]) @ league_of(season).woba_weights)


def woba_allowed(season: Season, pitcher: str) -> float:
    """A pitcher's season, shrunk, with half of what happened on balls in play taken for luck."""
    counts, league = counts_of(season, PITCHER), league_rates(season)[OVERALL]
    own, prior = (counts[each].sum(axis=(0, 1)) for each in (pitcher, pools.REPLACEMENT))
    expected = own[_IN_PLAY].sum() * league[_IN_PLAY] / league[_IN_PLAY].sum()
    own[_IN_PLAY] = (own[_IN_PLAY] + expected) / 2
    shrunk = own + PRIOR_BATTERS * (prior + league) / (prior.sum() + 1)
    return float(shrunk @ league_of(season).woba_weights / shrunk.sum())
