"""A Club: a team of some year on some day, with its lineups, bench, rotation and bullpen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import cached_property

from datastore.clubs.changes import same_man
from datastore.clubs.lineups import Lineup, Order, latest_order, most_used_order, spots
from datastore.clubs.pitching_staff import PitchingStaff
from datastore.clubs.position_players import PositionPlayers
from datastore.clubs.transactions import NONE, Absence, Transactions
from datastore.files.folders import BUNDLED
from datastore.files.wording import short_day
from datastore.models.manager.arms import is_rest_known
from datastore.models.rosters.fit import weights_of
from datastore.seasons.games import TEAMS
from datastore.seasons.library import Library
from datastore.seasons.outings import OUTINGS
from datastore.seasons.people import team_names
from datastore.seasons.season import Season
from engine import pools
from engine.scenario import (
    MLB,
    Hitter,
    Pitcher,
    Pitching,
    Plan,
    Player,
    Reliever,
    Side,
    split_year,
)

LIKELY = "likely lineup"
LAST_WEEK_BEGINS = 9, 24  # a season from MLB that stops before this month and day is under way
_BUNDLED = Library(BUNDLED)


class Club:
    """A team on the morning of `day`; without one, as it is now or as it finished its season.

    `Clubs` makes those of a scenario, with its moves. `era` is the scenario's season, if another,
    and `library` has the fit of likely lineups.
    Each part is worked out when it is first read. MLB is a club of pooled players alone.
    """

    def __init__(
        self,
        season: Season,
        team: str,
        day: date | None = None,
        era: int | None = None,
        transactions: Transactions = NONE,
        library: Library = _BUNDLED,
    ) -> None:
        self.season, self.team, self.transactions = season, team, transactions
        self._library, self._era = library, era or season.year
        self.code = split_year(team)[0]
        self.day = day if day and day.year == season.year else None
        self._year = None if era in (None, season.year) else season.year
        self._lineups: dict[tuple[str, bool], Lineup] = {}

    @property
    def name(self) -> str:
        """Its nickname, after its year if it was named with one: "1961 Yankees"."""
        year = split_year(self.team)[1]
        return f"{year} " * bool(year) + team_names(self.season).get(self.code, self.code)

    @property
    def availability(self) -> str:
        """How it is known who is there: from MLB's active roster, or by inference."""
        return self.transactions.source

    @cached_property
    def has_dh(self) -> bool:
        """Whether it bats a designated hitter at home: by its habit, or another era's one rule."""
        if self._year is None and self.code != MLB:
            return self._hitters.has_dh
        teams = (self._library.season(self._era) if self._year else self.season).table(TEAMS)
        rules = set(2 * teams["designated_hitter_games"] >= teams["games"])
        return bool(rules.pop()) if len(rules) == 1 else self.code == MLB or self._hitters.has_dh

    @cached_property
    def hitters(self) -> Lineup:
        """The position players, starters first, each at his usual position."""
        if self.code == MLB:
            return ()
        everyone = (*self.lineup("R"), *self.lineup("L"), *self.bench(self.lineup("R")))
        return tuple(dict.fromkeys(filter(None, map(self._hitters.at_usual_position, everyone))))

    def lineup(self, against: str = "", dh: bool | None = None) -> Lineup:
        """The likely lineup against a starter's hand, L or R. `dh` overrides its own rule."""
        if self.code == MLB:
            return self._dated(spots(MLB))
        key = against if against in ("L", "R") else "", self.has_dh if dh is None else dh
        if key not in self._lineups:
            self._lineups[key] = self._hitters.lineup(*key, weights_of(self._library))
        return self._lineups[key]

    def bench(self, lineup: Sequence[Hitter]) -> Lineup:
        """The roster's hitters outside a lineup. Pooled spots already include their bench."""
        if self.code == MLB or all(pools.is_pool(hitter.id) for hitter in lineup):
            return ()
        return self._hitters.bench(lineup)

    @cached_property
    def rotation(self) -> tuple[Pitcher, ...]:
        """The starters: on a day in the order of their turns, and otherwise best first."""
        if self.code == MLB:
            return (Pitcher(pools.AVERAGE, self._year),)
        if self.day is not None and self.day == self._as_of:
            return self._staff.in_turn(weights_of(self._library))
        return self._staff.best_first()

    @property
    def starter(self) -> Pitcher:
        """The next man up on a given day, and otherwise the rotation's best."""
        return self.rotation[0]

    @cached_property
    def bullpen(self) -> tuple[Reliever, ...]:
        """The regular relievers, newcomers and the most used first."""
        return () if self.code == MLB else self._staff.bullpen(on_call=False)

    @cached_property
    def on_call(self) -> tuple[Reliever, ...]:
        """The relievers whom the manager chooses from: a wider group, if their rest is known."""
        if self.code == MLB or not is_rest_known(self.season, self.day):
            return self.bullpen
        return self._staff.bullpen(on_call=True)

    @cached_property
    def out(self) -> tuple[Absence, ...]:
        """Those who belong to the club and can't play, each with the reason."""
        if self.code == MLB:
            return ()
        missing = self._staff.missing | self._hitters.missing
        return self.transactions.out + tuple(
            Absence(Player(man, self._year), f"last played {short_day(last)}")
            for man, last in sorted(missing.items(), key=lambda each: each[1], reverse=True)
        )

    def rest(self, pitcher: Player) -> int | None:
        """His full days off since he last pitched; None without a day, or before his first game."""
        if self.day is None or pitcher.season != self._year:
            return None
        outings = self.season.table(OUTINGS)
        days = outings["date"][outings["player"] == pitcher.id].dt.date
        last = max((day for day in days if day < self.day), default=None)
        return None if last is None else (self.day - last).days - 1

    def carries(self, player: Player) -> bool:
        """Whether he is in its lineups, bench, rotation or bullpen."""
        return any(same_man(player, man) for man in (*self.hitters, *self.rotation, *self.bullpen))

    def side(
        self,
        order: Order = Order.LIKELY,
        *,
        against: str = "",
        plan: Plan = Plan.HOOK,
        dh: bool | None = None,
    ) -> Side:
        """The club ready to play. `against` is the opposing starter's hand, L or R."""
        versus = f" vs {against}HP" if against else ""
        match Order.SPOTS if self.code == MLB else order:
            case Order.SPOTS:
                lineup, origin = self._dated(spots(self.code)), "lineup spots"
            case Order.MOST_USED:
                lineup = self._real(most_used_order(self.season, self.code))
                origin = "most-used order"
            case Order.RECENT:
                lineup = self._real(latest_order(self.season, self.code, against))
                origin = f"latest order{versus}"
            case Order.LIKELY:
                lineup, origin = self.lineup(against, dh), LIKELY + versus
        return self.side_with(lineup, self.pitching(plan=plan), origin)

    def side_with(self, lineup: Lineup, pitching: Pitching, origin: str = "") -> Side:
        """The club with a given lineup and pitching, and its other hitters on the bench."""
        return Side(self.team, lineup, pitching, self.bench(lineup), origin)

    def pitching(self, starter: Pitcher | None = None, plan: Plan = Plan.HOOK) -> Pitching:
        """A starter, by default its own, with the club's bullpen behind him."""
        starter = starter or self.starter
        is_own = starter == self.starter if self.code == MLB else self._staff.is_own(starter)
        # The team's pooled bullpen would still hold those who have left, so a changed one is named.
        named = self.on_call if self.transactions.moves_relievers else ()
        relievers = tuple(arm for arm in named if not same_man(arm, starter))
        return Pitching(starter, plan, bullpen=None if is_own else self.team, relievers=relievers)

    def refilled(self, lineup: Lineup, has_left: Callable[[Player], bool]) -> Lineup:
        """A lineup with a reserve in the slot and position of each man who has left, or rests."""
        hitters = list(lineup)
        for slot in (slot for slot, hitter in enumerate(lineup) if has_left(hitter)):
            if self.code == MLB:
                hitters[slot] = Hitter(pools.REPLACEMENT, position=lineup[slot].position)
            else:
                taken = [*lineup, *hitters, *filter(has_left, self.hitters)]
                hitters[slot] = self._hitters.stand_in_for(lineup[slot], taken)
        return tuple(hitters)

    def _real(self, order: Lineup) -> Lineup:
        gone = self.transactions.gone
        return self.refilled(self._dated(order), lambda hitter: hitter.id in gone)

    def _dated(self, lineup: Lineup) -> Lineup:
        return tuple(replace(hitter, season=self._year) for hitter in lineup)

    @cached_property
    def _as_of(self) -> date | None:
        return as_of(self.season, self.day)

    @cached_property
    def _hitters(self) -> PositionPlayers:
        return PositionPlayers(self.season, self.code, self._as_of, self._year, self.transactions)

    @cached_property
    def _staff(self) -> PitchingStaff:
        return PitchingStaff(self.season, self.code, self._as_of, self._year, self.transactions)


def as_of(season: Season, day: date | None) -> date | None:
    """The morning that a roster is inferred for; None for the whole of a finished season."""
    summary = season.summary
    next_day = summary.last_day + timedelta(1)
    if day and day <= next_day:
        return day
    is_under_way = summary.source == "mlb" and next_day <= date(season.year, *LAST_WEEK_BEGINS)
    return next_day if is_under_way else None
