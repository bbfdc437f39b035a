"""What could have been known on the morning of a given day."""

from dataclasses import dataclass, field
from datetime import date
from functools import cache
from typing import Any

import pandas as pd

from datastore.clubs.directory import stand_in
from datastore.gamelog.log import GameLog
from datastore.models.hook.tables import PITCH_COUNTS
from datastore.models.league.advancement import MOVES
from datastore.models.league.base_out import BASE_OUT_RATES
from datastore.models.league.run_values import RUN_EXPECTANCY, WOBA
from datastore.models.manager.hitters import TACTIC_COUNTS
from datastore.models.rates.projected.forecast import EARLIER_SEASONS
from datastore.pipeline.build import season_on_demand
from datastore.seasons.library import Fit, Library, MemoryLibrary
from datastore.seasons.people import people_of
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.season import Season
from datastore.seasons.table import Table
from engine.scenario import Hitter, Pitcher

# Tables of the league at large, which another week of games hardly moves.
LEAGUE_TABLES = (BASE_OUT_RATES, MOVES, PITCH_COUNTS, RUN_EXPECTANCY, TACTIC_COUNTS, WOBA)
REFIT_GROWTH = 2


@dataclass
class SlowParts:
    """The fits and league tables that later mornings share, until the season's games double."""

    games: int = 0
    fits: dict[Fit, dict[str, Any]] = field(default_factory=dict)
    tables: dict[Table, pd.DataFrame | None] = field(default_factory=dict)


class Past:
    """A library rebuilt from the season's games before `day` and from earlier seasons alone.

    None of the stored models is used, since they have seen later games: each is fitted again from
    the earlier seasons' tables, and from their game logs where those are stored. `slow` is an
    earlier morning's.
    """

    def __init__(
        self, stored: Library, log: GameLog, day: date, slow: SlowParts | None = None
    ) -> None:
        self.year = log.season
        earlier = earlier_seasons(stored, self.year)
        so_far = log.before(day)
        if slow is None or len(so_far.games) >= REFIT_GROWTH * slow.games:
            slow = SlowParts(len(so_far.games))
        self.slow = slow

        @cache
        def logs() -> list[GameLog]:
            return [*(stored.log(year) for year in sorted(earlier) if stored.has_log(year)), so_far]

        def fitted(fit: Fit, library: Library) -> dict[str, Any]:
            if fit not in slow.fits:
                slow.fits[fit] = fit.fit(fit.logs_among(logs()), library)
            return slow.fits[fit]

        def built(table: Table) -> pd.DataFrame | None:
            kept = slow.tables if table in LEAGUE_TABLES else {}
            if table not in kept:
                kept[table] = lenders.build_table(table, so_far, self.season)
            return kept[table]

        lenders = MemoryLibrary(earlier, fitted)
        self.season: Season = Season(season_on_demand(so_far, lenders).summary, built)
        self.library = MemoryLibrary(earlier | {self.year: self.season}, fitted)
        self._identities = log.people.drop_duplicates("player").set_index("player")
        self._known = cache(self._find)

    def hitter(self, player: str, position: str = "") -> Hitter:
        return Hitter(*self._known(player, HITTER), position=position)

    def pitcher(self, player: str) -> Pitcher:
        return Pitcher(*self._known(player, PITCHER))

    def _find(self, player: str, role: str) -> tuple[str, int | None]:
        """His id and his latest season, as a user would enter him; a newcomer is a stand-in."""
        for year in reversed(self.library.years()):
            if player in people_of(self.library.season(year)):
                return player, None if year == self.year else year
        hand = self._identities.at[player, "bats" if role == HITTER else "throws"]
        return stand_in(player, str(hand)), None


def earlier_seasons(library: Library, year: int) -> dict[int, Season]:
    seasons = library.by_nearness(year)
    return {each.year: each for each in seasons if 0 < year - each.year <= EARLIER_SEASONS}
