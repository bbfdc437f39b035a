"""Who should play: the best nine on the roster, and single swaps with the bench."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from datastore.analysis.optimizer.order import OrderProblem, PricedLineup
from datastore.analysis.optimizer.positions import FieldingOptions
from datastore.clubs.league import club_of
from datastore.seasons.library import Library
from engine.background import Progress, no_progress
from engine.baseball import SLOTS
from engine.errors import BadInputError
from engine.optimizer.nine import Nine, bat_values, likely_nines
from engine.optimizer.orders import NoOrderError, Order
from engine.pools import is_pool
from engine.scenario import MAX_RESERVES, MLB, Hitter, Scenario, split_year

LISTED_SWAPS = 8
FINALISTS = 6


@dataclass(frozen=True)
class Swap:
    slot: int
    leaving: Hitter
    choice: PricedLineup

    @property
    def entering(self) -> Hitter:
        return self.choice.side.lineup[self.slot]


@dataclass(frozen=True)
class WhoPlays:
    best: PricedLineup
    swaps: tuple[Swap, ...]  # most valuable first, losses included


async def who_plays(
    library: Library,
    scenario: Scenario,
    *,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> WhoPlays:
    squad = await asyncio.to_thread(_Candidates, library, scenario)
    finalists = await asyncio.to_thread(squad.finalists)
    choices = []
    for done, nine in enumerate(finalists):
        progress(done, len(finalists))
        with suppress(NoOrderError):
            best = (await squad.problem.search(nine.order, threads)).top[0]
            places = [nine.places[nine.order.index(hitter)] for hitter in best.order]
            choices.append(squad.choice(best.order, places, best.runs, "best nine"))
    if not choices:
        raise BadInputError(
            "no nine of these hitters can take the field within the locks and limits; "
            "unlock a slot or add to the bench"
        )
    best_nine = max(choices, key=lambda choice: choice.gain.runs)
    return WhoPlays(best_nine, await asyncio.to_thread(squad.swaps))


class _Candidates:
    def __init__(self, library: Library, scenario: Scenario) -> None:
        self.problem = OrderProblem(library, scenario, _reserves(library, scenario))
        self.field = FieldingOptions(self.problem.against.matchups, self.problem.hitters)
        self.places = self.field.placed(self.problem.order)

    def finalists(self) -> list[Nine]:
        problem, field = self.problem, self.field
        values = bat_values(problem.solver, problem.order)[:, None] + field.runs_saved
        # Pooled spots make way for real men, and a man listed twice can play only once.
        men = [_who(hitter) for hitter in problem.hitters]
        able = field.can_play.copy()
        for index, hitter in enumerate(problem.hitters):
            if (_is_pooled(hitter) or men[index] in men[:index]) and not hitter.locked:
                able[index] = False
        return likely_nines(np.where(able, values, -np.inf), problem.rules)[:FINALISTS]

    def swaps(self) -> tuple[Swap, ...]:
        swaps = sorted(self._swaps(), key=lambda swap: -swap.choice.gain.runs)
        return tuple(swaps[:LISTED_SWAPS])

    def choice(self, order: Order, places: Sequence[int], runs: float, origin: str) -> PricedLineup:
        problem, field = self.problem, self.field
        lineup = tuple(
            replace(problem.hitters[hitter], position=field.names[place])
            for hitter, place in zip(order, places, strict=True)
        )
        side = replace(
            problem.side.with_lineup(lineup, origin), bench=_left_out(problem.hitters, lineup)
        )
        defense = field.saved(order, places) - field.saved(problem.order, self.places)
        return problem.priced(side, runs, defense)

    def _swaps(self) -> Iterator[Swap]:
        """Each legal swap of one reserve into one slot, with as few fielders moved as possible."""
        problem, now = self.problem, self.problem.order
        misplaced = self.field.out_of_position(now, self.places)
        for reserve in range(SLOTS, len(problem.hitters)):
            for slot in set(now) - problem.rules.locked:
                order = (*now[:slot], reserve, *now[slot + 1 :])
                places = self.field.placed(order)
                allowed = problem.rules.allow(np.array([order]))[0]
                if allowed and self.field.out_of_position(order, places) <= misplaced:
                    choice = self.choice(order, places, problem.solver.solve(order), "edited")
                    yield Swap(slot, problem.hitters[slot], choice)


def _reserves(library: Library, scenario: Scenario) -> tuple[Hitter, ...]:
    """The bench; or the whole roster, if the lineup isn't nine real men with a bench behind it."""
    side = scenario.offense
    men = {_who(hitter) for hitter in side.lineup if not _is_pooled(hitter)}
    if side.bench and len(men) == SLOTS:
        return _left_out(side.bench, side.lineup)
    if split_year(side.team)[0] == MLB:
        raise BadInputError("MLB has no roster to choose from; pick a team")
    club = club_of(library, scenario, side.team)
    return _left_out((*side.bench, *club.hitters), side.lineup)


def _left_out(hitters: Sequence[Hitter], lineup: Sequence[Hitter]) -> tuple[Hitter, ...]:
    men = {_who(hitter): hitter for hitter in hitters if not is_pool(hitter.id)}
    for hitter in lineup:
        men.pop(_who(hitter), None)
    return tuple(replace(hitter, locked=False) for hitter in men.values())[:MAX_RESERVES]


def _who(hitter: Hitter) -> tuple[str, int | None]:
    return hitter.id, hitter.season


def _is_pooled(hitter: Hitter) -> bool:
    """Whether he is a pool that a real man could replace, which the pitcher's slot is not."""
    return is_pool(hitter.id) and hitter.position != "P"
