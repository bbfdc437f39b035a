"""Leverage: how far the next play is expected to move the odds, where an average play's is 1.

It is worked out exactly for two average teams. A half-inning is a Markov chain on (bases and
outs, the batting side's lead), with steps Q within it and R out of it. With N = (I - Q)⁻¹, the
batting side's chances are N R w, where w is their chance by the lead that the half ends on, and
the half's plays are visited v N times from a start v.
"""

import numpy as np

from datastore.models.league.arrays import league_of
from datastore.seasons.counts import counts_of
from datastore.seasons.library import Library
from datastore.seasons.pooling import HITTER
from datastore.simulation.prepared_game import PreparedGame
from engine import pools
from engine.arrays import Floats
from engine.baseball import OUTCOMES, STATES
from engine.game.live import Game
from engine.game.rules import RUNNER_ON_SECOND
from engine.league import League

MAX_LEAD = 14
LEADS = np.arange(-MAX_LEAD, MAX_LEAD + 1)
PLACES = STATES * len(LEADS)
LOW, HIGH = 0.85, 2.0


def leverage_of(prepared: PreparedGame, game: Game) -> float:
    if game.over:
        return 0.0
    innings, side = int(game.setup.innings), int(game.state.side)
    rules = prepared.matchups.season.year, innings, bool(game.setup.automatic_runner)
    table = prepared.matchups.library.derived(_leverages, *rules)
    half = 2 * min(int(game.state.inning) - 1, innings) + side
    lead = min(max(game.score[side] - game.score[1 - side], -MAX_LEAD), MAX_LEAD)
    return float(table[half, game.state.state, lead + MAX_LEAD])


def leverage_word(leverage: float) -> str:
    return "low" if leverage < LOW else "medium" if leverage < HIGH else "high"


def _leverages(library: Library, year: int, innings: int, automatic_runner: bool) -> Floats:
    """Leverage by [half, state, lead]. The last two halves stand for every extra inning."""
    season = library.season(year)
    counts = counts_of(season, HITTER)[pools.AVERAGE].reshape(-1, OUTCOMES).sum(axis=0)
    steps = _steps(league_of(season), counts / counts.sum())
    visits = np.linalg.inv(np.eye(PLACES) - steps[:, :PLACES])
    endings = (visits @ steps[:, PLACES:]).reshape(STATES, len(LEADS), len(LEADS))

    swings, ending = np.zeros((2 * innings + 2, PLACES)), np.zeros(len(LEADS))
    for half in reversed(range(len(swings))):
        if half % 2 and half >= 2 * innings - 1:
            ending = (1 + np.sign(LEADS)) / 2  # average teams split the games still tied
        chances = endings @ ending
        moves = np.append(chances, ending) - chances.reshape(-1, 1)
        swings[half] = (steps * np.abs(moves)).sum(axis=1)
        start = RUNNER_ON_SECOND if automatic_runner and half >= 2 * innings else 0
        ending = 1 - chances[start, ::-1]

    seen, leads = np.zeros((2 * innings, PLACES)), 1.0 * (LEADS == 0)
    for half in range(len(seen)):
        seen[half] = leads @ visits[: len(LEADS)]
        leads = (leads @ endings[0])[::-1]
    seen[-1] *= np.tile(LEADS <= 0, STATES)  # the game is over once the home side leads
    return swings.reshape(-1, STATES, len(LEADS)) / np.average(swings[:-2], weights=seen)


def _steps(league: League, chances: Floats) -> Floats:
    """One play's chances, by [(state, lead), (next state or the inning's end, next lead)]."""
    running = league.running[:, None]
    by_kind = np.hstack([league.by_state(chances) * (1 - running), running])
    steps = np.zeros((STATES, len(LEADS), STATES + 1, len(LEADS)))
    leads = np.arange(len(LEADS))
    for (state, kind), chance in np.ndenumerate(by_kind):
        for move in league.moves[slice(*league.cells[kind, state])]:
            after = np.minimum(leads + move["runs"], leads[-1])
            steps[state, leads, move["next_state"], after] += chance * move["chance"]
    return steps.reshape(PLACES, -1)
