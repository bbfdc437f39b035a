from itertools import permutations

import numpy as np
import pytest

from engine.lineup.exact import solve
from engine.optimizer.cycles import OrderSolver
from engine.optimizer.orders import NoOrderError, Rules, search_orders
from engine.optimizer.trios import Trios
from tests.support.league import only, random_chances, small_league

LEAGUE = small_league()
AS_GIVEN = tuple(range(9))


def plain_runs(chances, order, changes=()):
    return solve(LEAGUE, chances[:, list(order)], changes).line.runs


def lefties_in_a_row(order, lefties):
    hands = "".join("L" if hitter in lefties else " " for hitter in order * 2)
    return max(map(len, hands.split()))


@pytest.mark.parametrize("changes", [(), (16,), (18,), (0,), (3, 16), (4, 5), (27,)])
def test_every_rotation_equals_the_plain_solver(changes):
    chances = random_chances(1, len(changes) + 1, 12, spread=0.5)
    orders = np.random.default_rng(2).integers(12, size=(4, 9))
    runs = OrderSolver.of(LEAGUE, chances, changes).prepare(Trios.among(orders)).rotations(range(4))
    expected = [
        [plain_runs(chances, np.roll(o, -turn), changes) for turn in range(9)] for o in orders
    ]
    assert runs == pytest.approx(np.array(expected), abs=1e-10)


def test_innings_that_hardly_end_are_not_cut_short():
    chances = 0.97 * only(SINGLE=0.9, HOME_RUN=0.1) + 0.03 * random_chances(3, 1, 9)
    runs = OrderSolver.of(LEAGUE, chances).solve(AS_GIVEN)
    assert runs == pytest.approx(plain_runs(chances, AS_GIVEN), rel=1e-10)


@pytest.mark.parametrize(
    ("seed", "changes", "most"), [(1, (), None), (2, (16,), 2), (3, (3, 16), 3)]
)
async def test_the_search_equals_brute_force_with_locks(seed, changes, most):
    chances = random_chances(seed, len(changes) + 1, 9)
    free = sorted(np.random.default_rng(seed).choice(9, 5, replace=False).tolist())
    rules = Rules(frozenset(AS_GIVEN) - set(free), frozenset({0, 1, 2, 5}), most)
    every = {}
    for hitters in permutations(free):
        order = tuple(dict(zip(free, hitters, strict=True)).get(slot, slot) for slot in range(9))
        if lefties_in_a_row(order, rules.lefties) <= (most or 9):
            every[order] = plain_runs(chances, order, changes)
    ranked, now = sorted(every, key=every.get, reverse=True), plain_runs(chances, AS_GIVEN, changes)

    found = await search_orders(OrderSolver.of(LEAGUE, chances, changes), AS_GIVEN, rules)

    assert found.orders_searched == sum(found.spread) == len(every)
    assert [each.order for each in found.top] == ranked[:20]
    assert found.worst.order == ranked[-1]
    assert found.current.runs == pytest.approx(now)
    assert found.current_allowed == (AS_GIVEN in every)
    assert found.rank == 1 + sum(runs > now for runs in every.values())
    for hitter, slot in np.ndindex(9, 9):
        there = max((every[order] for order in every if order[slot] == hitter), default=np.nan)
        assert found.best_by_slot[hitter, slot] == pytest.approx(there, nan_ok=True)


async def test_the_search_by_rotations_equals_nine_searches_with_the_leadoff_man_locked():
    solver = OrderSolver.of(LEAGUE, random_chances(4, 1, 9))
    whole = await search_orders(solver, AS_GIVEN, Rules(), threads=3)
    parts = [
        await search_orders(solver, AS_GIVEN[first:] + AS_GIVEN[:first], Rules(frozenset({0})))
        for first in range(9)
    ]
    top = sorted((each for part in parts for each in part.top), key=lambda each: -each.runs)
    assert whole.orders_searched == 362_880
    assert [each.order for each in whole.top] == [each.order for each in top[:20]]
    grids = [np.roll(part.best_by_slot, first, axis=0) for first, part in enumerate(parts)]
    assert whole.best_by_slot == pytest.approx(np.nanmax(grids, axis=0))


async def test_orders_that_only_swap_like_hitters_are_listed_once():
    chances = random_chances(5, 1, 2)[:, [0] * 8 + [1]]
    found = await search_orders(OrderSolver.of(LEAGUE, chances), AS_GIVEN, Rules())
    assert sorted(each.order.index(8) for each in found.top) == list(range(9))


async def test_with_every_slot_locked_the_order_stands():
    solver = OrderSolver.of(LEAGUE, random_chances(6, 1, 9))
    found = await search_orders(solver, AS_GIVEN, Rules(frozenset(AS_GIVEN)))
    assert (found.orders_searched, found.rank, found.top) == (1, 1, (found.current,))


async def test_a_limit_that_no_order_keeps_is_refused():
    solver = OrderSolver.of(LEAGUE, random_chances(7, 1, 9))
    with pytest.raises(NoOrderError, match="left-handed hitters to 1 in a row"):
        await search_orders(solver, AS_GIVEN, Rules(lefties=frozenset(range(5)), most_lefties=1))
