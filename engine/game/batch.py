"""A range of games from one state: what every kernel that plays many is given."""

from typing import NamedTuple

from engine.arrays import Ints
from engine.game.setup import Setup
from engine.game.state import GameState, copy_game, seed_game
from engine.game.state_counts import MOST_PLAYS, Visit
from engine.game.tally import (
    RECENT_GAMES,
    RecentLines,
    Scores,
    Tally,
    count_box_score,
    count_score,
    move_recent,
)
from engine.jit.decorators import step
from engine.records import Records


class Batch(NamedTuple):
    seed: int
    first: int
    stop: int
    table: Records[GameState]  # room for the game in play, or for each game
    recent: Records[RecentLines]  # by side
    visits: Records[Visit]  # room for one game's states
    # The fields of the Tally being filled
    scores: Scores
    batting: Ints
    pitching: Ints


def batch_of(seed: int, numbers: range, tally: Tally, games_kept: int = 1) -> Batch:
    counts = tally.scores, tally.batting, tally.pitching
    room = GameState.many(games_kept), RecentLines.many(2), Visit.many(MOST_PLAYS)
    return Batch(seed, numbers.start, numbers.stop, *room, *counts)


@step
def begin(batch: Batch, setup: Setup, start: GameState, number: int) -> GameState:
    """Copy `start` to play on, and give it the random numbers of the game of that number."""
    game = batch.table[min(number - batch.first, len(batch.table) - 1)]
    copy_game(setup, game, start)
    seed_game(game, batch.seed, number)
    return game


@step
def count(batch: Batch, setup: Setup, game: GameState) -> None:
    """Add a finished game to the tally. This overwrites the game's box score."""
    count_score(batch.scores, setup, game)
    if not batch.batting.size:
        return
    games = batch.scores.games
    for side in range(2):
        batting, recent = batch.batting[side], batch.recent[side]
        count_box_score(batting, batch.pitching[side], recent, setup.teams[side], game.teams[side])
        if games % RECENT_GAMES == 0 or games == batch.stop - batch.first:
            move_recent(batting, recent)
