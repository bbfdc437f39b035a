"""Many games from one state, each on the luck of its own number."""

from collections.abc import Callable

from engine.arrays import Ints, Record, Records
from engine.background import Progress, in_chunks, no_progress
from engine.compiled import kernel, routine, step
from engine.game.ahead import RUN, can_draw_ahead, finish
from engine.game.records import blanks
from engine.game.state import FOREVER, GAME, deal_luck
from engine.game.tally import Tally, count_box_score, count_score
from engine.game.turn import advance

CHUNK = 5_000


def play_games(
    setup: Record, start: Record, seed: int, numbers: range, box_scores: bool = True
) -> Tally:
    tally = Tally.empty(setup, box_scores)
    table = blanks(1, GAME)
    counts = tally.scores, tally.batting, tally.pitching
    if can_draw_ahead(setup, start):
        _play_ahead(setup, start, table, blanks(2, RUN), seed, numbers.start, numbers.stop, *counts)
    else:
        _play_games(setup, start, table, seed, numbers.start, numbers.stop, *counts)
    return tally


async def simulate(
    play: Callable[[range], Tally],
    games: int,
    *,
    chunk: int = CHUNK,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> Tally:
    """Add up `play` over games 0 to `games` - 1, off the event loop."""
    chunks = in_chunks(play, games, chunk, threads=threads, progress=progress)
    total = await anext(chunks)
    async for tally in chunks:
        total.add(tally)
    return total


@kernel
def _play_games(
    setup: Record,
    start: Record,
    table: Records,
    seed: int,
    first: int,
    stop: int,
    scores: Record,
    batting: Ints,
    pitching: Ints,
) -> None:
    for number in range(first, stop):
        game = begin(table, start, seed, number)
        advance(setup, game, FOREVER)
        count(scores, batting, pitching, setup, game)


@kernel
def _play_ahead(
    setup: Record,
    start: Record,
    table: Records,
    runs: Records,
    seed: int,
    first: int,
    stop: int,
    scores: Record,
    batting: Ints,
    pitching: Ints,
) -> None:
    for number in range(first, stop):
        game = begin(table, start, seed, number)
        finish(setup, game, runs)
        count(scores, batting, pitching, setup, game)


@step
def begin(table: Records, start: Record, seed: int, number: int) -> Record:
    """A copy of `start` to play on, with that game's luck."""
    table[0] = start
    deal_luck(table[0], seed, number)
    return table[0]


@routine
def count(scores: Record, batting: Ints, pitching: Ints, setup: Record, game: Record) -> None:
    """Add a finished game to a tally's arrays. Its box score is spoiled."""
    count_score(scores, setup, game)
    if batting.size:
        for side in range(2):
            count_box_score(batting[side], pitching[side], setup.clubs[side], game.teams[side])
