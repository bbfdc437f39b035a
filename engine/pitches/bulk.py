"""Many pitch-level games from one moment, each on the luck of its own number."""

import numpy as np

from engine.arrays import Record, Records
from engine.game.batch import Batch, batch_of, begin, count
from engine.game.state import FOREVER
from engine.game.tally import Tally
from engine.game.turn import advance
from engine.jit.decorators import kernel
from engine.jit.records import blanks
from engine.pitches.live import NO_LOG, LiveGame
from engine.pitches.state import AT_BAT, NEWS
from engine.pitches.turn import EVERY_PLAY, take_steps

CHUNK = 500
LONGEST_LOG = 2_000


def play_games(
    start: LiveGame, seed: int, numbers: range, box_scores: bool = True, by_pitch: bool = True
) -> Tally:
    """Unless `by_pitch`, the quicker rules take over once this batter is done."""
    setup = start.game.setup
    tally = Tally.empty(setup, box_scores)
    batch, at_bats = batch_of(seed, numbers, tally), blanks(1, AT_BAT)
    _play_games(setup, start.cast, start.game.state, start.at_bat, by_pitch, batch, at_bats, NO_LOG)
    return tally


def news_of(start: LiveGame, seed: int, numbers: range) -> Records:
    """The NEWS of every step of those games."""
    log, logs = np.zeros(LONGEST_LOG, (np.record, NEWS)), []
    for number in numbers:
        game, at_bat = start.game.with_luck(seed, number), start.at_bat.copy()
        steps = take_steps(game.setup, start.cast, game.state, at_bat, FOREVER, log)
        logs.append(log[:steps].copy())
    return np.concatenate(logs)


@kernel
def _play_games(
    setup: Record,
    cast: Record,
    start: Record,
    start_at_bat: Record,
    by_pitch: bool,
    batch: Batch,
    at_bats: Records,
    log: Records,
) -> None:
    steps = FOREVER if by_pitch else 1
    for number in range(batch.first, batch.stop):
        game = begin(batch, setup, start, number)
        at_bats[0] = start_at_bat
        at_bat = at_bats[0]
        while not game.over and (by_pitch or at_bat.pitches or game.order):
            take_steps(setup, cast, game, at_bat, steps, log)
        advance(setup, game, EVERY_PLAY)
        count(batch, setup, game)
