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
    without[without > filled] = len(filled)  # a last set, which nothing reaches
    best = np.full((men + 1, len(filled) + 1), -np.inf)  # [men considered, positions filled]
    best[0, 0] = 0
    for man in range(men):
        playing = best[man].take(without) + value[man, :, None]
        np.maximum(playing.max(axis=0), best[man, :-1], out=best[man + 1, :-1])
    is_full = np.bitwise_count(filled) == min(men, positions)
    state, placed = int(np.where(is_full, best[men, :-1], -np.inf).argmax()), {}
    for man in reversed(range(men)):
        playing = best[man, without[:, state]] + value[man]
        if playing[position := int(playing.argmax())] >= best[man, state]:
            placed[man] = position
            state ^= 1 << position
    return placed
