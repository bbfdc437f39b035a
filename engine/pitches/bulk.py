"""Many pitch-level games from one moment, seeded as in `engine.game.bulk`."""

import numpy as np

from engine.game.batch import Batch, batch_of, begin, count
from engine.game.setup import Setup
from engine.game.state import FOREVER, GameState
from engine.game.tally import Tally
from engine.game.turn import advance
from engine.jit.decorators import kernel
from engine.jit.intrinsics import as_int64
from engine.pitches.live import NO_LOG, LiveGame
from engine.pitches.player_parameters import PlayerParameters
from engine.pitches.state import AtBat, StepRecord
from engine.pitches.turn import take_steps
from engine.records import Records

CHUNK = 500
LONGEST_LOG = 2_000


def play_games(
    start: LiveGame, seed: int, numbers: range, box_scores: bool = True, by_pitch: bool = True
) -> Tally:
    """Play those games; unless `by_pitch`, by plate appearance once this batter is done."""
    setup = start.game.setup
    tally = Tally.empty(setup, box_scores)
    batch, at_bats = batch_of(seed, numbers, tally), AtBat.many(1)
    _play_games(
        setup, start.parameters, start.game.state, start.at_bat, by_pitch, batch, at_bats, NO_LOG
    )
    return tally


def step_logs(start: LiveGame, seed: int, numbers: range) -> Records[StepRecord]:
    """Play those games, and return the record of every step."""
    log, logs = StepRecord.many(LONGEST_LOG), []
    for number in numbers:
        game, at_bat = start.game.reseeded(seed, number), start.at_bat.copy()
        steps = take_steps(game.setup, start.parameters, game.state, at_bat, FOREVER, log)
        logs.append(log[:steps].copy())
    return StepRecord.view(np.concatenate(logs))


@kernel
def _play_games(
    setup: Setup,
    parameters: PlayerParameters,
    start: GameState,
    start_at_bat: AtBat,
    by_pitch: bool,
    batch: Batch,
    at_bats: Records[AtBat],
    log: Records[StepRecord],
) -> None:
    steps = FOREVER if by_pitch else 1
    for number in range(batch.first, batch.stop):
        game = begin(batch, setup, start, number)
        at_bats[0] = start_at_bat
        at_bat = at_bats[0]
        while not game.over and (by_pitch or at_bat.pitches or game.order):
            take_steps(setup, parameters, game, at_bat, steps, log)
        advance(setup, game, as_int64(FOREVER))
        count(batch, setup, game)
