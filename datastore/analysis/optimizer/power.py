"""Contact against power: runs along the axis, and the best settings on it."""

import asyncio
from dataclasses import dataclass, replace
from math import floor

import numpy as np

from datastore.analysis.optimizer.order import OrderProblem, PricedLineup
from datastore.models.rates.power import axis_of
from datastore.seasons.library import Library
from datastore.simulation.opposition import Opposition
from engine.background import Progress, no_progress
from engine.baseball import SLOTS
from engine.optimizer.orders import TIE
from engine.optimizer.settings import best_move
from engine.scenario import Hitter, Scenario

NOTCH = 0.1  # standard deviations
CURVE_POINTS = 11


@dataclass(frozen=True)
class Curve:
    """Exact runs with every unlocked slot at one setting, from the contact end to the power end."""

    settings: tuple[float, ...]
    runs: tuple[float, ...]
    current_runs: float
    share: float  # of the differences between hitters of equal wOBA that lie along the axis
    reach: float


def power_curve(library: Library, scenario: Scenario) -> Curve:
    against, lineup = Opposition.of(library, scenario), scenario.offense.lineup
    axis = axis_of(against.matchups.season)
    settings = np.linspace(-axis.reach, axis.reach, CURVE_POINTS).round(6).tolist()
    lineups = (
        [hitter if hitter.locked else replace(hitter, power=power) for hitter in lineup]
        for power in settings
    )
    runs = tuple(against.solve(moved).line.runs for moved in lineups)
    return Curve(tuple(settings), runs, against.solve(lineup).line.runs, axis.share, axis.reach)


async def best_settings(
    library: Library,
    scenario: Scenario,
    *,
    keep_average: bool,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> PricedLineup:
    """Settings and order are improved in turn until neither helps: a local search."""
    reach = axis_of(library.season(scenario.settings.season)).reach
    rungs: list[Hitter] = []
    ladders, order = [], []
    for hitter in scenario.offense.lineup:
        ladder, start = _ladder(hitter, reach), SLOTS + len(rungs)
        ladders.append(range(start, start + len(ladder)))
        order.append(start + ladder.index(hitter))
        rungs += ladder
    problem = await asyncio.to_thread(OrderProblem, library, scenario, rungs)
    # With a limit on left-handers the current order may not stand, so the order comes first.
    best = (await problem.search(tuple(order), threads, progress)).top[0]
    while True:
        tuned = best
        while move := await asyncio.to_thread(
            best_move, problem.solver, tuned.order, ladders, keep_average=keep_average
        ):
            tuned = move
        best = (await problem.search(tuned.order, threads, progress)).top[0]
        if best.runs <= tuned.runs + TIE:
            return problem.choice(tuned, "optimized order and settings")


def _ladder(hitter: Hitter, reach: float) -> list[Hitter]:
    """The hitter at each setting in reach that is a whole number of notches from his own."""
    if hitter.locked:
        return [hitter]
    down, up = (max(0, floor((reach + way * hitter.power) / NOTCH + 1e-6)) for way in (1, -1))
    return [
        replace(hitter, power=round(hitter.power + notches * NOTCH, 6) + 0.0) if notches else hitter
        for notches in range(-down, up + 1)
    ]
