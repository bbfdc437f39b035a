"""A team's rotation and bullpen, and whose turn it is to start."""

from collections.abc import Collection
from datetime import date

import numpy as np

from datastore.models.rosters.depth_chart import history_of
from datastore.models.rosters.forecast import Weights
from datastore.models.rosters.usage import HALF_LIFE_DAYS, SEASON_HALF_LIFE_DAYS, Usage, most_used
from datastore.seasons.season import Season

ROTATION, BULLPEN = 5, 8
# Relievers come and go unannounced, so a given day's eight are among the ten who pitched last.
ON_CALL, ON_CALL_HALF_LIFE_DAYS = 10, 4
# A pitcher with this many outs for the team is out once he has missed this many of its games.
REGULAR_OUTS, MISSED_GAMES, MISSED_GAMES_AT_END = 75, 10, 27
# This many games after his last start a man has lost his turn, and keeps this much of his claim.
SKIPPED_GAMES, SKIPPED = 7, 0.3


class Staff:
    """A team's pitchers by id, from its games before `day` or else from its whole season.

    Those who are `gone` give way to the next most used. So do the missing, unless they are `back`.
    """

    def __init__(
        self,
        season: Season,
        team: str,
        day: date | None = None,
        gone: Collection[str] = (),
        back: Collection[str] = (),
    ) -> None:
        self._history, self._day = history_of(season, team), day
        self._usage: Usage = self._history.usage
        usage = self._usage
        self._games = usage.games_before(day)
        self._half_life = HALF_LIFE_DAYS if day else SEASON_HALF_LIFE_DAYS
        weights = usage.recency(day, self._half_life) * usage.pitching * usage.pitches[usage.who]
        self.members = [usage.ids[man] for man in most_used(usage.total(weights), len(usage.ids))]
        idle = self._history.since_outing[self._games - 1]
        is_missing = usage.total((weights > 0) * usage.outs) >= REGULAR_OUTS
        is_missing &= idle >= (MISSED_GAMES if day else MISSED_GAMES_AT_END)
        self.missing: dict[str, date] = {
            usage.ids[man]: usage.game_days[self._games - 1 - idle[man]].item()
            for man in np.flatnonzero(is_missing)
            if usage.ids[man] not in back
        }
        is_here = np.array([each not in gone and each not in self.missing for each in usage.ids])
        self._weights = weights * is_here[usage.who]
        self._starting = usage.total(self._weights * usage.started * (usage.outs + 1))
        has_lost_turn = self._history.since_start[self._games - 1] > SKIPPED_GAMES
        in_order = np.where(has_lost_turn & bool(day), SKIPPED, 1)
        self._starters = most_used(self._starting * in_order, ROTATION)

    def rotation(self) -> list[str]:
        """The starting pitchers, most used first."""
        return self._ids(self._starters)

    def turns(self, fitted: Weights) -> list[str]:
        """The rotation in the order of its next starts. A sixth man joins it if he is up next."""
        since = self._history.since_start[self._games - 1]
        order = sorted(self._starters, key=lambda man: (since[man] > SKIPPED_GAMES, -since[man]))
        if not order:
            return []
        usage, today = self._usage, np.datetime64(self._day or date.max, "D")
        if today < usage.opening_ends:
            game = min(int(np.searchsorted(usage.game_days, today)), self._games - 1)
            odds = self._history.pitched_first[game]
        else:
            odds = self._history.turn_features(self._games, today) @ fitted.turn
        next_up = int(np.where(self._starting > 0, odds, -np.inf).argmax())
        return self._ids([next_up, *(man for man in order if man != next_up)])

    def bullpen(self) -> list[str]:
        """The regular relievers, most used first."""
        return self._relievers(BULLPEN, ON_CALL_HALF_LIFE_DAYS if self._day else self._half_life)

    def on_call(self) -> list[str]:
        """The relievers who may be with the team that very day, most used first."""
        return self._relievers(ON_CALL, ON_CALL_HALF_LIFE_DAYS)

    def spare_arms(self) -> list[str]:
        """Those who could fill a short bullpen: spot starters, then starters who also relieve."""
        usage = self._usage
        relief = usage.total(self._weights * ~usage.started)
        spare = most_used(usage.total(self._weights), len(usage.ids))
        swingmen = [man for man in reversed(self._starters) if relief[man]]
        return self._ids([man for man in spare if man not in self._starters] + swingmen)

    def _relievers(self, most: int, half_life: float) -> list[str]:
        usage = self._usage
        weights = self._weights * ~usage.started
        used, latest = usage.total(weights), usage.total(weights ** (self._half_life / half_life))
        latest[self._starters] = 0
        return self._ids(sorted(most_used(latest, most), key=lambda man: -used[man]))

    def _ids(self, men: list[int]) -> list[str]:
        return [self._usage.ids[man] for man in men]
