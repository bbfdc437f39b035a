"""A team's position players: who is there, who starts, where he plays and where he bats."""

from datetime import date

import numpy as np

from datastore.models.rosters.forecast import NEWCOMERS_SLOT, History, Weights, logistic
from datastore.models.rosters.usage import SEASON_HALF_LIFE_DAYS, Usage, most_used
from datastore.seasons.season import Season
from engine.arrays import Floats
from engine.baseball import POSITION_NAMES, SLOTS, Position

# What coming off the bench counts for beside a start, and a start against the other hand.
AS_SUBSTITUTE, OTHER_HAND = 0.25, 0.15
BENCH_HALF_LIFE_DAYS = 7
PRIOR_GAMES = 20  # on the bench, so that a September call-up is not taken for a regular
# A regular, who starts this share of games, is out once he has missed this many in a row.
REGULAR, MISSED_GAMES = 0.5, 7
# A finished season keeps those who missed less than its last month, and its everyday players.
MISSED_GAMES_AT_END, EVERYDAY = 27, 2 / 3
STOPPED = 0.1  # what is left of the claim of any other who has stopped playing


class DepthChart:
    """Inferred from the games before `day`; without one, from the whole of a finished season.

    Arrays are by a player's index in `ids`.
    """

    def __init__(self, season: Season, team: str, day: date | None = None) -> None:
        self._history = history = history_of(season, team)
        self._usage = usage = history.usage
        self._day, self._games = day, usage.games_before(day)
        self.ids = usage.ids
        played = ~usage.pitching * np.where(usage.started, 1, AS_SUBSTITUTE)
        half_life = BENCH_HALF_LIFE_DAYS if day else SEASON_HALF_LIFE_DAYS
        idle = history.idle[self._games - 1]
        self._has_stopped = idle >= MISSED_GAMES
        if day is None:
            is_everyday = history.started.mean(axis=0) >= EVERYDAY
            self._has_stopped = (idle >= MISSED_GAMES_AT_END) & ~is_everyday
        self._presence = np.where(self._has_stopped, STOPPED, 1)
        used = usage.total(usage.recency(day, half_life) * played) * self._presence
        self.members = most_used(used * usage.hits, len(self.ids))
        self.games_at = usage.by_position(
            usage.recency(day, 2 * half_life if day else half_life) * played
        )
        before = (usage.game < self._games) & usage.started & ~usage.pitching
        self.has_dh = bool(
            2 * np.sum(usage.position[before] == Position.DESIGNATED_HITTER) >= self._games
        )

    def missing(self) -> dict[int, date]:
        """The regulars who have stopped playing, each with the day of his last game."""
        history, games = self._history, self._games
        is_regular = history.start_shares(np.ones(games), 0, PRIOR_GAMES) >= REGULAR
        is_missing = is_regular & self._has_stopped
        last_days = self._usage.game_days[np.maximum(games - 1 - history.idle[games - 1], 0)]
        return {man: last_days[man].item() for man in self.members if is_missing[man]}

    def start_chances(self, against: str, fitted: Weights) -> Floats:
        """Each man's chance of starting against a hand: L, R, or blank for either."""
        usage = self._usage
        if self._day:
            features = self._history.start_features(self._games, against, usage.today(self._day))
            return logistic(features @ fitted.start)
        weights, active = self._season_weights(against), self._history.was_active()
        shares = weights @ self._history.started / (weights @ active + 1e-9)
        games = active.sum(axis=0)
        return self._presence * shares * games / (games + PRIOR_GAMES)

    def slot_scores(self, men: list[int], against: str, fitted: Weights) -> Floats:
        """[man, slot]: the likeliest order of those men has the highest sum."""
        if self._day:
            chances = self.start_chances(against, fitted)[men]
            return self._history.slot_features(self._games, against, men, chances) @ fitted.slot
        starts = np.einsum("g,gms->ms", self._season_weights(against), self._history.slots[:, men])
        shares = starts / (starts.sum(axis=1, keepdims=True) + 1e-9)
        usual = np.where(starts.any(axis=1), shares @ np.arange(SLOTS), NEWCOMERS_SLOT)
        distance = np.arange(SLOTS) - usual[:, None]
        # A man's commonest slot counts most, and one that he never started in is a last resort.
        return shares + 0.1 * np.log(shares + 1e-3) - 0.02 * distance**2 - (starts == 0)

    def position(self, man: int) -> str:
        """His usual position; a man who has only pinch-hit has none."""
        return POSITION_NAMES[int(self.games_at[man, : Position.PINCH_HITTER].argmax())]

    def _season_weights(self, against: str) -> Floats:
        days, hands = self._usage.game_days, self._usage.game_hands
        recency = 0.5 ** ((days[-1] - days).astype(int) / SEASON_HALF_LIFE_DAYS)
        return recency * np.where((hands == against) | (not against), 1, OTHER_HAND)


def history_of(season: Season, team: str) -> History:
    return season.derived(_history, team)


def _history(season: Season, team: str) -> History:
    return History(season.derived(Usage, team))
