"""Narrowing a roster to the few nines that are worth ordering."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats
from engine.baseball import SLOTS
from engine.optimizer.cycles import OrderSolver
from engine.optimizer.orders import Order, Rules

# Sets of men kept as each place is filled: all of them, for up to 15 hitters.
_BEAM = 6500


class Nine(NamedTuple):
    order: Order  # locked hitters in their slots, the rest anyhow
    places: tuple[int, ...]  # by slot


def bat_values(solver: OrderSolver, current: Order) -> Floats:
    """For each hitter, the lineup's runs with him in place of a regular, averaged over slots."""
    hitters = solver.chances.shape[1]
    orders = np.tile(current, (hitters, SLOTS, 1))
    orders[:, range(SLOTS), range(SLOTS)] = np.arange(hitters)[:, None]
    return solver.runs(orders.reshape(-1, SLOTS)).reshape(hitters, SLOTS).mean(axis=1)


def likely_nines(values: Floats, rules: Rules) -> list[Nine]:
    """Nines by their total of values[hitter, place], best first; -inf bars a place.

    Hitters 0 to 8 are the current lineup, so a locked slot is also its hitter's number.
    """
    worth = values.copy()
    worth[list(rules.locked)] += np.ptp(values[values > -np.inf]) * SLOTS + 1
    fields: dict[frozenset[int], tuple[float, tuple[int, ...]]] = {frozenset(): (0.0, ())}
    for column in worth.T:
        able = [(man, value) for man, value in enumerate(column.tolist()) if value > -np.inf]
        grown: dict[frozenset[int], tuple[float, tuple[int, ...]]] = {}
        for men, (total, placed) in fields.items():
            for man, value in able:
                if man not in men and total + value > grown.get(men | {man}, (-np.inf,))[0]:
                    grown[men | {man}] = total + value, (*placed, man)
        fields = dict(sorted(grown.items(), key=lambda item: -item[1][0])[:_BEAM])
    return [
        _in_slots(placed, rules)
        for men, (_, placed) in fields.items()
        if rules.locked <= men and rules.has_room_for(len(men & rules.lefties))
    ]


def _in_slots(placed: tuple[int, ...], rules: Rules) -> Nine:
    free = iter(sorted(set(placed) - rules.locked))
    order = tuple(slot if slot in rules.locked else next(free) for slot in range(SLOTS))
    return Nine(order, tuple(map(placed.index, order)))
