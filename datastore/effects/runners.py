"""The `runners` effect: each runner, pitcher and catcher has his own odds on the bases."""

from collections.abc import Sequence

from datastore.clubs.directory import Directory
from datastore.clubs.squad import Squad
from datastore.effects.base import Effect
from datastore.models.rates.base import Model
from datastore.models.ratings.edits import running_odds_of
from datastore.models.running.odds import CATCHER, RUNNER, RunningOdds, running_odds
from datastore.seasons.library import Library
from datastore.seasons.pooling import PITCHER
from engine.game.setup import Setup
from engine.scenario import Player

PLAYERS_KEPT = 8192
# The fields that take a RunningOdds, in its order
_RUNNING = "steal_attempt", "steal_success", "extra_base", "double_play"
_CATCHING = "catchers_steal_attempt", "catchers_steal_success"


class Runners(Effect):
    name = "runners"
    meaning = "Steals, extra bases and double plays by who is running."

    def set_up(self, setup: Setup, squads: Sequence[Squad]) -> None:
        odds = self.library.recent(_odds, PLAYERS_KEPT)
        setup.has_tilts = True
        for roster, squad in zip(setup.teams, squads, strict=True):
            for men, party, players, fields in (
                (roster.hitters, RUNNER, squad.hitters, _RUNNING),
                (roster.hitters, CATCHER, squad.hitters, _CATCHING),
                (roster.pitchers, PITCHER, squad.pitchers, _RUNNING[:2]),
            ):
                rows = [odds(self.model, self.directory, party, man) for man in players]
                for field, column in zip(fields, zip(*rows, strict=True), strict=False):
                    men[field][: len(players)] = column


def _odds(
    library: Library, model: Model, directory: Directory, party: str, player: Player
) -> RunningOdds:
    person = directory.person(player)
    if party != RUNNER:
        return running_odds(library, person.season, party, person.id)
    own = running_odds_of(library, player, person)
    return model.on_the_bases(person.id, library.season(person.season), own)
