from dataclasses import astuple

import numpy as np
import pytest

from engine.errors import BadInputError
from engine.lineup import simulation
from engine.lineup.exact import run_distribution, solve
from engine.lineup.simulation import simulate
from tests.support.league import only, random_chances, small_league

LEAGUE = small_league()


async def test_a_million_games_agree_with_the_solver():
    chances, changes = random_chances(3, 3, 9, spread=0.5), [4, 17]
    played = await simulate(LEAGUE, chances, changes, games=1_000_000, seed=1)
    exact = solve(LEAGUE, chances, changes)
    assert played.batting.line.runs == pytest.approx(exact.line.runs, abs=3 * played.runs_se)
    assert astuple(played.batting.line) == pytest.approx(astuple(exact.line), rel=0.003)
    assert played.batting.plate_appearances == pytest.approx(exact.plate_appearances, abs=0.003)
    shares = np.array(run_distribution(LEAGUE, chances, changes))
    assert played.distribution == pytest.approx(shares, abs=0.0012)
    variance = shares @ (np.arange(len(shares)) - exact.line.runs) ** 2
    assert played.runs_se == pytest.approx(variance**0.5 / 1000, rel=0.01)


async def test_results_depend_on_the_seed_but_not_on_threads_or_chunks(monkeypatch):
    chances = random_chances(4, 2, 9)
    serial = await simulate(LEAGUE, chances, [14], games=5003, seed=7, threads=1)
    monkeypatch.setattr(simulation, "games_per_chunk", lambda chances: 37)
    assert serial == await simulate(LEAGUE, chances, [14], games=5003, seed=7, threads=3)
    assert serial != await simulate(LEAGUE, chances, [14], games=5003, seed=8)


async def test_two_orders_face_the_same_luck():
    chances = random_chances(5, 1, 9, spread=0.1)
    swapped = chances[:, [0, 1, 3, 2, 4, 5, 6, 7, 8]]
    gap = solve(LEAGUE, chances).line.runs - solve(LEAGUE, swapped).line.runs
    for seed in range(5):
        one, other = [await simulate(LEAGUE, c, games=5000, seed=seed) for c in (chances, swapped)]
        noise = one.batting.line.runs - other.batting.line.runs - gap
        assert abs(noise) < 0.6 * one.runs_se


async def test_games_of_a_thousand_batters_end():
    chances = only(GROUND_BALL=0.02, SINGLE=0.98)
    played = await simulate(LEAGUE, chances, games=500, seed=1)
    exact = solve(LEAGUE, chances).line.runs
    assert played.batting.line.runs == pytest.approx(exact, abs=3 * played.runs_se)
    assert played.distribution[-1] == 1


async def test_hitters_who_never_make_an_out_are_refused():
    with pytest.raises(BadInputError, match="never makes an out"):
        await simulate(LEAGUE, only(HOME_RUN=1), games=1, seed=1)
