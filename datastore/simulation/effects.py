"""What each effect writes into a game's setup. Those on players' chances are in `fixture`."""

from collections.abc import Callable, Sequence

import numpy as np

from datastore.models.effects.fatigue import tiring_factors
from datastore.models.effects.form import form_factors
from datastore.models.effects.runners import CATCHER, RUNNER, RunningOdds, running_odds
from datastore.models.manager.arms import REST, ROLES, USE, arm_of, traits_of
from datastore.models.manager.choice import appeals
from datastore.models.manager.exits import MOPPING_UP
from datastore.models.manager.habits import bullpen_habits, leash_of, tactical_habits
from datastore.models.manager.hitters import treatment_of
from datastore.models.ratings.edits import legs_of, wear_of
from datastore.seasons.pooling import PITCHER
from datastore.simulation.matchups import Matchups
from datastore.simulation.squads import Squad
from engine.arrays import Record
from engine.baseball import SLOTS
from engine.game.setup import NOBODY, PITCHES_PER_BAND, STARTER
from engine.scenario import Effect, Player


def _runners(matchups: Matchups, setup: Record, squads: Sequence[Squad]) -> None:
    def odds(party: str, player: Player) -> RunningOdds:
        person = matchups.directory.person(player)
        library = matchups.library
        if party != RUNNER:
            return running_odds(library, person.season, party, person.id)
        own = legs_of(library, player, person)
        return matchups.model.on_the_bases(person.id, library.season(person.season), own)

    setup.has_tilts = True
    for club, squad in zip(setup.clubs, squads, strict=True):
        legs = club.hitters[["steal_attempt", "steal_success", "extra_base", "double_play"]]
        legs[: len(squad.hitters)] = [odds(RUNNER, hitter) for hitter in squad.hitters]
        catchers = [hitter for hitter in squad.hitters[:SLOTS] if hitter.position == "C"]
        catcher = odds(CATCHER, catchers[0]) if catchers else RunningOdds()
        club.pitchers[["steal_attempt", "steal_success"]][: len(squad.pitchers)] = [
            (holds.attempt * catcher.attempt, holds.success * catcher.success)
            for holds in (odds(PITCHER, pitcher) for pitcher in squad.pitchers)
        ]


def _tiring(matchups: Matchups, setup: Record, squads: Sequence[Squad]) -> None:
    setup.has_shifts = True
    for club, squad in zip(setup.clubs, squads, strict=True):
        starter = squad.pitchers[STARTER]
        wear = wear_of(matchups.library, starter, matchups.directory.person(starter))
        club.tiring_per_pitch = wear / PITCHES_PER_BAND
    setup.forms = matchups.library.derived(form_factors)
    setup.tiring = tiring_factors(matchups.library, matchups.season.year)


def _relievers(matchups: Matchups, setup: Record, squads: Sequence[Squad]) -> None:
    library, year = matchups.library, matchups.season.year
    setup.has_relievers = True
    _set_habits(setup, library.derived(bullpen_habits, year))
    for club, squad in zip(setup.clubs, squads, strict=True):
        leashes, team = club.pitchers[["leash", "leash_by_situation"]], squad.bullpen_team
        first, traits = len(squad.planned_outs), np.empty((len(squad.relievers), USE + REST))
        for place, reliever in enumerate(squad.relievers):
            person, role = matchups.directory.person(reliever), reliever.role
            season = library.season(person.season)
            traits[place] = traits_of(season, person.id, team, squad.day, role)
            arm, wear = arm_of(season, person.id, team, role), wear_of(library, reliever, person)
            leashes[first + place] = leash_of(
                library, year, ROLES.index(arm.role), arm.length, wear
            )
        club.pitchers["appeal"][first : squad.pooled_index] = appeals(library, traits)
        club.position_player = len(squad.pitchers) - 1
        leashes[club.position_player] = leash_of(library, year, MOPPING_UP, 0)


def _tactics(matchups: Matchups, setup: Record, squads: Sequence[Squad]) -> None:
    library = matchups.library
    setup.has_decisions = setup.has_pinch_hitters = True
    _set_habits(setup, library.derived(tactical_habits, matchups.season.year))
    for club, squad in zip(setup.clubs, squads, strict=True):
        lines = [matchups.hitter(hitter).line for hitter in squad.hitters]
        club.hitters[["walked", "bunts", "lifted", "pinch_hits"]][: len(lines)] = [
            treatment_of(library.season(line.season), line.id) for line in lines
        ]
        if club.relievers_bat != NOBODY:
            club.hitters[club.relievers_bat].pinch_hits = 0


def _set_habits(setup: Record, habits: dict[str, Record]) -> None:
    for name, table in habits.items():
        setup.habits[name] = table


EFFECTS: dict[Effect, Callable[[Matchups, Record, Sequence[Squad]], None]] = {
    Effect.RUNNERS: _runners,
    Effect.TIRING: _tiring,
    Effect.RELIEVERS: _relievers,
    Effect.TACTICS: _tactics,
}
