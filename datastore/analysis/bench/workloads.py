"""The rows of the speed table."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from datastore.analysis.game.results import game_results, pitch_level_results
from datastore.analysis.lineup.results import simulated_results
from datastore.analysis.optimizer.order import best_order
from datastore.clubs.pairings import opening_scenario
from datastore.effects.catalogue import ALL, NONE, effects_off
from datastore.seasons.library import Library
from engine.scenario import Plan, Scenario, Settings

SEASON = 2025
ORDERS = 362_880


@dataclass(frozen=True)
class Workload:
    title: str
    run: Callable[..., Awaitable[Any]]  # (library, scenario, threads=)
    plan: Plan
    size: int  # games in a run, or orders in a search
    required: float  # multiples of the yardstick
    aim: float
    effects: str = ALL

    @property
    def is_search(self) -> bool:
        return self.run is best_order

    def scenario(self, library: Library, games: int) -> Scenario:
        scenario = opening_scenario(
            library, Settings(SEASON, games=games, effects_off=effects_off(self.effects))
        )
        for index, side in enumerate(scenario.sides):
            scenario = scenario.with_side(index, side.with_pitching(plan=self.plan))
        return scenario


WORKLOADS = {
    "lineup": Workload("One lineup, 27 outs", simulated_results, Plan.NINE, 1_000_000, 1.8, 3),
    "box-score": Workload(
        "Two teams, no effects", game_results, Plan.AVERAGE, 300_000, 0.17, 0.17, NONE
    ),
    "full-game": Workload("Full game, hook", game_results, Plan.HOOK, 60_000, 0.11, 0.17),
    "pitches": Workload("Pitch by pitch", pitch_level_results, Plan.HOOK, 10_000, 0.018, 0.03),
    "orders": Workload("Orders, one pitcher", best_order, Plan.NINE, ORDERS, 2.2, 4),
    "orders-bullpen": Workload("Orders, with bullpen", best_order, Plan.AVERAGE, ORDERS, 0.3, 1),
}
