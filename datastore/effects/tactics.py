"""The `tactics` effect: walks, bunts, steals and the bench, by the spot and by the men."""

from collections.abc import Sequence

import numpy as np

from datastore.clubs.directory import Directory
from datastore.clubs.squad import Squad
from datastore.effects.base import Effect
from datastore.models.defense.positions import post_of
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
from engine.arrays import Floats
from engine.game.setup import NOBODY, Setup, set_substitutes
from engine.scenario import Hitter, Player

HITTERS_KEPT, LINEUPS_KEPT = 4096, 512


class Tactics(Effect):
    name = "tactics"
    meaning = "Substitutes, intentional walks, bunts and steals by situation."

    def set_up(self, setup: Setup, squads: Sequence[Squad]) -> None:
        library, year = self.library, self.settings.season
        setup.has_decisions = setup.has_bench_moves = True
        set_habits(setup, library.derived(tactical_habits, year))
        if any(squad.pitchers_slot != NOBODY for squad in squads):
            set_habits(setup, library.derived(habits_without_dh, year))
        appraised = library.recent(_appraised, LINEUPS_KEPT)
        for roster, squad in zip(setup.teams, squads, strict=True):
            men, weights = appraised(self.model, self.directory, squad.hitters, squad.bench_end)
            hitters = roster.hitters[: len(squad.hitters)]
            hitters["walked"], hitters["bunts"], hitters["woba"] = men.walked, men.bunts, men.woba
            set_substitutes(roster, weights)


def _appraised(
    library: Library,
    model: Model,
    directory: Directory,
    hitters: tuple[Hitter, ...],
    bench_end: int,
) -> tuple[Scouting, Floats]:
    """Scout a squad's hitters, and weigh each reserve as a substitute for each of them."""
    scouted = library.recent(_scouted, HITTERS_KEPT)
    men = Scouting.stack([scouted(model, directory, man) for man in hitters])
    posts = np.array([post_of(man) for man in hitters[:bench_end]])
    return men, substitutes_weights(library, men, posts)


def _scouted(library: Library, model: Model, directory: Directory, man: Player) -> Scouting:
    person, line = directory.person(man), directory.batting_line(man)
    steal_odds = running_odds_of(library, man, person).attempt
    hits_saved = gloves_of(library, man, person)[:, 0]
    return Scouting.of(model, person, line, steal_odds, hits_saved, outcome_factors(library, man))
