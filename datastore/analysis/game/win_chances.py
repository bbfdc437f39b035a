"""The home team's chance, and both teams' runs, in each of many different games."""

import threading
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from datastore.seasons.library import Library
from datastore.simulation.prepared_game import prepare
from engine.arrays import Floats
from engine.background import Progress, in_chunks, no_progress
from engine.baseball import AWAY, HOME
from engine.game.bulk import CHUNK
from engine.game.tally import Tally
from engine.scenario import Scenario


class Forecasts(NamedTuple):
    home_win: Floats  # [game]
    runs: Floats  # [game, side]


async def play_each(
    library: Library,
    scenarios: Sequence[Scenario],
    numbers: Sequence[int],
    *,
    count: Callable[[int, Tally], None] | None = None,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> Forecasts:
    """Play each scenario as often as the first one's settings say.

    Scenarios with the same one of `numbers` meet the same random numbers. A tie is half a win, and
    one tie is added, so that no result is called impossible. Any `count` is called, on a worker's
    thread, with a scenario's index and each tally of its games, box scores and all.
    """
    if not scenarios:
        return Forecasts(np.zeros(0), np.zeros((0, 2)))
    games = scenarios[0].settings.games
    parts = -(-games // CHUNK)
    # Threads that prepare together only fight over the GIL, and each fit the same models.
    one_at_a_time = threading.Lock()

    def totals(span: range) -> tuple[int, ...]:
        index, part = divmod(span.start, parts)
        own = range(numbers[index] * games, (numbers[index] + 1) * games)[part * CHUNK :][:CHUNK]
        with one_at_a_time:
            prepared = prepare(library, scenarios[index])
        tally = prepared.play(own, box_scores=count is not None)
        if count:
            count(index, tally)
        scores = tally.scores
        return int(scores.wins[HOME] - scores.wins[AWAY]), *scores.runs.tolist()

    chunks = in_chunks(
        totals,
        len(scenarios) * parts,
        1,
        threads=threads,
        progress=lambda done, _: progress(done // parts, len(scenarios)),
    )
    summed = np.reshape([each async for each in chunks], (len(scenarios), parts, -1)).sum(axis=1)
    return Forecasts((1 + summed[:, 0] / (games + 1)) / 2, summed[:, 1:] / games)
