"""A player's ratios to the league at each option, shrunk."""

import numpy as np

from engine.arrays import Floats
from engine.stats.count_chain import OPTIONS, RIVALS, Place

# Where a pitch was matters to whether it is hit, but a man's skill once he hits it is one skill.
_SHARED_STEPS = ("fair", "homer", "batted")


def _pooled_with(option: tuple[Place, str, str]) -> list[tuple[Place, str, str]]:
    place, step, name = option
    if step in _SHARED_STEPS and place != Place.ANYWHERE:
        return [(Place.ZONE, step, name), (Place.OUTSIDE, step, name)]
    return [option]


# [option, option]: whose counts go into each ratio.
POOLED = np.array([[other in _pooled_with(one) for other in OPTIONS] for one in OPTIONS], float)


def usual_shares(taken: Floats) -> Floats:
    """Return each option's share of its step's trials, from [cell, count, option] counts."""
    counts = taken.sum(axis=(0, 1)) @ POOLED + 0.5
    return counts / (counts @ RIVALS)


def overall_ratios(tallies: Floats, added: Floats) -> Floats:
    """Shrink [..., observed or expected, cell, option] counts to one ratio for each option.

    `added` goes on both sides: it is the prior's league-average trials × the option's share.
    """
    totals = tallies.sum(axis=-2) @ POOLED + added
    return totals[..., 0, :] / totals[..., 1, :]


def split_ratios(tallies: Floats, overall: Floats, added: Floats) -> Floats:
    """Shrink each platoon cell's ratios toward the player's overall ones."""
    observed, expected = np.moveaxis(tallies @ POOLED, -3, 0)
    return overall[..., None, :] * (observed + added) / (expected * overall[..., None, :] + added)
