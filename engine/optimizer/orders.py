"""The exhaustive search: every allowed batting order, solved exactly."""

import asyncio
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from typing import SupportsIndex

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.background import Progress, in_chunks, no_progress
from engine.baseball import SLOTS
from engine.errors import BadInputError
from engine.jit.decorators import kernel
from engine.optimizer.cycles import OrderSolver
from engine.optimizer.trios import Trios

TIE = 1e-9  # runs; far above the solver's error and far below anything that matters
LISTED = 20
SPREAD_BINS = 40
_CHUNK = 2016

Order = tuple[int, ...]  # for each slot, a hitter of the solver's


@dataclass(frozen=True)
class Rules:
    locked: frozenset[int] = frozenset()  # slots
    lefties: frozenset[int] = frozenset()  # hitters
    most_lefties: int | None = None  # in a row, the ninth and first slots being neighbours

    def allow(self, orders: Ints) -> Bools:
        """Whether each of [order, slot] keeps the limit on left-handers."""
        if self.most_lefties is None:
            return np.ones(len(orders), bool)
        in_a_row = left = np.isin(orders, list(self.lefties))
        for behind in range(1, self.most_lefties + 1):
            in_a_row = in_a_row & np.roll(left, behind, axis=1)
        return in_a_row.sum(axis=1) == 0

    def has_room_for(self, lefties: int) -> bool:
        return self.most_lefties is None or lefties <= self.most_lefties * (SLOTS - lefties)


class NoOrderError(BadInputError):
    """The rules leave no order to choose."""


@dataclass(frozen=True)
class Scored:
    order: Order
    runs: float


@dataclass(frozen=True, eq=False, repr=False)
class Search:
    orders_searched: int
    current: Scored
    current_allowed: bool
    rank: int  # of the current order
    top: tuple[Scored, ...]  # best first; orders that only swap like hitters are listed once
    worst: Scored
    spread: tuple[int, ...]  # orders in each of SPREAD_BINS, evenly from the worst to the best
    best_by_slot: Floats  # [his slot now, slot]: the most runs with him there, or NaN
    orders: Ints  # [cycle, slot]: every order searched is a rotation of one of these
    runs: Floats  # [cycle, rotation]

    def best_by_moves(self) -> dict[int, Scored]:
        """The best order that takes just so many hitters from their present slots, fewest first."""
        rotations = range(self.runs.shape[1])
        present = (np.roll(self.current.order, turn).astype(np.uint16) for turn in rotations)
        moved = np.stack([(self.orders != each).sum(axis=1) for each in present], axis=1)
        return {
            count: _scored(self.orders, self.runs, np.where(moved == count, self.runs, 0).argmax())
            for count in np.flatnonzero(np.bincount(moved.ravel())).tolist()
        }


async def search_orders(
    solver: OrderSolver,
    current: Order,
    rules: Rules,
    *,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> Search:
    hitters = np.array(current)
    places, trios, rotations = await asyncio.to_thread(_arrangements, rules.locked)
    if rules.most_lefties is not None:
        kept = rules.allow(hitters[places])
        places, trios = places[kept], replace(trios, orders=trios.orders[kept])
    if not len(places):
        raise NoOrderError(
            f"no order keeps left-handed hitters to {rules.most_lefties} in a row; "
            "raise the limit or unlock a slot"
        )
    cycles = await asyncio.to_thread(solver.prepare, trios, hitters)
    runs = np.empty((len(places), rotations))

    def solve(span: range) -> Floats:
        part = slice(span.start, span.stop)
        runs[part] = cycles.rotations(span)[:, :rotations]
        return _best_by_rotation(places[part], runs[part])

    chunks = in_chunks(solve, len(places), _CHUNK, threads=threads, progress=progress)
    by_rotation = np.max([best async for best in chunks], axis=0)
    orders = hitters.astype(np.uint16)[places]  # power settings make hundreds of hitters
    scored = partial(_scored, orders, runs)
    allowed = bool(rules.allow(hitters[None])[0])
    now = scored(0) if allowed else Scored(current, solver.solve(current))
    return Search(
        orders_searched=runs.size,
        current=now,
        current_allowed=allowed,
        rank=1 + int(np.count_nonzero(runs > now.runs + TIE)),
        top=tuple(map(scored, _best_distinct(runs, places, solver.first_alike(current)))),
        worst=scored(int(runs.argmin())),
        spread=_spread(runs),
        best_by_slot=_best_by_slot(by_rotation),
        orders=orders,
        runs=runs,
    )


def _scored(orders: Ints, runs: Floats, index: SupportsIndex) -> Scored:
    """The order at an index into the flattened [cycle, rotation]."""
    cycle, rotation = divmod(int(index), runs.shape[1])
    return Scored(tuple(np.roll(orders[cycle], -rotation).tolist()), float(runs[cycle, rotation]))


@lru_cache(maxsize=4)
def _arrangements(locked: frozenset[int]) -> tuple[Ints, Trios, int]:
    """The orders to solve, their trios, and how many rotations of each order count.

    Orders are [cycle, slot] of present slots, the present order first.
    With nothing locked, the 8! orders that keep the leadoff man stand for all 9! by rotation.
    """
    free = np.array([slot for slot in range(SLOTS) if slot not in (locked or {0})], np.uint8)
    permutations = _permutations(len(free))
    places = np.tile(np.arange(SLOTS, dtype=np.uint8), (len(permutations), 1))
    places[:, free] = free[permutations]
    return places, Trios.among(places.astype(np.intp)), 1 if locked else SLOTS


@cache
def _permutations(size: int) -> Ints:
    """Every permutation of range(size) in dictionary order, so that neighbours share trios."""
    if size == 0:
        return np.zeros((1, 0), np.uint8)
    rest = _permutations(size - 1)
    return np.vstack([np.insert(rest + (rest >= first), 0, first, 1) for first in range(size)])


def _best_distinct(runs: Floats, places: Ints, alike: list[int]) -> list[int]:
    flat = runs.ravel()
    if len(set(alike)) == SLOTS:
        candidates = np.flatnonzero(flat >= np.sort(runs[:, 0])[-LISTED:][0])
    else:
        digits = [np.roll(SLOTS ** np.arange(SLOTS), turn) for turn in range(runs.shape[1])]
        _, candidates = np.unique(np.take(alike, places) @ np.transpose(digits), return_index=True)
    return candidates[np.argsort(-flat[candidates], kind="stable")[:LISTED]].tolist()


def _spread(runs: Floats) -> tuple[int, ...]:
    fewest = runs.min()
    bins = (runs.ravel() - fewest) * (SPREAD_BINS / (runs.max() - fewest + TIE))
    return tuple(np.bincount(bins.astype(np.uint8), minlength=SPREAD_BINS).tolist())


def _best_by_rotation(places: Ints, runs: Floats) -> Floats:
    """The most runs, by [present slot, place in the cycle, rotation]."""
    best = np.full((SLOTS, SLOTS, runs.shape[1]), -np.inf)
    _keep_best(places, runs, best)
    return best


def _best_by_slot(by_rotation: Floats) -> Floats:
    turns = range(by_rotation.shape[-1])
    best = np.max([np.roll(by_rotation[..., turn], -turn, 1) for turn in turns], 0)
    return np.where(best > -np.inf, best, np.nan)


@kernel
def _keep_best(places: Ints, runs: Floats, best: Floats) -> None:
    for cycle in range(len(places)):
        for slot in range(SLOTS):
            hitter = places[cycle, slot]
            for turn in range(runs.shape[1]):
                if runs[cycle, turn] > best[hitter, slot, turn]:
                    best[hitter, slot, turn] = runs[cycle, turn]
