"""What today's use of the bullpen costs a club in its next game."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from datastore.analysis.watch.odds import FIRST_OTHER
from datastore.simulation.prepared_game import PreparedGame, prepare
from engine.arrays import Floats
from engine.game.stats import Pit
from engine.pitches.bulk import play_games
from engine.pitches.live import LiveGame
from engine.scenario import Reliever

GAMES, ENDINGS = 10_000, 1_000
USUAL_OUTING = 4  # batters


def cost_tomorrow(prepared: PreparedGame, side: int, live: LiveGame) -> float:
    """Return the chance of winning tomorrow that the side's relievers are expected to use up."""
    if not prepared.scenario.tomorrow:
        return 0
    costs, first = _rest_values(prepared, side), len(prepared.squads[side].planned_outs)
    endings = range(FIRST_OTHER, FIRST_OTHER + ENDINGS)
    tally = play_games(
        live, prepared.scenario.settings.seed, endings, box_scores=True, by_pitch=False
    )
    used = [tally.means(tally.pitching[side, first + man])[Pit.GAMES] for man in range(len(costs))]
    return prepared.scenario.tomorrow * float(costs @ used)


@lru_cache(2)
def _rest_values(prepared: PreparedGame, side: int) -> Floats:
    """Value each reliever's rest: today's game stands in for tomorrow's, with him fresh or used."""
    scenario, arms = replace(prepared.scenario, situation=None), prepared.squads[side].relievers

    def chance(used: Reliever | None) -> float:
        relievers = tuple(replace(arm, worked=(USUAL_OUTING * (arm is used), 0, 0)) for arm in arms)
        game = scenario.with_side(side, scenario.sides[side].with_pitching(relievers=relievers))
        wins = (
            prepare(prepared.matchups.library, game)
            .play(range(FIRST_OTHER, FIRST_OTHER + GAMES), box_scores=False)
            .scores.wins
        )
        return float(wins[side] / GAMES)

    # Tiring a poor reliever can seem to help, but the manager could have passed over him anyway.
    return np.maximum(chance(None) - np.array([chance(arm) for arm in arms]), 0)
