"""A team's position players on a given day, and the lineup that it is likely to start."""

from datetime import date

import numpy as np

from datastore.gamelog.schema import FIELDERS
from datastore.models.rosters.usage import Usage, most_used
from datastore.seasons.season import Season
from engine import pools
from engine.arrays import Floats
from engine.baseball import POSITION_NAMES, SLOTS, Position
from engine.scenario import Hitter
from engine.stats.assignment import best_assignment

BENCH = 4
# What a start against the other hand counts for in a lineup against this one, and coming off the
# bench against a start.
OTHER_HAND, AS_SUBSTITUTE = 0.2, 0.25
ANYONE_AT_DH = 0.5  # what a game anywhere counts for in a claim to be the DH


class DepthChart:
    """A team's hitters, inferred from its games before `day`."""

    def __init__(self, season: Season, team: str, day: date | None = None) -> None:
        self._use = use = season.derived(Usage, team)
        self._batting = use.recency(day) * ~use.pitching * np.where(use.started, 1, AS_SUBSTITUTE)
        self._squad = most_used(use.total(self._batting) * use.hits, SLOTS + BENCH)
        self._games_at = use.by_position(self._batting)
        games = self._games_at.sum(axis=0)
        self.has_dh = bool(games[Position.DESIGNATED_HITTER] >= games[Position.PITCHER])

    def hitters(self) -> tuple[Hitter, ...]:
        """The position players, most used first, each at his usual position."""
        usual = self._games_at[:, : Position.PINCH_HITTER].argmax(axis=1)
        return tuple(self._hitter(man, usual[man]) for man in self._squad)

    def lineup(self, against: str = "") -> tuple[Hitter, ...]:
        """The likely lineup against a starter's hand, L or R."""
        use, weights = self._use, self._batting
        if against:
            weights = weights * np.where(use.against == against, 1, OTHER_HAND)
        starts = weights * use.started
        usual_slot = (use.total(starts * use.slot) + 1e-9 * SLOTS) / (use.total(starts) + 1e-9)
        placed = _fill_positions(use.by_position(weights), self._squad, self.has_dh)
        order = sorted(placed, key=usual_slot.__getitem__)
        lineup = [self._hitter(man, placed[man]) for man in order]
        lineup += [Hitter(pools.REPLACEMENT)] * (len(FIELDERS) + self.has_dh - len(lineup))
        return (*lineup, *[Hitter(pools.PITCHERS, position="P")] * (not self.has_dh))

    def _hitter(self, man: int, position: int) -> Hitter:
        return Hitter(self._use.ids[man], position=POSITION_NAMES[position])


def _fill_positions(at: Floats, squad: list[int], has_dh: bool) -> dict[int, int]:
    """Each position goes to a man who has played it lately, if there is any way to manage that."""
    positions = [*FIELDERS, Position.DESIGNATED_HITTER] if has_dh else list(FIELDERS)
    claims = at[squad]
    claims[:, Position.DESIGNATED_HITTER] += ANYONE_AT_DH * claims.sum(axis=1)
    claims = claims[:, positions]
    placed = best_assignment(np.where(claims > 0, claims, -claims.sum() - 1))
    return {squad[man]: positions[place] for man, place in placed.items()}
