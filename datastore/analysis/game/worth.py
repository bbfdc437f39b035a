"""What each effect is worth to the home side's chance of winning."""

import asyncio
from math import sqrt
from typing import NamedTuple

import numpy as np

from datastore.effects.catalogue import EFFECT_NAMES
from datastore.seasons.library import Library
from datastore.simulation.pitch_level import games_of
from datastore.simulation.prepared_game import prepare
from engine.arrays import Floats
from engine.background import Progress, in_chunks, no_progress
from engine.baseball import AWAY, HOME
from engine.game.tally import Tally
from engine.scenario import Scenario

# Below this the error would hide most effects; above it nobody would wait.
FEWEST_GAMES, MOST_GAMES = 20_000, 200_000
BATCH = 500


class Worth(NamedTuple):
    """What switching one effect on changes, with everything else as the scenario has it."""

    home_win: float
    error: float
    runs: float  # both sides'
    is_on: bool


async def effects_worth(
    library: Library,
    scenario: Scenario,
    *,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> dict[str, Worth]:
    """Variants share their random numbers, so errors come from the differences in each batch."""
    off = scenario.settings.effects_off
    variants = [
        scenario,
        *(scenario.with_settings(effects_off=off ^ {each}) for each in EFFECT_NAMES),
    ]
    players = await asyncio.to_thread(
        lambda: [games_of(prepare(library, each), box_scores=False) for each in variants]
    )

    def play(numbers: range) -> Floats:
        means = np.array([_means(games(numbers)) for games in players])
        return means[0] - means[1:]

    games = min(max(scenario.settings.games, FEWEST_GAMES), MOST_GAMES) // BATCH * BATCH
    batches = [
        each async for each in in_chunks(play, games, BATCH, threads=threads, progress=progress)
    ]
    gains, errors = np.mean(batches, axis=0), np.std(batches, axis=0, ddof=1) / sqrt(len(batches))
    worth = {}
    for effect, gain, (error, _) in zip(EFFECT_NAMES, gains, errors.tolist(), strict=True):
        home_win, runs = (gain if effect not in off else -gain).tolist()
        worth[effect] = Worth(home_win, error, runs, effect not in off)
    return worth


def _means(tally: Tally) -> tuple[float, float]:
    scores = tally.scores
    edge = (scores.wins[HOME] - scores.wins[AWAY]) / 2
    return edge / scores.games, scores.runs.sum() / scores.games
