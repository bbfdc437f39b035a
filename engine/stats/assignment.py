"""Who plays where: the best way to give each position a different man."""

import numpy as np

from engine.arrays import Floats


def best_assignment(value: Floats) -> dict[int, int]:
    """Map each man chosen to his position, maximising the total of value[man, position].

    A dynamic programme over the set of positions filled. If men are too few, all of them play.
    """
    men, positions = value.shape
    filled = np.arange(1 << positions)
    without = filled ^ (1 << np.arange(positions))[:, None]
    best = np.where(filled == 0, 0.0, -np.inf)
    choices = []
    for man in range(men):
        playing = np.where(without < filled, best[without] + value[man, :, None], -np.inf)
        options = np.vstack([playing, best])  # the last row leaves him out
        choices.append(options.argmax(axis=0))
        best = options.max(axis=0)
    state = int(np.where(np.bitwise_count(filled) == min(men, positions), best, -np.inf).argmax())
    placed = {}
    for man in reversed(range(men)):
        if (position := int(choices[man][state])) < positions:
            placed[man] = position
            state ^= 1 << position
    return placed
