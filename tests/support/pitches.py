"""Pitch-level games for tests."""

from dataclasses import replace

from datastore.simulation.pitch_level import live_game
from datastore.simulation.prepared_game import prepare
from engine.game.transitions import transitions_of
from engine.scenario import Plan, Settings
from tests.support.scenarios import game_between


def yankees_at_boston(library, **settings):
    """A Scenario of 2024 with benches, bullpens and the modeled hook."""
    scenario = game_between(library.season(2024), "NYY", "BOS", Settings(2024, **settings))
    for index, side in enumerate(scenario.sides):
        scenario = scenario.with_side(index, side.with_pitching(plan=Plan.HOOK))
    return scenario


def with_rare_plays_common(prepared):
    """Every way that an event can turn out is as likely as any other, and runners are restless."""
    league = prepared.matchups.league
    moves = league.moves.copy()
    moves["chance"] = 1
    for start, stop in league.cells.reshape(-1, 2):
        moves["chance"][start:stop] /= max(1, stop - start)
    prepared.setup.transitions = transitions_of(
        replace(league, moves=moves, running=0.2 * (league.running > 0))
    )
    return prepared


def live(library, scenario=None, number=0):
    return live_game(prepare(library, scenario or yankees_at_boston(library)), number)


def first_moment(library, suits):
    """The first LiveGame between steps, over a run of games, that `suits`."""
    prepared = prepare(library, yankees_at_boston(library))
    moments = (step.after for number in range(50) for step in live_game(prepared, number).steps())
    return next(moment for moment in moments if not moment.over and suits(moment))
