"""What could have been known on the morning of a given day."""

from datetime import date
from functools import cache

from datastore.clubs.directory import stand_in
from datastore.gamelog.log import GameLog
from datastore.models.rates.projected.forecast import EARLIER_SEASONS
from datastore.pipeline.build import season_on_demand
from datastore.seasons.library import Library, MemoryLibrary
from datastore.seasons.people import people_of
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.season import Season
from engine.scenario import Hitter, Pitcher


class Past:
    """A library rebuilt from the season's games before `day` and from earlier seasons alone.

    None of the stored models is used, since they have seen later games: each is fitted again from
    the earlier seasons' tables, and from their game logs where those are stored.
    """

    def __init__(self, stored: Library, log: GameLog, day: date) -> None:
        self.year = log.season
        earlier = earlier_seasons(stored, self.year)
        so_far = log.before(day)

        @cache
        def logs() -> list[GameLog]:
            return [*(stored.log(year) for year in sorted(earlier) if stored.has_log(year)), so_far]

        def library_of(seasons: dict[int, Season]) -> Library:
            return MemoryLibrary(
                seasons, lambda fit, library: fit.fit(fit.logs_among(logs()), library)
            )

        self.season = season_on_demand(so_far, library_of(earlier))
        self.library = library_of(earlier | {self.year: self.season})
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
