"""What sets a club apart from the one that its games show: those who have left, and joined."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from datastore.clubs.talent import Talent
from datastore.models.rosters.forecast import NEWCOMERS_SLOT
from datastore.seasons.people import Person
from datastore.seasons.playing_time import APPEARANCES
from datastore.seasons.season import Season
from engine.arrays import Floats
from engine.baseball import POSITION_NAMES, Position
from engine.scenario import Player

# Up to this many new hitters, or relievers, are sure of a place; more compete for one.
SURE_PLACES = 2
INFERRED = "inferred from who has been playing"


class Absence(NamedTuple):
    player: Player
    reason: str  # such as "10-day injured list"


@dataclass(frozen=True, eq=False)
class Arrival:
    player: Player
    person: Person
    season: Season  # his own
    talent: Talent

    def habits(self) -> tuple[Floats, float]:
        """His games by position and his mean lineup slot, for whichever teams he played."""
        rows = self.season.table(APPEARANCES)
        rows = rows.iloc[self.season.derived(_rows_by_player).get(self.person.id, [])]
        games_at = np.bincount(rows["position"], minlength=len(Position)).astype(float)
        games_at[POSITION_NAMES.index(self.person.position)] += 1
        slots = rows["slot"].to_numpy()[rows["started"].to_numpy()]
        return games_at, float(slots.mean()) if len(slots) else NEWCOMERS_SLOT


@dataclass(frozen=True)
class Transactions:
    gone: frozenset[str] = frozenset()  # by id in the club's season
    arrivals: tuple[Arrival, ...] = ()  # with those who come back from an absence
    out: tuple[Absence, ...] = ()
    source: str = INFERRED  # of who is available, before any moves
    is_listed: bool = False  # whether MLB says who is out, so that nothing need be inferred
    moves_relievers: bool = False  # whether the user's moves have changed the bullpen


NONE = Transactions()


def _rows_by_player(season: Season) -> dict[str, list[int]]:
    groups = season.table(APPEARANCES).groupby("player").indices
    return {str(player): list(rows) for player, rows in groups.items()}
