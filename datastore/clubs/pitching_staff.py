"""A club's pitchers after its transactions: its rotation, its bullpen and who is missing."""

from datetime import date
from functools import cached_property, partial

from datastore.clubs.directory import stand_in
from datastore.clubs.talent import woba_allowed
from datastore.clubs.transactions import SURE_PLACES, Transactions
from datastore.models.rosters.forecast import Weights
from datastore.models.rosters.staff import BULLPEN, ON_CALL, ROTATION, Staff
from datastore.seasons.season import Season
from engine import pools
from engine.scenario import Pitcher, Player, Reliever

FEWEST_STARTERS, FEWEST_RELIEVERS = 4, 6
WHOLE_STAFF = 7  # the fewest pitchers that a real club is seen to use in its first week


class PitchingStaff:
    """`year` is the club's season, if that is not the scenario's."""

    def __init__(
        self, season: Season, team: str, day: date | None, year: int | None, moved: Transactions
    ) -> None:
        self._season, self._year, self._is_changed = season, year, bool(moved.gone)
        self._arrivals = sorted(
            (each for each in moved.arrivals if each.person.pitches),
            key=lambda each: -each.talent.pitching(each.player),
        )
        taken = moved.gone | {each.player.id for each in self._arrivals if each.season is season}
        back = Staff(season, team, day).missing if moved.is_listed else ()
        self._staff = Staff(season, team, day, taken, back)
        self.missing = {man: last for man, last in self._staff.missing.items() if man not in taken}

    def best_first(self) -> tuple[Pitcher, ...]:
        own = sorted(self._staff.rotation(), key=partial(woba_allowed, self._season))
        return self._rotation(own, in_turn=False)

    def in_turn(self, fitted: Weights) -> tuple[Pitcher, ...]:
        return self._rotation(self._staff.turns(fitted), in_turn=True)

    def bullpen(self, on_call: bool) -> tuple[Reliever, ...]:
        """Arrivals who aren't in the rotation displace the least used; if many, the worst."""
        own = self._staff.on_call() if on_call else self._staff.bullpen()
        starting = {(man.id, man.season) for man in self._rotation(self._staff.rotation(), False)}
        arrivals = sorted(self._arrivals, key=lambda each: each.person.is_starter)
        arms = [_reliever(each.player) for each in arrivals]
        arms += [Reliever(man, self._year) for man in own]
        arms = [arm for arm in arms if (arm.id, arm.season) not in starting]
        ranked = arms
        if len(arms) - len(own) > SURE_PLACES:
            ranked = sorted(arms, key=arrivals[0].talent.pitching, reverse=True)
        arms = [arm for arm in arms if arm in ranked[: ON_CALL if on_call else BULLPEN]]
        if len(arms) < FEWEST_RELIEVERS:
            arms = list(dict.fromkeys([*arms, *self._spare_arms]))[:FEWEST_RELIEVERS]
        return tuple(arms)

    def is_own(self, pitcher: Player) -> bool:
        """Whether he really pitched for the club."""
        return pitcher.season == self._year and pitcher.id in self._staff.members

    def _rotation(self, own: list[str], in_turn: bool) -> tuple[Pitcher, ...]:
        """The club's own starters, of whom the worst give way to better arrivals."""
        rotation = [Pitcher(man, self._year) for man in own]
        if starters := [each for each in self._arrivals if each.person.is_starter]:
            skill = starters[0].talent.pitching
            rotation += [Pitcher(each.player.id, each.player.season) for each in starters]
            best = sorted(rotation, key=skill, reverse=True)[:ROTATION]
            rotation = [man for man in rotation if man in best] if in_turn else best
        fewest = FEWEST_STARTERS if self._is_changed else 1
        return (*rotation, *[Pitcher(pools.REPLACEMENT)] * (fewest - len(rotation)))

    @cached_property
    def _spare_arms(self) -> list[Reliever]:
        names = (f"Replacement RP{number + 1}" for number in range(FEWEST_RELIEVERS))
        own = [Reliever(man, self._year) for man in self._staff.spare_arms()]
        # An old club's staff of ten was whole: in a long game, its starters relieved.
        if len(self._staff.members) >= WHOLE_STAFF and not self._is_changed:
            return own
        return own + [Reliever(stand_in(name, "R")) for name in names]


def _reliever(player: Player) -> Reliever:
    return Reliever(player.id, player.season)
