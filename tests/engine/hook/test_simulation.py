import numpy as np
import pytest

from engine.baseball import PLATE_EVENTS, SLOTS
from engine.hook.simulation import QUANTILES, Start, sample_starts, simulate_with_hook
from engine.hook.trees import hook_after
from engine.lineup.simulation import simulate
from tests.support.league import only, random_chances, small_league

CHANCES = random_chances(1, 2, SLOTS)


def start_of(outs):
    four_pitches = np.full((PLATE_EVENTS, QUANTILES), 4, np.uint8)
    return Start(hook_after(outs), four_pitches, np.zeros(QUANTILES, np.uint8), at_home=True)


async def test_a_hook_at_a_fixed_out_plays_the_same_games_as_that_plan():
    league = small_league()
    hooked = await simulate_with_hook(league, CHANCES, start_of(16), games=2000, seed=3)
    assert hooked.simulated == await simulate(league, CHANCES, [16], games=2000, seed=3)


async def test_threads_and_chunks_change_nothing(monkeypatch):
    def run(threads):
        start = start_of(10)
        return simulate_with_hook(
            small_league(), CHANCES, start, games=900, seed=1, threads=threads
        )

    whole = await run(1)
    monkeypatch.setattr("engine.hook.simulation.games_per_chunk", lambda chances: 500)
    assert await run(2) == whole
    assert sample_starts(small_league(), CHANCES[:1], start_of(10), 900, 1) == whole.starts


@pytest.mark.parametrize("outs", [1, 15, 27])
def test_his_pitches_stop_when_he_leaves(outs):
    strikeouts = np.broadcast_to(only(STRIKEOUT=1), (1, SLOTS, 11))
    starts = sample_starts(small_league().without_situation(), strikeouts, start_of(outs), 50, 0)
    assert (starts.outs, starts.pitches) == (outs, 4 * outs)
