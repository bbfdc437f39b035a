"""Many games from one state. Each game's random numbers come from the seed and its own number."""

from collections.abc import Callable

from engine.background import Progress, in_chunks, no_progress
from engine.game.batch import Batch, batch_of, begin, count
from engine.game.setup import Setup
from engine.game.state import FOREVER, GameState
from engine.game.state_counts import StateCounts, finish_counting_states
from engine.game.tally import Tally
from engine.game.turn import advance
from engine.jit.decorators import kernel
from engine.records import Records

CHUNK = 5_000


def play_games(
    setup: Setup,
    start: GameState,
    seed: int,
    numbers: range,
    box_scores: bool = True,
    state_counts: StateCounts | None = None,
) -> Tally:
    """Play the games of those numbers, adding the states that they pass through to any counts."""
    tally = Tally.empty(setup, box_scores)
    _play_games(setup, start, batch_of(seed, numbers, tally), state_counts)
    return tally


def finished_games(setup: Setup, start: GameState, seed: int, numbers: range) -> Records[GameState]:
    """Play the same games as `play_games`, and return each one as it ended."""
    batch = batch_of(seed, numbers, Tally.empty(setup, box_scores=False), len(numbers))
    _play_games(setup, start, batch, None)
    return batch.table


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
def _play_games(setup: Setup, start: GameState, batch: Batch, counts: StateCounts | None) -> None:
    for number in range(batch.first, batch.stop):
        game = begin(batch, setup, start, number)
        if counts is None:  # numba compiles only the branch that is taken
            advance(setup, game, FOREVER)
        else:
            finish_counting_states(setup, game, batch.visits, counts)
        count(batch, setup, game)
