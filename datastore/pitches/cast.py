"""A game that is ready to play, made ready to play pitch by pitch."""

import asyncio
from collections.abc import Callable
from functools import partial

from datastore.analysis.game.fixture import Fixture, prepare
from datastore.analysis.game.results import GameResults
from datastore.pitches.edits import repertoire_of, shifts_of
from datastore.pitches.profiles import league_figures
from datastore.players.people import Person
from datastore.seasons.library import Library
from engine.arrays import Record
from engine.background import Progress, no_progress
from engine.baseball import LEFT
from engine.game.bulk import simulate
from engine.game.tally import Tally
from engine.pitches.bulk import CHUNK, play_games
from engine.pitches.cast import arm_of, bat_of, cast_of
from engine.pitches.live import LiveGame
from engine.pitches.physics import physics_of
from engine.scenario import Player, Scenario

_PLAYERS_KEPT = 2_000


def live_game(fixture: Fixture, number: int = 0) -> LiveGame:
    """One of the games that `pitch_by_pitch` counts, from 0, before its first pitch."""
    matchups = fixture.matchups
    library, person = matchups.library, matchups.directory.person
    arm, shifts = library.recent(_arm, _PLAYERS_KEPT), library.recent(shifts_of, _PLAYERS_KEPT)
    arms = [[arm(each, person(each)) for each in squad.pitchers] for squad in fixture.squads]
    bats = [
        [
            bat_of(matchups.hitter(each).shares[LEFT], shifts(each, person(each)))
            for each in squad.hitters
        ]
        for squad in fixture.squads
    ]
    cast = cast_of(library.derived(_physics), arms, bats)
    return LiveGame.begin(fixture.setup, cast, fixture.scenario.settings.seed, number)


def pitch_by_pitch(fixture: Fixture) -> Callable[[range], Tally]:
    """What plays the games of any numbers."""
    return partial(play_games, live_game(fixture), fixture.scenario.settings.seed)


async def pitch_level_results(
    library: Library,
    scenario: Scenario,
    *,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> GameResults:
    fixture = await asyncio.to_thread(prepare, library, scenario)
    play = await asyncio.to_thread(pitch_by_pitch, fixture)
    games = scenario.settings.games
    return GameResults(
        fixture, await simulate(play, games, chunk=CHUNK, threads=threads, progress=progress)
    )


def _physics(library: Library) -> Record:
    return physics_of(league_figures(library))


def _arm(library: Library, player: Player, person: Person) -> Record:
    return arm_of(library.derived(_physics), repertoire_of(library, player, person))
