"""Three hitters in a row as one step of the chain.

Nine hitters make only 504 trios, and every order is three of them, so the work of taking hitters
one at a time is done once and shared. A trio is a linear map. It takes the runs to come in each
base-out state once the three have batted, and the runs from the next inning on with each of them
(or the man after) leading it off; it gives the runs to come before they bat.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.arrays import Floats, Ints
from engine.baseball import INNING_OVER, STATES
from engine.lineup.chain import BASES, LEFT_AT_PLATE
from engine.records import Record, Records, array

OUTS = 3
TRIO = 3
_RUNS = STATES + TRIO + 1  # the map's constant term, after the states and the four leadoff men
_TERMS = STATES + BASES
_BATCH = 16  # trios whose workings fit the processor's cache


class TrioMap(Record):
    """A trio's linear map, laid out in rows of eight for SIMD."""

    # [outs before, terms in eights, bases before]
    first: Floats = array(np.float64, OUTS, OUTS + 1, BASES, BASES)
    # [second or third man, terms in eights]: were he to lead off an inning
    later: Floats = array(np.float64, TRIO - 1, OUTS + 1, BASES)


def hitter_maps(steps: Floats, runs: Floats) -> Floats:
    """Each hitter's map, by [place in the trio, hitter, state, term].

    `steps` are [hitter, state, ending] and `runs` are [hitter, state].
    """
    maps = np.zeros((TRIO, len(steps), STATES, _TERMS))
    maps[..., :STATES] = steps[..., :STATES]
    maps[..., _RUNS] = runs
    for place in range(TRIO):
        maps[place, ..., STATES + place] = steps[..., LEFT_AT_PLATE]
        maps[place, ..., STATES + place + 1] = steps[..., INNING_OVER]
    return maps


@dataclass(frozen=True, eq=False)
class Trios:
    """The different trios in some orders, each as a hitter ahead of a pair."""

    pairs: Ints  # [pair] -> (second man, third man)
    trios: Ints  # [trio] -> (first man, pair)
    orders: Ints  # [order] -> its three trios

    @classmethod
    def among(cls, orders: Ints) -> Self:
        first, second, third = orders.reshape(-1, TRIO).T
        pairs, pair = _distinct(second, third)
        trios, trio = _distinct(first, pair)
        return cls(pairs, trios, trio.reshape(len(orders), -1))

    def maps(self, hitters: Floats) -> Records[TrioMap]:
        """Compose `hitter_maps` into a map for each trio."""
        thirds = hitters[2, self.pairs[:, 1]]
        pairs = _before(hitters[1, self.pairs[:, 0]], thirds)
        later = np.stack([pairs[:, 0], thirds[:, 0]], axis=1).reshape(
            -1, *TrioMap.dtype["later"].shape
        )
        maps = TrioMap.many(len(self.trios))
        maps["later"] = later[self.trios[:, 1]]
        for start in range(0, len(maps), _BATCH):
            first, pair = self.trios[start : start + _BATCH].T
            whole = _before(hitters[0, first], pairs[pair]).reshape(
                -1, OUTS, BASES, OUTS + 1, BASES
            )
            maps["first"][start : start + _BATCH] = whole.transpose(0, 1, 3, 4, 2)
        return maps


def _distinct(left: Ints, right: Ints) -> tuple[Ints, Ints]:
    """The different (left, right), and which of them each is; by counting, which beats sorting."""
    width = int(right.max()) + 1
    codes = left * width + right
    is_present = np.bincount(codes) > 0
    return np.column_stack(np.divmod(np.flatnonzero(is_present), width)), (is_present.cumsum() - 1)[
        codes
    ]


def _before(hitter: Floats, rest: Floats) -> Floats:
    both = hitter[..., :STATES] @ rest
    both[..., STATES:] += hitter[..., STATES:]
    return both
