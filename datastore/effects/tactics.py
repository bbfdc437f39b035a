"""The `tactics` effect: walks, bunts, steals and the bench, by the spot and by the men."""

from collections.abc import Sequence

from datastore.clubs.squad import Squad
from datastore.effects.base import Effect
from datastore.models.manager.habits import set_habits
from datastore.models.manager.pairs import Scouting
from datastore.models.manager.tactics_habits import (
    habits_without_dh,
    substitutes_weights,
    tactical_habits,
)
from datastore.models.rates.base import Model
from datastore.models.ratings.edits import gloves_of, outcome_factors, running_odds_of
from datastore.seasons.library import Library
from datastore.seasons.people import Person
from engine.game.setup import NOBODY, Setup, set_substitutes
from engine.scenario import Player

HITTERS_KEPT = 4096


class Tactics(Effect):
    name = "tactics"
    meaning = "Substitutes, intentional walks, bunts and steals by situation."

    def set_up(self, setup: Setup, squads: Sequence[Squad]) -> None:
        library, year, directory = self.library, self.settings.season, self.directory
        setup.has_decisions = setup.has_bench_moves = True
        set_habits(setup, library.derived(tactical_habits, year))
        if any(squad.pitchers_slot != NOBODY for squad in squads):
            set_habits(setup, library.derived(habits_without_dh, year))
        scouted = library.recent(_scouted, HITTERS_KEPT)
        for roster, squad in zip(setup.teams, squads, strict=True):
            men = Scouting.stack(
                [
                    scouted(self.model, man, directory.person(man), directory.batting_line(man))
                    for man in squad.hitters
                ]
            )
            hitters = roster.hitters[: len(squad.hitters)]
            hitters["walked"], hitters["bunts"], hitters["woba"] = men.walked, men.bunts, men.woba
            posts = hitters["position"][: roster.bench_end]
            set_substitutes(roster, substitutes_weights(library, men, posts))


def _scouted(library: Library, model: Model, man: Player, person: Person, line: Person) -> Scouting:
    steal_odds = running_odds_of(library, man, person).attempt
    hits_saved = gloves_of(library, man, person)[:, 0]
    return Scouting.of(model, person, line, steal_odds, hits_saved, outcome_factors(library, man))
