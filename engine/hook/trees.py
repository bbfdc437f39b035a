"""Boosted trees as bitmasks (the QuickScorer method), for one pitcher.

For each value of each Fact, a tree has a mask of the leaves that this value does not rule out.
The masks of a moment's facts have one bit in common: the leaf that a walk would have reached. No
branch is taken, so all the trees are scored side by side.

Most moments never get that far. The draw is first held against a ceiling, the sum of each tree's
best leaf among those that the pitch count and the stage of the game leave open.
"""

from dataclasses import dataclass
from math import ceil, exp, log

import numpy as np

from engine.arrays import Floats, Ints
from engine.hook.outing import SPANS, TREES, Fact, Outing, facts
from engine.jit.decorators import kernel, routine, step
from engine.jit.vectors import Vector, load, store
from engine.records import Float64, Int32, Record, Records, UInt16, array

LEAVES = 16
_FIRST_ROWS = tuple(int(row) for row in np.cumsum((0, *SPANS)))
_PITCH_BAND, _RUN_BAND = 8, 3
# Leaves are whole numbers of this many log odds, since whole numbers can be added in any order.
_UNIT = 2.0**-22
_DOUBLING, _MOST_HALVINGS = ceil(log(2) / _UNIT), 30
_CERTAIN = 100  # log odds
# Multiplying a lone bit by a de Bruijn sequence leaves a different four bits on top for each.
_DE_BRUIJN = 0x09AF
_PLACES = np.array([(_DE_BRUIJN << leaf) % 2**16 >> 12 for leaf in range(LEAVES)])


class Split(Record):
    """A node of a tree. Values up to the threshold go left; each side's leaves are a bitmask."""

    tree: Int32
    feature: Int32
    threshold: Float64
    left: UInt16
    right: UInt16


_CEILINGS = (SPANS[Fact.RUNS] // _RUN_BAND, SPANS[Fact.PITCHES] // _PITCH_BAND, SPANS[Fact.STAGE])


class Hook(Record):
    """A Forest with one pitcher's pregame features folded in, ready to be scored."""

    open_leaves: Ints = array(np.uint16, sum(SPANS), TREES)  # a row for each value of each fact
    leaves: Ints = array(np.int32, TREES, LEAVES)  # in the order of _PLACES
    ceilings: Floats = array(np.float64, *_CEILINGS)


@dataclass(frozen=True, eq=False)
class Forest:
    splits: Records[Split]
    leaves: Floats  # [tree, leaf]: log odds of being pulled
    sizes: Ints  # [tree]: how many of those leaves it has


def fold(forest: Forest, follows: Ints, values: Floats, patience: float = 0.0) -> Hook:
    """Build one pitcher's Hook. Feature f is `values[f, n]` when the Fact `follows[f]` is n.

    `patience` is taken off the log odds at every moment.
    """
    if forest.leaves.shape != (TREES, LEAVES) or values.shape != (len(follows), max(SPANS)):
        raise ValueError(f"a hook needs {TREES} trees of {LEAVES} leaves, and every fact's values")
    hook = Hook.zeros()
    hook.open_leaves[:] = 2**forest.sizes - 1
    hook.leaves[:, _PLACES] = np.round((forest.leaves - patience / TREES) / _UNIT)
    _rule_out(hook, forest.splits, follows, values)
    _set_ceilings(hook)
    return hook


def hook_after(outs: int) -> Hook:
    """The Hook of a manager who makes the change as soon as the game has that many outs."""
    leaves, sizes = np.zeros((TREES, LEAVES)), np.ones(TREES, int)
    leaves[0, :2], sizes[0] = (-_CERTAIN, _CERTAIN), 2
    forest = Forest(Split.of([(0, 0, outs - 1, 0b01, 0b10)]), leaves, sizes)
    return fold(forest, np.array([Fact.STAGE]), np.arange(max(SPANS), dtype=np.float32)[None] // 2)


@kernel
def _rule_out(hook: Hook, splits: Records[Split], follows: Ints, values: Floats) -> None:
    for split in splits:
        fact = follows[split.feature]
        for value in range(SPANS[fact]):
            goes_left = values[split.feature, value] <= split.threshold
            ruled_out = split.right if goes_left else split.left
            hook.open_leaves[_FIRST_ROWS[fact] + value, split.tree] &= ~ruled_out


@kernel
def _set_ceilings(hook: Hook) -> None:
    for runs in range(_CEILINGS[0]):
        for pitches in range(_CEILINGS[1]):
            totals = hook.ceilings[runs, pitches]
            for tree in range(TREES):
                by_runs = _open_in_band(hook, tree, Fact.RUNS, runs, _RUN_BAND)
                by_both = by_runs & _open_in_band(hook, tree, Fact.PITCHES, pitches, _PITCH_BAND)
                earlier, best = 0, 0
                for stage in range(len(totals)):
                    leaves = by_both & _open_in_band(hook, tree, Fact.STAGE, stage, 1)
                    if leaves != earlier:
                        earlier, best = leaves, _best_leaf(hook, tree, leaves)
                    totals[stage] += best
            for stage in range(len(totals)):
                totals[stage] = _chance(totals[stage])


@step
def _open_in_band(hook: Hook, tree: int, fact: Fact, band: int, width: int) -> int:
    first, leaves = _FIRST_ROWS[fact.value] + band * width, 0
    for row in range(first, first + width):
        leaves |= int(hook.open_leaves[row, tree])
    return leaves


@step
def _best_leaf(hook: Hook, tree: int, leaves: int) -> int:
    best = -(2**31)
    while leaves:
        best = max(best, _leaf(hook, tree, leaves & -leaves))
        leaves &= leaves - 1
    return best


@step
def _leaf(hook: Hook, tree: int, bit: int) -> int:
    return hook.leaves[tree, int(bit) * _DE_BRUIJN >> 12 & 15]


@step
def _chance(score: float) -> float:
    return 1 / (1 + exp(-score * _UNIT))


@step
def pull_chance(hook: Hook, outing: Outing, inning: int, outs: int, bases: int, lead: int) -> float:
    """The chance that the starter is gone before the coming batter, who finds this situation."""
    return _chance(_score(hook, outing, inning, outs, bases, lead))


@routine
def _score(hook: Hook, outing: Outing, inning: int, outs: int, bases: int, lead: int) -> int:
    known = facts(outing, inning, outs, bases, lead)
    reached = _open_by_four(hook, known, 0) & _open_by_four(hook, known, 4)
    reached = reached & _open_by_four(hook, known, 8) & _open_by_four(hook, known, 12)
    store(outing.places_reached, reached * _DE_BRUIJN >> 12)
    score = 0
    for tree in range(TREES):
        score += int(hook.leaves[tree, outing.places_reached[tree]])
    return score


@step
def _open(hook: Hook, known: tuple[int, ...], fact: int) -> Vector:
    return load(hook.open_leaves[np.uint64(_FIRST_ROWS[fact] + known[fact])], TREES)


@step
def _open_by_four(hook: Hook, known: tuple[int, ...], fact: int) -> Vector:
    """The leaves that four facts leave open; written out, as numba unrolls no tuple loop."""
    pair = _open(hook, known, fact) & _open(hook, known, fact + 1)
    return pair & _open(hook, known, fact + 2) & _open(hook, known, fact + 3)


@step
def is_pulled(
    hook: Hook, outing: Outing, inning: int, outs: int, bases: int, lead: int, draw: float
) -> bool:
    """Whether a uniform `draw` is under `pull_chance`."""
    known = facts(outing, inning, outs, bases, lead)
    runs, pitches = known[Fact.RUNS.value] // _RUN_BAND, known[Fact.PITCHES.value] // _PITCH_BAND
    if draw >= hook.ceilings[runs, pitches, known[Fact.STAGE.value]]:
        return False
    score = _score(hook, outing, inning, outs, bases, lead)
    # The chance is below the odds, and so below the next power of two: that spares most of `exp`.
    halvings = min(max(-score, 0) // _DOUBLING, _MOST_HALVINGS)
    return draw * (1 << halvings) < 1 and draw < _chance(score)
