"""The figures in docs/optimizer.md: what order is worth, and how the search checks out.

python scripts/study_orders.py                every team's most-used order
python scripts/study_orders.py --brute-force  all 9! orders of one team by the plain solver
"""

import asyncio
import sys
from itertools import combinations, permutations

import numpy as np

from datastore.analysis.optimizer.order import OrderProblem
from datastore.clubs.club import Club
from datastore.clubs.lineups import Order
from datastore.seasons.games import teams_of
from datastore.seasons.library import Library
from engine.baseball import SLOTS
from engine.lineup.exact import solve
from engine.optimizer.orders import TIE
from engine.scenario import MLB, Plan, Scenario, Settings

YEAR = 2025


def problem_of(library: Library, team: str, opponent: str, plan: Plan, model: str) -> OrderProblem:
    season = library.season(YEAR)
    sides = Club(season, team).side(Order.MOST_USED), Club(season, opponent).side(plan=plan)
    return OrderProblem(library, Scenario(*sides, Settings(YEAR, model)))


def by_swapping_pairs(problem: OrderProblem) -> float:
    """Make the best swap of two slots, again and again, until none helps."""
    order = np.array(problem.order)
    while True:
        orders = np.tile(order, (1 + SLOTS * (SLOTS - 1) // 2, 1))
        for swapped, (one, other) in zip(orders[1:], combinations(range(SLOTS), 2), strict=True):
            swapped[[one, other]] = order[[other, one]]
        runs = problem.solver.runs(orders)
        if runs.max() <= runs[0] + TIE:
            return runs[0]
        order = orders[runs.argmax()]


async def compute(library: Library, model: str) -> None:
    rows = []
    for team in teams_of(library.season(YEAR)):
        problem = problem_of(library, team, MLB, Plan.NINE, model)
        search = await problem.search(problem.order, None)
        best = problem.choice(search.top[0], "")
        span, miss = best.runs - search.worst.runs, best.runs - by_swapping_pairs(problem)
        rows.append((best.gain.runs, best.gain.season_wins, search.rank, span, miss))
    gains, wins, ranks, spans, misses = np.transpose(rows)
    missed = misses[misses > TIE]
    print(f"{model}: mean gain {gains.mean():.4f} runs a game, {wins.mean():.2f} wins per 162")
    print(
        f"  gains from {gains.min():.4f} to {gains.max():.4f}; median rank {np.median(ranks):,.0f}"
    )
    print(f"  best less worst: {spans.mean():.3f} on average")
    print(f"  pair swapping misses for {len(missed)} of {len(rows)} teams, by", end=" ")
    print(f"{missed.mean():.4f} on average and {missed.max():.4f} at most")


async def brute_force(library: Library) -> None:
    problem = problem_of(library, "NYY", "DET", Plan.AVERAGE, "observed")
    league = problem.against.matchups.league
    orders = np.array(list(permutations(problem.order)))
    chances, changes = problem.solver.chances, problem.changes
    plain = np.array([solve(league, chances[:, order], changes).line.runs for order in orders])
    search = await problem.search(problem.order, None)
    top = [tuple(order) for order in orders[np.argsort(-plain)[: len(search.top)]].tolist()]
    print(f"{len(orders):,} orders, with a change after {changes[0]} outs")
    print(f"largest difference: {np.abs(problem.solver.runs(orders) - plain).max():.1e} runs")
    print("same top 20:", top == [each.order for each in search.top])
    print("same worst:", tuple(orders[plain.argmin()]) == search.worst.order)
    print("same rank:", 1 + (plain > plain[0] + TIE).sum() == search.rank)


if __name__ == "__main__":
    if "--brute-force" in sys.argv:
        asyncio.run(brute_force(Library()))
    else:
        for name in ("observed", "projected"):
            asyncio.run(compute(Library(), name))
