from itertools import product

import numpy as np
import pytest

from engine.lineup.exact import solve
from engine.optimizer.cycles import OrderSolver
from engine.optimizer.settings import best_move
from engine.stats.log5 import normalised
from tests.support.league import random_chances, small_league

LEAGUE = small_league()
TOWARD_POWER = np.array([0.25, 0.1, 0, -0.13, -0.03, 0, 0.3, -0.16, -0.15, -0.04, 0])


@pytest.mark.parametrize("keep_average", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_the_local_search_finds_the_brute_force_best_of_a_small_problem(seed, keep_average):
    rungs = np.exp(np.arange(-2, 3)[:, None] * TOWARD_POWER)
    chances = normalised(random_chances(seed, 1, 9, 1) * rungs).reshape(1, 45, -1)
    free = np.random.default_rng(seed).choice(9, 3, replace=False)
    order = start = tuple(range(2, 45, 5))
    ladders = [range(n - 2, n + 3) if n // 5 in free else range(n, n + 1) for n in start]
    allowed = [each for each in product(*ladders) if not keep_average or sum(each) == sum(start)]

    solver = OrderSolver.of(LEAGUE, chances)
    while move := best_move(solver, order, ladders, keep_average=keep_average):
        order = move.order

    assert order == max(allowed, key=lambda each: solve(LEAGUE, chances[:, list(each)]).line.runs)
