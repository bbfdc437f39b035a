"""The pitching that a scenario's lineup faces, ready to be played against any hitters."""

from collections.abc import Sequence
from dataclasses import dataclass

from datastore.analysis.lineup.plans import Stints, changes_of, stint_chances, stints_of
from datastore.models.matchups import Matchups
from datastore.seasons.library import Library
from engine.arrays import Floats
from engine.lineup.exact import Changes, solve
from engine.lineup.stats import Batting
from engine.scenario import Hitter, Plan, Scenario


@dataclass(frozen=True)
class Opposition:
    """Hashable, so whatever depends on the pitching alone can be kept while a lineup is edited."""

    matchups: Matchups
    stints: Stints
    hooked: bool = False

    @staticmethod
    def of(library: Library, scenario: Scenario) -> "Opposition":
        matchups, side = Matchups.of(library, scenario.settings), scenario.defense
        return Opposition(matchups, stints_of(matchups, side), side.pitching.plan == Plan.HOOK)

    def chances(self, hitters: Sequence[Hitter]) -> Floats:
        return stint_chances(self.matchups, hitters, self.stints)

    def changes(self, lineup: Sequence[Hitter]) -> Changes:
        return changes_of(self.stints)

    def solve(self, lineup: Sequence[Hitter]) -> Batting:
        return solve(self.matchups.league, self.chances(lineup), self.changes(lineup))
