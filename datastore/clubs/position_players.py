"""A club's hitters after its transactions: its lineups, its bench and who is missing."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

import numpy as np

from datastore.clubs.changes import same_man
from datastore.clubs.lineups import Lineup
from datastore.clubs.transactions import SURE_PLACES, Transactions
from datastore.gamelog.schema import FIELDERS
from datastore.models.rosters.depth_chart import DepthChart
from datastore.models.rosters.forecast import Weights
from datastore.models.rosters.positions import take_the_field
from datastore.seasons.season import Season
from engine import pools
from engine.arrays import Floats
from engine.baseball import POSITION_NAMES, SLOTS, Position
from engine.scenario import Hitter
from engine.stats.assignment import best_assignment

# The position players on a roster, from each year on: staffs have grown from ten to thirteen.
HITTERS_CARRIED = {2005: 13, 1990: 14, 0: 15}
# In weighing a newcomer against the regulars: the wOBA that is worth a whole claim to start, and
# what being an everyday player adds to one.
WOBA_PER_CLAIM, INCUMBENCY = 0.1, 0.1
HEART_OF_ORDER = 5  # a newcomer among this many best bats keeps the slot that he is used to


class PositionPlayers:
    """Men are numbered: the club's own, most used first, and then its arrivals, best first."""

    def __init__(
        self, season: Season, team: str, day: date | None, year: int | None, moved: Transactions
    ) -> None:
        self._chart = chart = DepthChart(season, team, day)
        self.has_dh = chart.has_dh
        self._carried = next(
            size for since, size in HITTERS_CARRIED.items() if season.year >= since
        )
        self._arrivals = sorted(
            (each for each in moved.arrivals if each.person.hits),
            key=lambda each: -each.talent.hitting(each.player),
        )
        taken = moved.gone | {each.player.id for each in self._arrivals if each.season is season}
        missing = {} if moved.is_listed else chart.missing()
        self.missing = {
            chart.ids[m]: last for m, last in missing.items() if chart.ids[m] not in taken
        }
        self._own = [m for m in chart.members if m not in missing and chart.ids[m] not in taken]
        habits = [each.habits() for each in self._arrivals]
        self._games_at = np.vstack([chart.games_at[self._own], *(games for games, _ in habits)])
        self._usual_slots = dict(enumerate((slot for _, slot in habits), len(self._own)))
        self._men = [Hitter(chart.ids[m], year, position=chart.position(m)) for m in self._own] + [
            Hitter(each.player.id, each.player.season, position=each.person.position)
            for each in self._arrivals
        ]

    def lineup(self, against: str, has_dh: bool, fitted: Weights) -> Lineup:
        claims = self._chart.start_chances(against, fitted)[self._own]
        field = take_the_field(claims, self._games_at[: len(claims)], has_dh)
        if self._arrivals:
            bats = np.array([self._arrivals[0].talent.hitting(man, against) for man in self._men])
            field = self._with_arrivals(field, claims, bats, has_dh)
        own = [man for man in field.values() if man < len(claims)]
        order = self._batting_order(own, against, fitted)
        if newcomers := sorted(man for man in field.values() if man >= len(claims)):
            ranks = sorted(field.values(), key=lambda man: -bats[man])
            for slot, man in sorted((self._slot(man, ranks.index(man)), man) for man in newcomers):
                order.insert(slot, man)
        places = {man: POSITION_NAMES[position] for position, man in field.items()}
        lineup = [replace(self._men[man], position=places[man]) for man in order]
        wanted = [*FIELDERS, *[Position.DESIGNATED_HITTER] * has_dh]
        lineup += [_replacement(POSITION_NAMES[place]) for place in wanted if place not in field]
        return (*lineup, *[Hitter(pools.PITCHERS, position="P")] * (not has_dh))

    def bench(self, lineup: Sequence[Hitter]) -> Lineup:
        """Arrivals and then the most used, or the best of them if arrivals are many.

        A second catcher is among them if the club has one.
        """
        starters = sum(hitter.position != "P" for hitter in lineup)
        reserves = self._reserves(lineup)
        seats, arrivals = self._carried - starters, sum(man >= len(self._own) for man in reserves)
        if arrivals > SURE_PLACES:
            bat = self._arrivals[0].talent.hitting
            reserves = sorted(reserves[: arrivals + seats], key=lambda man: -bat(self._men[man]))
        catchers = [man for man in reserves if self._men[man].position == "C"]
        bench = reserves[:seats]
        if catchers and catchers[0] not in bench:
            bench[-1] = catchers[0]
        return tuple(self._men[man] for man in bench)

    def at_usual_position(self, hitter: Hitter) -> Hitter | None:
        """He as the club lists him; None if he is not one of its men."""
        return next((man for man in self._men if same_man(man, hitter)), None)

    def stand_in_for(self, leaving: Hitter, taken: Sequence[Hitter]) -> Hitter:
        """The reserve to take over a man's position: the first who has played it, if any has."""
        reserves, place = self._reserves(taken), POSITION_NAMES.index(leaving.position)
        able = [man for man in reserves if self._games_at[man, place]]
        if leaving.position != "C" and (not able or place not in FIELDERS):
            able = reserves
        if not able:
            return _replacement(leaving.position)
        return replace(self._men[able[0]], position=leaving.position)

    def _reserves(self, lineup: Sequence[Hitter]) -> list[int]:
        playing = {(hitter.id, hitter.season) for hitter in lineup}
        order = [*range(len(self._own), len(self._men)), *range(len(self._own))]
        return [man for man in order if (self._men[man].id, self._men[man].season) not in playing]

    def _with_arrivals(
        self, field: dict[Position, int], claims: Floats, bats: Floats, has_dh: bool
    ) -> dict[Position, int]:
        """The arrivals compete by their bats with those who would have started without them."""
        men = [*field.values(), *range(len(claims), len(self._men))]
        merit = 1 + bats / WOBA_PER_CLAIM
        merit[: len(claims)] += INCUMBENCY * claims
        # Merit is capped where it scales a man's fit, or a star would be given his best position
        # at any cost to the others.
        chosen = take_the_field(np.clip(merit[men], 0, 1.5), self._games_at[men], has_dh)
        if all(men[man] < len(claims) for man in chosen.values()):
            return field
        return {position: men[man] for position, man in chosen.items()}

    def _batting_order(self, men: list[int], against: str, fitted: Weights) -> list[int]:
        if not men:
            return []
        scores = self._chart.slot_scores([self._own[man] for man in men], against, fitted)
        slots = best_assignment(scores)
        return [men[index] for index in sorted(slots, key=slots.__getitem__)]

    def _slot(self, newcomer: int, rank: int) -> int:
        usual = round(self._usual_slots[newcomer])
        if rank < HEART_OF_ORDER:
            return usual if usual < HEART_OF_ORDER else max(rank, 2)
        return min(max(usual, rank), SLOTS - 1)


def _replacement(position: str) -> Hitter:
    return Hitter(pools.REPLACEMENT, position=position)
