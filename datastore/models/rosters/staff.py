"""A team's rotation and bullpen on a given day."""

from datetime import date

from datastore.models.rosters.usage import HALF_LIFE_DAYS, Usage, most_used
from datastore.seasons.season import Season

ROTATION, BULLPEN = 5, 8
# Relievers come and go unannounced, so a given day's eight are among the ten who pitched last.
ON_CALL, ON_CALL_HALF_LIFE_DAYS = 10, 4


class Staff:
    """A team's pitchers by id, inferred from its games before `day`."""

    def __init__(self, season: Season, team: str, day: date | None = None) -> None:
        self._usage = usage = season.derived(Usage, team)
        self._weights = usage.recency(day) * usage.pitching * usage.pitches[usage.who]
        starting = usage.total(self._weights * usage.started * (usage.outs + 1))
        self._starters = most_used(starting, ROTATION)

    def rotation(self) -> list[str]:
        """The starting pitchers, by innings pitched, most first."""
        outs = self._usage.total((self._weights > 0) * self._usage.outs)
        return [self._usage.ids[man] for man in sorted(self._starters, key=lambda man: -outs[man])]

    def bullpen(self) -> list[str]:
        """The regular relievers, most used first."""
        return self._relievers(BULLPEN, HALF_LIFE_DAYS)

    def on_call(self) -> list[str]:
        """The relievers who may be with the team that very day, most used first."""
        return self._relievers(ON_CALL, ON_CALL_HALF_LIFE_DAYS)

    def _relievers(self, most: int, half_life: float) -> list[str]:
        usage = self._usage
        weights = self._weights * ~usage.started
        used, latest = usage.total(weights), usage.total(weights ** (HALF_LIFE_DAYS / half_life))
        latest[self._starters] = 0
        order = sorted(most_used(latest, most), key=lambda man: -used[man])
        return [usage.ids[man] for man in order]
