"""A range of games from one state: what every kernel that plays many is given."""

from typing import NamedTuple

from engine.arrays import Ints, Record, Records
from engine.game.state import GAME, copy_game, deal_luck
from engine.game.tally import RECENT, RECENT_GAMES, Tally, count_box_score, count_score, move_recent
from engine.jit.decorators import step
from engine.jit.records import blanks


class Batch(NamedTuple):
    seed: int
    first: int
    stop: int
    table: Records  # room for the GAME in play
    recent: Records  # each side's RECENT
    # A Tally's
    scores: Record
    batting: Ints
    pitching: Ints


def batch_of(seed: int, numbers: range, tally: Tally) -> Batch:
    counts = tally.scores, tally.batting, tally.pitching
    return Batch(seed, numbers.start, numbers.stop, blanks(1, GAME), blanks(2, RECENT), *counts)


@step
def begin(batch: Batch, setup: Record, start: Record, number: int) -> Record:
    """A copy of `start` to play on, with that game's luck."""
    game = batch.table[0]
    copy_game(setup, game, start)
    deal_luck(game, batch.seed, number)
    return game


@step
def count(batch: Batch, setup: Record, game: Record) -> None:
    """Add a finished game to the tally. Its box score is spoiled."""
    count_score(batch.scores, setup, game)
    if not batch.batting.size:
        return
    games = batch.scores.games
    for side in range(2):
        batting, recent = batch.batting[side], batch.recent[side]
        count_box_score(batting, batch.pitching[side], recent, setup.clubs[side], game.teams[side])
        if games % RECENT_GAMES == 0 or games == batch.stop - batch.first:
            move_recent(batting, recent)
