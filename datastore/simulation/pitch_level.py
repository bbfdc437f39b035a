"""A game that is ready to play, made ready to play pitch by pitch."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from datastore.models.context.fences import fence_of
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
from datastore.simulation.situations import counted_from
from engine.baseball import LEFT
from engine.game.live import Game, Play
from engine.game.tally import Tally
from engine.pitches.bulk import play_games
from engine.pitches.live import NO_LOG, LiveGame
from engine.pitches.physics import Physics, physics_of
from engine.pitches.player_parameters import PitcherParameters, arm_of, bat_of, parameters_of
from engine.pitches.turn import take_steps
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
    parameters.physics.flights.fence = fence_of(matchups.settings.park)
    live = LiveGame.begin(prepared.setup, parameters, prepared.scenario.settings.seed, number)
    if prepared.start is None:
        return live
    live = _in_count(replace(live, game=prepared.game()), *prepared.count)
    return replace(live, game=prepared.game(number))


def pitch_by_pitch(prepared: PreparedGame, box_scores: bool = True) -> Callable[[range], Tally]:
    """Return a function that plays any range of game numbers pitch by pitch."""
    live, seed, start = live_game(prepared), prepared.scenario.settings.seed, prepared.start

    def play(numbers: range) -> Tally:
        tally = play_games(live, seed, numbers, box_scores)
        return tally if start is None else counted_from(start, sum(prepared.count), tally)

    return play


def games_of(prepared: PreparedGame, box_scores: bool = True) -> Callable[[range], Tally]:
    """Return a function that plays games by plate appearance or, from a count, by pitch."""
    if any(prepared.count):
        return pitch_by_pitch(prepared, box_scores)
    return partial(prepared.play, box_scores=box_scores)


def numbered_game(prepared: PreparedGame, number: int) -> Game | LiveGame:
    """Return one, from 0, of the games that `games_of` plays, as it begins."""
    return live_game(prepared, number) if any(prepared.count) else prepared.game(number)


def plays_of(game: Game | LiveGame) -> Iterator[Play]:
    if isinstance(game, Game):
        return game.plays()
    return (play for step in game.steps() if (play := step.play))


def _in_count(live: LiveGame, balls: int, strikes: int) -> LiveGame:
    if balls or strikes:
        at_bat = live.at_bat
        # Getting ready settles the batter's side of the plate and the pitcher's fatigue.
        take_steps(live.game.setup, live.parameters, live.game.state, at_bat, 0, NO_LOG)
        at_bat.count, at_bat.calibrated = 3 * balls + strikes, False
        at_bat.pitches = at_bat.unrecorded = balls + strikes
    return live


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
