"""A named set of imported projections, as a model. Whoever it lacks plays as `projected`."""

from functools import cache

import numpy as np

from datastore.models.context.exposure import exposure
from datastore.models.context.parks import by_cell
from datastore.models.context.roles import relief_factors
from datastore.models.defense.fielding import Fielding
from datastore.models.rates.base import Model
from datastore.models.rates.imported.league import ground_out_share, stealing
from datastore.models.rates.imported.people import (
    latest_person,
    lines_of,
    people_with,
    relief_share,
)
from datastore.models.rates.imported.rates import rates_by_hand
from datastore.models.rates.imported.store import RELIEVER, STARTER, Projection
from datastore.models.rates.projected.model import AGAINST, AVERAGE, projections
from datastore.models.rates.projected.pooled import pool_means, with_overall
from datastore.models.running.odds import RunningOdds
from datastore.seasons.counts import counts_of, league_rates
from datastore.seasons.library import Library
from datastore.seasons.people import people_of
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.season import Season
from engine import pools
from engine.arrays import Floats
from engine.scenario import Platoon
from engine.stats.log5 import OVERALL, normalised

# These are the yardstick that a file's rates are measured against.
LEAGUE_AVERAGES = (pools.AVERAGE, pools.AVERAGE_LHP, pools.AVERAGE_RHP)
# By a hitter's side: his platoon cells against a left-hander and a right-hander.
HITTERS_CELLS = {"L": [0, 1], "R": [2, 3], "S": [2, 1]}
PITCHERS_CELLS = {"L": [0, 2], "R": [1, 3]}
# League-average plate appearances added in judging how often a player meets each hand.
USUAL_MIX = 100


class Imported(Model):
    """A file's rates are a player's against average opposition, in his own parks and role."""

    def __init__(self, library: Library, season: Season, platoon: Platoon, name: str) -> None:
        super().__init__(library, season, 0, platoon)
        self.name = name
        self._lines = lines_of(library, name)
        self._people = people_with(library, name, season.year)
        self._ratios, self._pools = cache(self._player), cache(self._pool_means)

    def hitter(self, player: str, season: Season) -> Floats:
        return self._anyone(player, season, HITTER)

    def pitcher(self, player: str, season: Season) -> Floats:
        return self._anyone(player, season, PITCHER)

    def in_role(self, player: str, season: Season, starting: bool) -> Floats | None:
        lines, usage = self._his_lines(player, season, PITCHER), STARTER if starting else RELIEVER
        if any(line.usage == usage for line in lines):
            return self._ratios(player, PITCHER, usage) / self._ratios(player, PITCHER)
        share = relief_share(lines[0]) if lines else None
        if share is None:
            return None
        return relief_factors(self.library, season.year) ** ((not starting) - share)

    def on_the_bases(self, player: str, season: Season, own: RunningOdds) -> RunningOdds:
        lines = self._his_lines(player, season, HITTER)
        if not lines:
            return own
        rates = self._ratios(player, HITTER)[OVERALL] * league_rates(season)[OVERALL]
        return stealing(season, lines[0], rates, own)

    def notices(self) -> list[str]:
        return [f"Players whom {self.name} lacks play by benchcoach's own projections."]

    def _his_lines(self, player: str, season: Season, role: str) -> list[Projection]:
        return self._lines.get((player, role), []) if season is self.season else []

    def _anyone(self, player: str, season: Season, role: str) -> Floats:
        if season is not self.season or player in LEAGUE_AVERAGES:
            return self._projected(player, season, role)
        if pools.is_pool(player):
            return self._pools(role).get(player, AVERAGE)
        return self._ratios(player, role)

    def _player(self, player: str, role: str, usage: str = "") -> Floats:
        lines = self._lines.get((player, role))
        if not lines:
            return self._projected(player, self.season, role)
        cells, faced = self._matchups(player, role)
        league = league_rates(self.season)
        own = normalised(self._without_file(lines[0])[cells] * league[cells])
        # With a line for each role and none overall, he is the mix of the two.
        usages = [usage] if any(line.usage == usage for line in lines) else [STARTER, RELIEVER]
        groups = [
            group for each in usages if (group := [one for one in lines if one.usage == each])
        ]
        out_share = self.season.derived(ground_out_share)
        rates = np.average(
            [rates_by_hand(group, own, faced, out_share) for group in groups],
            axis=0,
            weights=[group[0].plate_appearances for group in groups],
        )
        by_hand = rates / league[cells]
        if self.platoon != Platoon.OWN:
            by_hand[:] = faced @ rates / (faced @ league[cells])
        return np.vstack([by_hand[AGAINST[role]], faced @ rates / league[OVERALL]])

    def _without_file(self, line: Projection) -> Floats:
        """The ratios that fill a line's gaps: his own projection, or else the league's.

        A newcomer whose counts are rounded away has next to no playing time, so is no average man.
        """
        if known := latest_person(self.library, line.id, self.season.year):
            return self._projected(line.id, self.library.season(known.season), line.role)
        everyone = projections(self.library, self.season.year, line.role, self.platoon)
        return everyone.get(pools.REPLACEMENT, AVERAGE) if line.rounding else AVERAGE

    def _matchups(self, player: str, role: str) -> tuple[list[int], Floats]:
        """His platoon cell against each hand, and how often he meets each."""
        person, counts = self._people[player], counts_of(self.season, role)
        if role == HITTER:
            cells = HITTERS_CELLS.get(person.bats, HITTERS_CELLS["S"])
        else:
            cells = PITCHERS_CELLS.get(person.throws, PITCHERS_CELLS["R"])
        his, league = (counts[each].sum(axis=-1).ravel()[cells] for each in (player, pools.AVERAGE))
        return cells, normalised(his + USUAL_MIX * normalised(league + 1))

    def _projected(self, player: str, season: Season, role: str) -> Floats:
        """His own projection with his surroundings put back, as a file's rates have them."""
        library, year = self.library, season.year
        ratios = projections(library, year, role, self.platoon).get(player, AVERAGE)
        his = exposure(library, year, role, player)
        ratios = ratios * by_cell(his.parks)
        if role == PITCHER and player in people_of(season):
            league = exposure(library, year, role, pools.AVERAGE)
            ratios *= relief_factors(library, year) ** (his.relief_share - league.relief_share)
            ratios *= Fielding.of(library, year).usual_factors(people_of(season)[player].team)
        return ratios

    def _pool_means(self, role: str) -> dict[str, Floats]:
        season = self.season
        everyone = projections(self.library, self.season.year, role, self.platoon)
        players = {each: self._ratios(each, role) for each in everyone if not pools.is_pool(each)}
        amateurs = everyone.get(
            pools.PITCHERS if role == HITTER else pools.POSITION_PLAYERS, AVERAGE
        )
        return with_overall(season, role, pool_means(season, role, players, amateurs))
