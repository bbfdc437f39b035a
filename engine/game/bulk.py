"""Many games from one state, each on the luck of its own number."""

from collections.abc import Callable

from engine.arrays import Record, Records
from engine.background import Progress, in_chunks, no_progress
from engine.game.ahead import RUN, can_draw_ahead, finish
from engine.game.batch import Batch, batch_of, begin, count
from engine.game.state import FOREVER, first_pitch
from engine.game.tally import Tally
from engine.game.turn import advance
from engine.jit.decorators import kernel
from engine.jit.records import blanks

CHUNK, QUICK_CHUNK = 5_000, 25_000


def games_per_chunk(setup: Record) -> int:
    return QUICK_CHUNK if can_draw_ahead(setup, first_pitch()) else CHUNK


def play_games(
    setup: Record, start: Record, seed: int, numbers: range, box_scores: bool = True
) -> Tally:
    tally = Tally.empty(setup, box_scores)
    if can_draw_ahead(setup, start):
        _play_ahead(setup, start, batch_of(seed, numbers, tally), blanks(2, RUN))
    else:
        _play_games(setup, start, batch_of(seed, numbers, tally))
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
def _play_games(setup: Record, start: Record, batch: Batch) -> None:
    for number in range(batch.first, batch.stop):
        game = begin(batch, setup, start, number)
        advance(setup, game, FOREVER)
        count(batch, setup, game)


@kernel
def _play_ahead(setup: Record, start: Record, batch: Batch, runs: Records) -> None:
    """A kernel apart, so that it is compiled only for those who switch the effects off."""
    for number in range(batch.first, batch.stop):
        game = begin(batch, setup, start, number)
        finish(setup, game, runs)
        count(batch, setup, game)
