"""The `runners` effect: each runner, pitcher and catcher has his own odds on the bases."""

from collections.abc import Sequence

from datastore.clubs.squad import Squad
from datastore.effects.base import Effect
from datastore.models.ratings.edits import running_odds_of
from datastore.models.running.odds import CATCHER, RUNNER, RunningOdds, running_odds
from datastore.seasons.pooling import PITCHER
from engine.game.setup import Setup
from engine.scenario import Player


class Runners(Effect):
    name = "runners"
    meaning = "Steals, extra bases and double plays by who is running."

    def set_up(self, setup: Setup, squads: Sequence[Squad]) -> None:
        def odds(party: str, player: Player) -> RunningOdds:
            person = self.directory.person(player)
            library = self.library
            if party != RUNNER:
                return running_odds(library, person.season, party, person.id)
            own = running_odds_of(library, player, person)
            return self.model.on_the_bases(person.id, library.season(person.season), own)

        setup.has_tilts = True
        for roster, squad in zip(setup.teams, squads, strict=True):
            running = roster.hitters[
                ["steal_attempt", "steal_success", "extra_base", "double_play"]
            ]
            running[: len(squad.hitters)] = [odds(RUNNER, hitter) for hitter in squad.hitters]
            catching = roster.hitters[["catchers_steal_attempt", "catchers_steal_success"]]
            catching[: len(squad.hitters)] = [odds(CATCHER, man)[:2] for man in squad.hitters]
            holding = roster.pitchers[["steal_attempt", "steal_success"]]
            holding[: len(squad.pitchers)] = [odds(PITCHER, man)[:2] for man in squad.pitchers]
