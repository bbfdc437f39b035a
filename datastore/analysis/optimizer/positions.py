"""Who can play where, and what his glove is worth there."""

from collections.abc import Sequence

import numpy as np

from datastore.effects.defense import Defense
from datastore.gamelog.schema import FIELDERS
from datastore.models.defense.fielding import Fielding
from datastore.models.defense.positions import games_by_position
from datastore.models.ratings.edits import glove_of
from datastore.simulation.matchups import Matchups
from engine.arrays import Bools, Floats
from engine.baseball import POSITION_NAMES, SLOTS, Position
from engine.scenario import Hitter
from engine.stats.assignment import best_assignment

FEWEST_GAMES = 3  # at a position, to have really played it

# Weights that rank a field by men who can play their places, then men who stay, then gloves.
_CAN_PLAY, _STAYS = 1000, 10


class FieldingOptions:
    """The nine places open to some hitters, the first nine of whom are the current lineup."""

    def __init__(self, matchups: Matchups, hitters: Sequence[Hitter]) -> None:
        pitcher_bats = any(hitter.position == "P" for hitter in hitters[:SLOTS])
        self.places = [*FIELDERS, Position.PITCHER if pitcher_bats else Position.DESIGNATED_HITTER]
        self.names = [POSITION_NAMES[place] for place in self.places]
        self._listed: Bools = np.array([[his.position == n for n in self.names] for his in hitters])
        self.can_play: Bools = np.array([self._can_play(matchups, hitter) for hitter in hitters])
        self.runs_saved: Floats = np.zeros(self.can_play.shape)
        if Defense.is_on(matchups.settings):
            self.runs_saved[:] = [self._runs_saved(matchups, hitter) for hitter in hitters]

    def placed(self, nine: Sequence[int]) -> list[int]:
        """A place for each of these hitters, with as few as possible moved."""
        value = (_CAN_PLAY * self.can_play + _STAYS * self._listed + self.runs_saved)[list(nine)]
        return [place for _, place in sorted(best_assignment(value).items())]

    def out_of_position(self, nine: Sequence[int], places: Sequence[int]) -> int:
        return int((~self.can_play[nine, places]).sum())

    def saved(self, nine: Sequence[int], places: Sequence[int]) -> float:
        return float(self.runs_saved[nine, places].sum())

    def _can_play(self, matchups: Matchups, hitter: Hitter) -> list[bool]:
        person = matchups.directory.person(hitter)
        if hitter.position == "P":
            return [place == Position.PITCHER for place in self.places]
        games = games_by_position(matchups.library.season(person.season), person.id)
        return [
            place == Position.DESIGNATED_HITTER
            or (
                place in FIELDERS
                and (
                    person.is_pool
                    or person.position == POSITION_NAMES[place]
                    or games[place] >= FEWEST_GAMES
                )
            )
            for place in self.places
        ]

    def _runs_saved(self, matchups: Matchups, hitter: Hitter) -> list[float]:
        person = matchups.directory.person(hitter)
        fielding = Fielding.of(matchups.library, person.season)
        gloves = (glove_of(matchups.library, hitter, person, place) for place in self.places)
        return [fielding.runs_saved(glove) for glove in gloves]
