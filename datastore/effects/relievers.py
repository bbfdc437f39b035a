"""The `relievers` effect: named relievers, and each pitcher's rates in the role that he has."""

from collections.abc import Sequence
from datetime import date

import numpy as np

from datastore.clubs.directory import Directory
from datastore.clubs.squad import Squad
from datastore.effects.base import Effect, Factors
from datastore.effects.score import SCORE_FIT, score_factors
from datastore.models.context.exposure import exposure
from datastore.models.context.roles import relief_factors
from datastore.models.manager.arms import REST, ROLES, USE, arm_of, rest_after, traits_of
from datastore.models.manager.choice import skill_of
from datastore.models.manager.exits import MOPPING_UP
from datastore.models.manager.habits import Leash, appeals, bullpen_habits, leash_of, set_habits
from datastore.models.manager.rest import rest_factors
from datastore.models.ratings.edits import wear_of
from datastore.seasons.library import Library
from datastore.seasons.people import Person
from datastore.seasons.pooling import PITCHER
from engine.arrays import Floats
from engine.game.setup import Setup
from engine.scenario import MLB, Reliever

# What multiplies the appeal of a spare arm, so that he pitches only when nobody else is left.
LAST_RESORT = 1e-12
BULLPENS_KEPT = 256


class Relievers(Effect):
    name = "relievers"
    meaning = "Named relievers, brought in by a fitted manager."
    fits = (SCORE_FIT,)

    def on_pitcher(self, line: Person, starting: bool | None) -> Factors:
        if starting is None:
            return 1
        if (
            own := self.model.in_role(line.id, self.library.season(line.season), starting)
        ) is not None:
            return own
        usual = exposure(self.library, line.season, PITCHER, line.id).relief_share
        return relief_factors(self.library, self.settings.season) ** ((not starting) - usual)

    def on_rest(self, pitched_yesterday: bool) -> Factors:
        return rest_factors(self.library, self.settings.season)[int(pitched_yesterday)]

    def set_up(self, setup: Setup, squads: Sequence[Squad]) -> None:
        library, year = self.library, self.settings.season
        setup.has_relievers = setup.has_shifts = True
        setup.in_relief *= library.derived(score_factors)
        set_habits(setup, library.derived(bullpen_habits, year))
        usage = library.recent(_usage, BULLPENS_KEPT)
        for roster, squad in zip(setup.teams, squads, strict=True):
            men, first, pooled = roster.pitchers, len(squad.planned_outs), squad.pooled_index
            appeal, leashes = usage(
                self.directory, year, squad.relievers, squad.bullpen_team, squad.day
            )
            men["appeal"][:first] = 1  # a follower who was passed over
            men["appeal"][first:pooled] = appeal
            men["appeal"][pooled - squad.spare_arms : pooled] *= LAST_RESORT
            roster.has_named_bullpen = bool(squad.relievers) and squad.bullpen_team != MLB
            for place, leash in enumerate(leashes, first):
                men[place].leash, men[place].leash_by_situation = leash
            for place, bench_place in enumerate(squad.mop_up_men, pooled + 1):
                man, leash = men[place], library.derived(leash_of, year, MOPPING_UP, 0)
                man.bench_place, man.leash, man.leash_by_situation = bench_place, *leash


def _usage(
    library: Library,
    directory: Directory,
    year: int,
    relievers: tuple[Reliever, ...],
    team: str,
    day: date | None,
) -> tuple[Floats, list[Leash]]:
    """Return how readily the manager calls on each reliever, and how long he leaves him in."""
    traits, skills = np.empty((len(relievers), USE + REST)), np.zeros((len(relievers), 1))
    leashes = []
    for place, reliever in enumerate(relievers):
        person, role = directory.person(reliever), reliever.role
        season = library.season(person.season)
        traits[place] = traits_of(season, person.id, team, day, role)
        if reliever.worked is not None:
            traits[place, USE:] = rest_after(reliever.worked)
        skills[place] = 0 if role else skill_of(library, season.year, person.id)
        arm, wear = arm_of(season, person.id, team, role), wear_of(library, reliever, person)
        leashes.append(leash_of(library, year, ROLES.index(arm.role), arm.length, wear))
    return appeals(library, np.hstack([skills, traits])), leashes
