"""A game that is ready to play, made ready to play pitch by pitch."""

from collections.abc import Callable
from functools import partial

from datastore.models.pitches.profiles import league_figures
from datastore.models.ratings.edits import repertoire_of, shifts_of
from datastore.seasons.library import Library
from datastore.seasons.people import Person
from datastore.simulation.prepared_game import PreparedGame
from engine.baseball import LEFT
from engine.game.tally import Tally
from engine.pitches.bulk import play_games
from engine.pitches.live import LiveGame
from engine.pitches.physics import Physics, physics_of
from engine.pitches.player_parameters import PitcherParameters, arm_of, bat_of, parameters_of
from engine.scenario import Player

_PLAYERS_KEPT = 2_000


def live_game(prepared: PreparedGame, number: int = 0) -> LiveGame:
    """Return the numbered game, from 0, of those that `pitch_by_pitch` plays, before it begins."""
    matchups = prepared.matchups
    library, person = matchups.library, matchups.directory.person
    arm, shifts = library.recent(_arm, _PLAYERS_KEPT), library.recent(shifts_of, _PLAYERS_KEPT)
    arms = [[arm(each, person(each)) for each in squad.pitchers] for squad in prepared.squads]
    bats = [
        [
            bat_of(matchups.hitter(each).shares[LEFT], shifts(each, person(each)))
            for each in squad.hitters
        ]
        for squad in prepared.squads
    ]
    parameters = parameters_of(library.derived(_physics), arms, bats)
    return LiveGame.begin(prepared.setup, parameters, prepared.scenario.settings.seed, number)


def pitch_by_pitch(prepared: PreparedGame) -> Callable[[range], Tally]:
    """Return a function that plays any range of game numbers pitch by pitch."""
    return partial(play_games, live_game(prepared), prepared.scenario.settings.seed)


def _physics(library: Library) -> Physics:
    return physics_of(league_figures(library))


def _arm(library: Library, player: Player, person: Person) -> PitcherParameters:
    return arm_of(library.derived(_physics), repertoire_of(library, player, person))
