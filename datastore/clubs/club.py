"""A Club: a team of some year on some day, with its lineups, bench, rotation and bullpen."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property

from datastore.clubs.lineups import Lineup, Order, latest_order, most_used_order, spots
from datastore.gamelog.schema import FIELDERS
from datastore.models.manager.arms import is_rest_known
from datastore.models.rosters.lineups import DepthChart
from datastore.models.rosters.staff import Staff
from datastore.seasons.library import Library
from datastore.seasons.season import Season
from engine import pools
from engine.scenario import MLB, Hitter, Pitcher, Pitching, Plan, Reliever, Scenario, Side

LIKELY = "likely lineup"


class Club:
    """A team as it stood on the morning of `day`, or at the season's end without one.

    Each part is worked out when it is first read. MLB is a club of pooled players alone.
    """

    def __init__(self, season: Season, team: str, day: date | None = None) -> None:
        self.season, self.team, self.day = season, team, day

    @cached_property
    def hitters(self) -> Lineup:
        """The position players, most used first, each at his usual position."""
        return self._depth.hitters()

    def lineup(self, against: str = "") -> Lineup:
        """The likely lineup against a starter's hand, L or R."""
        return spots(MLB) if self.team == MLB else self._depth.lineup(against)

    def bench(self, lineup: Sequence[Hitter]) -> Lineup:
        """The most used hitters outside a lineup. Pooled spots already include their bench."""
        playing = {hitter.id for hitter in lineup}
        if self.team == MLB or all(map(pools.is_pool, playing)):
            return ()
        seats = max(len(self.hitters) - len(FIELDERS) - self._depth.has_dh, 0)
        return tuple(hitter for hitter in self.hitters if hitter.id not in playing)[:seats]

    @cached_property
    def rotation(self) -> tuple[Pitcher, ...]:
        """The starting pitchers, by innings pitched, most first. It is never empty."""
        if self.team == MLB:
            return (Pitcher(pools.AVERAGE),)
        return tuple(map(Pitcher, self._staff.rotation() or [pools.REPLACEMENT]))

    @property
    def starter(self) -> Pitcher:
        """The pitcher who starts unless another is named."""
        return self.rotation[0]

    @cached_property
    def bullpen(self) -> tuple[Reliever, ...]:
        """The regular relievers, most used first."""
        return () if self.team == MLB else tuple(map(Reliever, self._staff.bullpen()))

    @cached_property
    def on_call(self) -> tuple[Reliever, ...]:
        """The relievers whom the manager chooses from: a wider group, if their rest is known."""
        if self.team == MLB or not is_rest_known(self.season, self.day):
            return self.bullpen
        return tuple(map(Reliever, self._staff.on_call()))

    def side(
        self, order: Order = Order.LIKELY, *, against: str = "", plan: Plan = Plan.HOOK
    ) -> Side:
        """The club ready to play. `against` is the opposing starter's hand, L or R."""
        versus = f" vs {against}HP" if against else ""
        match Order.SPOTS if self.team == MLB else order:
            case Order.SPOTS:
                lineup, origin = spots(self.team), "lineup spots"
            case Order.MOST_USED:
                lineup, origin = most_used_order(self.season, self.team), "most-used order"
            case Order.RECENT:
                lineup = latest_order(self.season, self.team, against)
                origin = f"latest order{versus}"
            case Order.LIKELY:
                lineup, origin = self.lineup(against), LIKELY + versus
        return self.side_with(lineup, Pitching(self.starter, plan), origin)

    def side_with(self, lineup: Lineup, pitching: Pitching, origin: str = "") -> Side:
        """The club with a given lineup and pitching, and its other hitters on the bench."""
        return Side(self.team, lineup, pitching, self.bench(lineup), origin)

    @cached_property
    def _depth(self) -> DepthChart:
        return DepthChart(self.season, self.team, self.day)

    @cached_property
    def _staff(self) -> Staff:
        return Staff(self.season, self.team, self.day)


def club_of(library: Library, scenario: Scenario, team: str) -> Club:
    """A team as the scenario has it."""
    return Club(library.season(scenario.settings.season), team, scenario.day)
