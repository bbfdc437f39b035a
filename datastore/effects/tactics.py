"""The `tactics` effect: the manager's moves at bat, by the spot and by who is up."""

from collections.abc import Sequence

from datastore.clubs.squad import Squad
from datastore.effects.base import Effect
from datastore.models.manager.habits import set_habits, tactical_habits
from datastore.models.manager.hitters import treatment_of
from engine.game.setup import NOBODY, Setup


class Tactics(Effect):
    name = "tactics"
    meaning = "Pinch hitters, intentional walks and bunts by situation."

    def set_up(self, setup: Setup, squads: Sequence[Squad]) -> None:
        library = self.library
        setup.has_decisions = setup.has_pinch_hitters = True
        set_habits(setup, library.derived(tactical_habits, self.settings.season))
        for roster, squad in zip(setup.teams, squads, strict=True):
            lines = [self.directory.batting_line(hitter) for hitter in squad.hitters]
            roster.hitters[["walked", "bunts", "lifted", "pinch_hits"]][: len(lines)] = [
                treatment_of(library.season(line.season), line.id) for line in lines
            ]
            if roster.relievers_bat != NOBODY:
                roster.hitters[roster.relievers_bat].pinch_hits = 0
