"""The home team's chance in each of many different games."""

import asyncio
from collections.abc import Sequence

import numpy as np

from datastore.seasons.library import Library
from datastore.simulation.prepared_game import prepare
from engine.arrays import Floats
from engine.background import Progress, in_chunks, no_progress
from engine.baseball import AWAY, HOME
from engine.game.bulk import CHUNK
from engine.scenario import Scenario


async def home_win_chances(
    library: Library,
    scenarios: Sequence[Scenario],
    *,
    first: int = 0,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> Floats:
    """Play each scenario as often as its settings say, on random numbers of its own.

    `first` numbers the first scenario, so that later batches get other random numbers. A tie is
    half a win, and one tie is added, so that no result is called impossible.
    """
    games = scenarios[0].settings.games
    parts = -(-games // CHUNK)

    def home_lead(span: range) -> int:
        index, part = divmod(span.start, parts)
        numbers = range((first + index) * games, (first + index + 1) * games)[part * CHUNK :][
            :CHUNK
        ]
        wins = prepare(library, scenarios[index]).play(numbers, box_scores=False).scores.wins
        return int(wins[HOME] - wins[AWAY])

    # Tables are built and models fitted on first use, which threads would each do over again.
    await asyncio.to_thread(prepare, library, scenarios[0])
    leads = in_chunks(
        home_lead,
        len(scenarios) * parts,
        1,
        threads=threads,
        progress=lambda done, _: progress(done // parts, len(scenarios)),
    )
    totals = np.reshape([lead async for lead in leads], (-1, parts)).sum(axis=1)
    return (1 + totals / (games + 1)) / 2
