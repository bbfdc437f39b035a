"""The best of all the batting orders, and how much it matters."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from datastore.analysis.lineup.ranks import actual_lines
from datastore.analysis.optimizer.reasons import Placed, lines_against, reasons
from datastore.analysis.optimizer.ties import nearest_tie
from datastore.seasons.library import Library
from datastore.simulation.opposition import Opposition
from datastore.simulation.plans import changes_of
from engine import pools
from engine.background import Progress, no_progress
from engine.baseball import SLOTS
from engine.optimizer.cycles import OrderSolver
from engine.optimizer.orders import Order, Rules, Scored, Search, search_orders
from engine.scenario import MLB, Hitter, Pitcher, Scenario, Side

SEASON_GAMES = 162
MATTERS_FROM = 0.25  # wins a season
_PYTHAGENPAT = 0.287


@dataclass(frozen=True)
class Gain:
    runs: float  # per game
    runs_per_win: float
    # Whom its figures for a season assume that the lineup faces every day; "" for average pitching.
    opponent: str = ""

    @property
    def season_runs(self) -> float:
        return self.runs * SEASON_GAMES

    @property
    def season_wins(self) -> float:
        return self.season_runs / self.runs_per_win

    @property
    def matters(self) -> bool:
        return abs(self.season_wins) >= MATTERS_FROM


@dataclass(frozen=True)
class PricedLineup:
    """A lineup that the user could apply."""

    side: Side
    runs: float
    gain: Gain  # over the current lineup
    defense: float = 0.0  # the runs of that gain which are saved in the field


@dataclass(frozen=True)
class Nearest:
    """Among the orders that tie with the best, the one that moves the fewest hitters."""

    choice: PricedLineup
    moved: int
    noise: float  # the gap to the best that errors in the projections could account for


@dataclass(frozen=True)
class OrderResults:
    orders_searched: int
    current: PricedLineup
    current_allowed: bool  # by the limit on left-handers
    rank: int
    top: tuple[PricedLineup, ...]
    worst: PricedLineup
    nearest: Nearest
    placed: tuple[Placed, ...]  # the best order's hitters
    spread: tuple[int, ...]  # a histogram of all the orders, from the worst to the best
    best_by_slot: list[list[float]]  # [his slot now][slot]: the most runs with him there, or NaN
    hook_at: int | None  # the out at which the search takes a hooked starter out

    @property
    def best(self) -> PricedLineup:
        return self.top[0]


class OrderProblem:
    """Hitters to choose among, the first nine being the current lineup, and their opposition."""

    def __init__(self, library: Library, scenario: Scenario, others: Sequence[Hitter] = ()) -> None:
        self.against = against = Opposition.of(library, scenario)
        matchups, self.side = against.matchups, scenario.offense
        self.hitters = (*self.side.lineup, *others)
        self.order: Order = tuple(range(SLOTS))
        self.changes = changes_of(against.average_stints(self.side.lineup))
        self.solver = OrderSolver.of(matchups.league, against.chances(self.hitters), self.changes)
        hands = [matchups.directory.person(hitter).bats for hitter in self.hitters]
        self.rules = Rules(
            locked=frozenset(slot for slot in self.order if self.hitters[slot].locked),
            lefties=frozenset(index for index, hand in enumerate(hands) if hand == "L"),
            most_lefties=scenario.max_lefties,
        )
        self.runs = self.solver.solve(self.order)
        league_runs = matchups.season.derived(actual_lines)[MLB].runs
        self._runs_per_win = 2 * (2 * league_runs) ** (1 - _PYTHAGENPAT)
        starter = scenario.defense.pitching.starter
        is_average = starter == Pitcher(pools.AVERAGE)
        self._opponent = "" if is_average else matchups.directory.name(starter, short=True)

    async def search(
        self, order: Order, threads: int | None, progress: Progress = no_progress
    ) -> Search:
        return await search_orders(
            self.solver, order, self.rules, threads=threads, progress=progress
        )

    def choice(self, scored: Scored, origin: str) -> PricedLineup:
        lineup = tuple(self.hitters[hitter] for hitter in scored.order)
        side = self.side if lineup == self.side.lineup else self.side.with_lineup(lineup, origin)
        return self.priced(side, scored.runs)

    def priced(self, side: Side, runs: float, defense: float = 0.0) -> PricedLineup:
        gain = round(runs - self.runs + defense, 9) + 0.0  # so that no change is no gain, exactly
        return PricedLineup(side, runs, Gain(gain, self._runs_per_win, self._opponent), defense)

    def nearest(self, search: Search) -> Nearest:
        matchups, chances = self.against.matchups, self.solver.chances
        tie = nearest_tie(matchups, self.hitters, chances, self.changes, search)
        return Nearest(self.choice(tie.scored, "optimized order"), tie.moved, tie.noise)

    def placed(self, search: Search) -> tuple[Placed, ...]:
        best, directory = search.top[0], self.against.matchups.directory
        hitters = [self.hitters[each] for each in best.order]
        lines = lines_against(self.against, self.side.lineup, hitters)
        names = [directory.name(hitter, short=True) for hitter in hitters]
        others = (np.delete(search.best_by_slot[man], slot) for slot, man in enumerate(best.order))
        costs = (
            None if np.isnan(each).all() else best.runs - float(np.nanmax(each)) for each in others
        )
        return tuple(map(Placed, hitters, lines, reasons(hitters, names, lines), costs))


async def best_order(
    library: Library,
    scenario: Scenario,
    *,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> OrderResults:
    problem = await asyncio.to_thread(OrderProblem, library, scenario)
    search = await problem.search(problem.order, threads, progress)
    return OrderResults(
        orders_searched=search.orders_searched,
        current=problem.choice(search.current, ""),
        current_allowed=search.current_allowed,
        rank=search.rank,
        top=tuple(problem.choice(scored, "optimized order") for scored in search.top),
        worst=problem.choice(search.worst, "worst order"),
        nearest=await asyncio.to_thread(problem.nearest, search),
        placed=problem.placed(search),
        spread=search.spread,
        best_by_slot=search.best_by_slot.tolist(),
        hook_at=problem.changes[0] if problem.against.hooked else None,
    )
