"""Expected runs of a batting order and of its eight rotations, all from one backward pass.

Let V_j be the runs to come with trio j due up, a vector over the bases at one count of outs. Then
V_j = b_j + Q_j V_(j+1), where Q_j is the trio making no out and b_j, the rest, is known from later
in the game. Around the order V_0 = c + A V_0 with A = Q_0 Q_1 Q_2, so V_0 = (I + A + A² + …) c.
The series is summed until its next term is below 1e-12: nothing is screened or cut short. Back at
the first inning, each slot's value as leadoff man is the whole game with the order rotated to him.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.arrays import Floats, Ints
from engine.baseball import GAME_OUTS, INNINGS, SLOTS, STATES
from engine.jit.decorators import kernel, routine, step
from engine.jit.vectors import Vector, load, store, total
from engine.league import League
from engine.lineup.chain import BASES, chain_of, check_chances, stints_by_outs
from engine.optimizer.trios import OUTS, TRIO, TrioMap, Trios, hitter_maps
from engine.records import Record, Records, array

TRIOS = SLOTS // TRIO
_NEGLIGIBLE = 1e-12
_BATCH = 600  # orders; their trios take 7 kB each
_AT_ONCE = 2  # orders that take turns, so that the processor never waits for one's last step


class _Work(Record):
    """Working space for solving one order."""

    wraps: Floats = array(np.float64, OUTS, BASES, BASES)  # A + A² + …, as [outs, to, from]
    products: Floats = array(np.float64, 3, BASES, BASES)
    known: Floats = array(np.float64, TRIOS, BASES)  # b_j
    # The terms of each trio's map: V_(j+1) by outs, then the next inning's leadoff men and 1.
    terms: Floats = array(np.float64, TRIOS, OUTS + 1, BASES)
    trios: Ints = array(np.uint64, BASES)


@dataclass(frozen=True, eq=False)
class OrderSolver:
    """Solves orders drawn from any number of hitters, against one plan of pitching."""

    chances: Floats  # [stint, hitter, outcome]
    maps: tuple[Floats, ...]  # `hitter_maps` for each kind of inning: who pitches which outs
    kinds: Ints  # [inning]

    @classmethod
    def of(cls, league: League, chances: Floats, changes: Sequence[int] = ()) -> Self:
        check_chances(chances, len(changes) + 1, chances.shape[1])
        chain = chain_of(league)
        rows = chain.rows(chances)
        steps, runs = chain.unscored.given(rows)[..., 0], chain.step_runs(rows)
        innings = stints_by_outs(changes)[:GAME_OUTS].reshape(INNINGS, OUTS)
        staffs, kinds = np.unique(innings, axis=0, return_inverse=True)
        maps = []
        for staff in staffs:
            # Whoever is pitching when a batter comes up sees him through.
            facing = (staff.repeat(BASES), slice(None), np.arange(STATES))
            maps.append(hitter_maps(steps[facing].swapaxes(0, 1), runs[facing].T))
        return cls(chances, tuple(maps), kinds.ravel())

    def prepare(self, trios: Trios, hitters: Ints | None = None) -> "Cycles":
        """Build the trios' maps. They index `hitters` if given, or else the solver's own."""
        kinds = self.maps if hitters is None else [kind[:, hitters] for kind in self.maps]
        return Cycles([trios.maps(kind) for kind in kinds], self.kinds, trios.orders)

    def first_alike(self, order: Sequence[int]) -> list[int]:
        """For each slot, the first slot whose hitter has the very same chances."""
        hitters = [self.chances[:, hitter].tobytes() for hitter in order]
        return [hitters.index(hitter) for hitter in hitters]

    def runs(self, orders: Ints) -> Floats:
        batches = np.split(orders, range(_BATCH, len(orders), _BATCH))
        solved = (self.prepare(Trios.among(each)).rotations(range(len(each))) for each in batches)
        return np.concatenate([runs[:, 0] for runs in solved])

    def solve(self, order: Sequence[int]) -> float:
        return float(self.runs(np.array([order]))[0])


@dataclass(frozen=True, eq=False)
class Cycles:
    maps: list[Records[TrioMap]]  # by kind of inning: [trio]
    kinds: Ints
    orders: Ints  # [order, 3] of trios

    def rotations(self, span: range) -> Floats:
        """The runs of each order in the span if each slot led off, by [order, slot]."""
        orders, runs = self.orders[span.start : span.stop], np.zeros((len(span), SLOTS))
        for kind in reversed(range(len(self.maps))):
            innings = int((self.kinds == kind).sum())
            _add_innings(self.maps[kind], orders, innings, _Work.many(_AT_ONCE), runs)
        return runs


@kernel
def _add_innings(
    maps: Records[TrioMap], orders: Ints, innings: int, work: Records[_Work], runs: Floats
) -> None:
    """Put like innings ahead of those whose `runs`, by leadoff man, are known."""
    for start in range(0, len(orders), _AT_ONCE):
        for each in range(_AT_ONCE):
            order = min(start + each, len(orders) - 1)
            _begin(maps, orders[order], runs[order], work[each])
        for _ in range(innings):
            _add_inning(maps, work)
        for each in range(min(_AT_ONCE, len(orders) - start)):
            for slot in range(SLOTS):
                runs[start + each, slot] = work[each].terms[slot // TRIO, OUTS, slot % TRIO]


@routine
def _begin(maps: Records[TrioMap], order: Ints, runs: Floats, work: _Work) -> None:
    for trio in range(TRIOS):
        work.trios[trio] = order[trio]
        for place in range(TRIO + 1):
            work.terms[trio, OUTS, place] = runs[(trio * TRIO + place) % SLOTS]
        work.terms[trio, OUTS, TRIO + 1] = 1
    around, power, spare = work.products[0], work.products[1], work.products[2]
    for outs in range(OUTS):
        _multiply(maps[order[0]].first[outs, outs], maps[order[1]].first[outs, outs], power)
        _multiply(power, maps[order[2]].first[outs, outs], around)
        for to in range(BASES):
            store(work.wraps[outs, to], _by_bases(around[to]))
        ratio = term = _norm(around)
        while (term := term * ratio) > _NEGLIGIBLE:
            _multiply(around, work.wraps[outs], spare)
            for to in range(BASES):
                store(work.wraps[outs, to], _by_bases(around[to]) + _by_bases(spare[to]))


@routine
def _add_inning(maps: Records[TrioMap], work: Records[_Work]) -> None:
    _step_back(maps, work, 2)
    _step_back(maps, work, 1)
    _step_back(maps, work, 0)
    for each in range(_AT_ONCE):
        _lead_off(maps, work[each])


@step
def _step_back(maps: Records[TrioMap], work: Records[_Work], outs: int) -> None:
    """Find every V_j at this count: c going back from the last trio, V_0, then V_2 and V_1."""
    for trio in range(TRIOS - 1, -1, -1):
        for each in range(_AT_ONCE):
            one = work[each]
            trio_map, terms = maps[one.trios[trio]], one.terms[trio]
            value = _product(trio_map.first[outs, OUTS], terms[OUTS], TRIO + 2)
            for later in range(outs + 1, OUTS):
                value = value + _product(trio_map.first[outs, later], terms[later], BASES)
            store(one.known[trio], value)
            if trio < TRIOS - 1:
                value = value + _product(trio_map.first[outs, outs], terms[outs], BASES)
            store(one.terms[trio - 1, outs], value)
    for each in range(_AT_ONCE):
        first = work[each].terms[TRIOS - 1, outs]
        store(first, _by_bases(first) + _product(work[each].wraps[outs], first, BASES))
    for trio in range(TRIOS - 1, 0, -1):
        for each in range(_AT_ONCE):
            one = work[each]
            no_out = maps[one.trios[trio]].first[outs, outs]
            value = _by_bases(one.known[trio]) + _product(no_out, one.terms[trio, outs], BASES)
            store(one.terms[trio - 1, outs], value)


@step
def _lead_off(maps: Records[TrioMap], work: _Work) -> None:
    """Make the inning just solved the one that follows the next to be solved."""
    for trio in range(TRIOS):
        terms, later = work.terms[trio], maps[work.trios[trio]].later
        terms[OUTS, 1], terms[OUTS, 2] = _dot(later[0], terms), _dot(later[1], terms)
        terms[OUTS, 0], terms[OUTS, TRIO] = work.terms[trio - 1, 0, 0], terms[0, 0]


@step
def _by_bases(row: Floats) -> Vector:
    return load(row, BASES)


@step
def _product(matrix: Floats, vector: Floats, size: int) -> Vector:
    product = _by_bases(matrix[0]) * vector[0]
    for row in range(1, size):
        product = product + _by_bases(matrix[row]) * vector[row]
    return product


@step
def _multiply(left: Floats, right: Floats, product: Floats) -> None:
    for to in range(BASES):
        store(product[to], _product(left, right[to], BASES))


@step
def _dot(left: Floats, right: Floats) -> float:
    product = _by_bases(left[0]) * _by_bases(right[0])
    for row in range(1, OUTS + 1):
        product = product + _by_bases(left[row]) * _by_bases(right[row])
    return total(product)


@step
def _norm(matrix: Floats) -> float:
    """The greatest chance, from any bases, of batting around without an out."""
    largest = 0.0
    for bases in range(BASES):
        chance = 0.0
        for to in range(BASES):
            chance += matrix[to, bases]
        largest = max(largest, chance)
    return largest
