"""The `defense` effect: the game's fielders in place of those that each pitcher's rates hold."""

from collections.abc import Sequence

import numpy as np

from datastore.clubs.directory import Directory
from datastore.clubs.squad import Squad
from datastore.effects.base import Effect, Factors
from datastore.models.context.exposure import exposure
from datastore.models.defense.fielding import Fielding, Glove, TeamDefense
from datastore.models.defense.positions import post_of
from datastore.models.ratings.edits import gloves_of
from datastore.seasons.library import Library
from datastore.seasons.people import Person
from datastore.seasons.pooling import PITCHER
from engine.arrays import Floats
from engine.baseball import SLOTS
from engine.game.setup import Setup
from engine.scenario import Hitter, split_year

LINEUPS_KEPT = 512


class Defense(Effect):
    name = "defense"
    meaning = "Fielders' range and errors, by position."

    def on_pitcher(self, line: Person, starting: bool | None) -> Factors:
        if starting is None:
            return 1
        faced = exposure(self.library, line.season, PITCHER, line.id).plate_appearances
        usual = Fielding.of(self.library, line.season).usual_factors(line.team)
        return usual ** -self.model.own_share(faced)

    def on_side(self, batting: int, opponent: str, fielders: Sequence[Hitter] | None) -> Factors:
        if fielders is not None:
            return self._defense(opponent, fielders).factors
        # Unless the model took them out, a pitcher's rates hold his usual fielders already.
        code, fielding = self._fielding(opponent)
        return fielding.usual_factors(code) if self.model.neutral else 1

    def set_up(self, setup: Setup, squads: Sequence[Squad]) -> None:
        fielding = Fielding.of(self.library, self.settings.season)
        setup.has_tilts = setup.has_shifts = True
        setup.per_hit_saved = fielding.per_hit_saved
        for roster, squad in zip(setup.teams, squads, strict=True):
            men = squad.hitters[: roster.bench_end]
            gloves = _gloves(self.library, self.directory, men)
            roster.error_odds = self._defense(squad.team, men[:SLOTS]).error_odds
            roster.hitters["hits_saved"][: len(men)] = gloves[..., 0]
            roster.hitters["error_odds"][: len(men)] = gloves[..., 1] * fielding.odds_per_error

    def _fielding(self, team: str) -> tuple[str, Fielding]:
        """A team's abbreviation, and the fielding of its own season."""
        code, year = split_year(team)
        return code, Fielding.of(self.library, year or self.settings.season)

    def _defense(self, team: str, fielders: Sequence[Hitter]) -> TeamDefense:
        defense = self.library.recent(_defense, LINEUPS_KEPT)
        return defense(self.directory, *self._fielding(team), tuple(fielders))


def _gloves(library: Library, directory: Directory, men: Sequence[Hitter]) -> Floats:
    return np.array([gloves_of(library, man, directory.person(man)) for man in men])


def _defense(
    library: Library, directory: Directory, team: str, fielding: Fielding, men: tuple[Hitter, ...]
) -> TeamDefense:
    at_their_posts = _gloves(library, directory, men)[range(len(men)), list(map(post_of, men))]
    return fielding.defense(team, list(map(Glove._make, at_their_posts.tolist())))
