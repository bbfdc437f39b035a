"""The pitching that a scenario's lineup faces, ready to be played against any hitters."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from datastore.models.hook.leash import start_in
from datastore.seasons.library import Library
from datastore.simulation.matchups import Matchups
from datastore.simulation.plans import Stints, changes_of, stint_chances, stints_of
from engine.arrays import Floats
from engine.baseball import AWAY
from engine.hook.simulation import Start, sample_starts
from engine.lineup.chain import out_chance
from engine.lineup.exact import Changes, Exits, solve
from engine.lineup.stats import Batting
from engine.scenario import Hitter, Plan, Scenario

EXIT_GAMES = 3000


@dataclass(frozen=True)
class Opposition:
    """The pitching that a lineup faces. It stays equal as the lineup is edited."""

    matchups: Matchups
    stints: Stints
    hooked: bool
    at_home: bool

    @staticmethod
    def of(library: Library, scenario: Scenario) -> "Opposition":
        matchups, side = Matchups.of(library, scenario.settings), scenario.defense
        hooked = side.pitching.plan == Plan.HOOK
        return Opposition(matchups, stints_of(matchups, side), hooked, scenario.batting == AWAY)

    def chances(self, hitters: Sequence[Hitter]) -> Floats:
        return stint_chances(self.matchups, hitters, self.stints)

    def changes(self, lineup: Sequence[Hitter]) -> Changes:
        return self._exits(lineup) if self.hooked else changes_of(self.stints)

    def average_stints(self, lineup: Sequence[Hitter]) -> Stints:
        """Return the stints with the hook falling where it does on average against this lineup."""
        if not self.hooked:
            return self.stints
        starter, bullpen = self.stints
        return replace(starter, until=round(self._exits(lineup).mean)), bullpen

    def solve(self, lineup: Sequence[Hitter]) -> Batting:
        return solve(self.matchups.league, self.chances(lineup), self.changes(lineup))

    def start(self) -> Start:
        """What the modeled hook knows before the game."""
        hook = self.matchups.hook(self.stints[0].arms[0])
        return start_in(self.matchups.season, hook, at_home=self.at_home)

    def _exits(self, lineup: Sequence[Hitter]) -> Exits:
        """Simulate the starter's exits, alike for any order of these nine so that edits compare
        fairly.
        """
        nine = (Hitter(hitter.id, hitter.season, hitter.ratings) for hitter in lineup)
        return _simulated_exits(self, tuple(sorted(nine, key=repr)))


@lru_cache(maxsize=256)
def _simulated_exits(against: Opposition, nine: tuple[Hitter, ...]) -> Exits:
    chances = stint_chances(against.matchups, nine, against.stints[:1])
    best_first = chances[:, out_chance(chances[0]).argsort(kind="stable")]
    return sample_starts(against.matchups.league, best_first, against.start(), EXIT_GAMES, 0).exits
