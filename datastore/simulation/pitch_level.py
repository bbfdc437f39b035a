"""A game that is ready to play, made ready to play pitch by pitch."""

from collections.abc import Callable
from functools import partial

from datastore.models.pitches.profiles import (
    contact_tracked,
    is_his_own,
    league_figures,
    pitches_tracked,
)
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
from engine.scenario import Hitter, Pitcher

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


def is_tracked(prepared: PreparedGame, player: Hitter | Pitcher) -> bool:
    """Whether his pitches, or his batted balls, come from tracking that may be shown as his."""
    library, person = prepared.matchups.library, prepared.matchups.directory.person(player)
    profile = contact_tracked if isinstance(player, Hitter) else pitches_tracked
    return is_his_own(profile(library, person), person)


def tracking_notices(prepared: PreparedGame) -> list[str]:
    """Say so if either starter's pitches are not his own."""
    names = [s.pitcher_names[0] for s in prepared.squads if not is_tracked(prepared, s.pitchers[0])]
    if not names:
        return []
    lack = f"There is no pitch tracking within a year for {' or '.join(names)}, so types and speeds"
    if prepared.scenario.settings.generic_pitches:
        return [f"{lack} are generic, or of another season."]
    return [f"{lack} are left out; --generic-pitches shows generic ones."]


def _physics(library: Library) -> Physics:
    return physics_of(league_figures(library))


def _arm(library: Library, player: Pitcher, person: Person) -> PitcherParameters:
    return arm_of(library.derived(_physics), repertoire_of(library, player, person))
