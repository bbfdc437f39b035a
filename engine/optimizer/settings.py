"""The local search over contact–power settings.

A hitter at each of his settings is a hitter of the solver's, with neighbouring settings numbered
one apart: his ladder. A step up one ladder and down another keeps the lineup's average.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations

import numpy as np

from engine.optimizer.cycles import OrderSolver
from engine.optimizer.orders import TIE, Order, Scored


def best_move(
    solver: OrderSolver, order: Order, ladders: Sequence[range], *, keep_average: bool
) -> Scored | None:
    """The best change of any size to one setting, or trade between two; None if none helps."""
    by_slot = [next(ladder for ladder in ladders if hitter in ladder) for hitter in order]
    orders = [order, *(_trades if keep_average else _changes)(order, by_slot)]
    runs = solver.runs(np.array(orders))
    best = int(runs.argmax())
    return Scored(orders[best], float(runs[best])) if runs[best] > runs[0] + TIE else None


def _changes(order: Order, ladders: Sequence[range]) -> Iterator[Order]:
    for slot, ladder in enumerate(ladders):
        for rung in ladder:
            yield (*order[:slot], rung, *order[slot + 1 :])


def _trades(order: Order, ladders: Sequence[range]) -> Iterator[Order]:
    for up, down in permutations(range(len(order)), 2):
        room = min(ladders[up][-1] - order[up], order[down] - ladders[down][0])
        for steps in range(1, room + 1):
            traded = list(order)
            traded[up] += steps
            traded[down] -= steps
            yield tuple(traded)
