"""Chooses the men who take the field, each at a position that he can play."""

import numpy as np

from datastore.gamelog.schema import FIELDERS
from engine.arrays import Bools, Floats
from engine.baseball import POSITION_NAMES, Position
from engine.stats.assignment import best_assignment

SETTLED_SHARE = 0.2  # of his games, from which a position is fully a man's own
# The positions whose players can cover each one in need, though they have never played it.
COVERED_BY = {
    "1B": "C 2B 3B SS LF CF RF DH",
    "2B": "SS 3B",
    "3B": "SS 2B",
    "SS": "2B 3B",
    "LF": "CF RF",
    "CF": "LF RF",
    "RF": "LF CF",
}
# What it costs to play a man at a new position: one that he can cover, any other, and catcher.
COVERING, STRANGE, CATCHING = 0.6, 2, 10


def take_the_field(claims: Floats, games_at: Floats, has_dh: bool) -> dict[Position, int]:
    """The man at each position, given each man's claim to start and his games by position.

    A claim is about 1 for an everyday player. Positions are left empty if men are too few, and
    catcher if nobody has ever caught.
    """
    positions = [*FIELDERS, Position.DESIGNATED_HITTER] if has_dh else list(FIELDERS)
    shares = games_at / (games_at[:, : Position.PINCH_HITTER].sum(axis=1, keepdims=True) + 1e-9)
    familiarity = 0.9 * np.minimum(shares / SETTLED_SHARE, 1) ** 0.2
    familiarity[:, Position.DESIGNATED_HITTER] = 0.85
    fit = np.where(familiarity > 0, familiarity + 0.2 * shares, 0.5)
    values = ((claims[:, None] + 0.1) * fit - _costs(games_at > 0))[:, positions]
    if not games_at[:, Position.CATCHER].any():
        positions, values = positions[1:], values[:, 1:]
    return {Position(positions[place]): man for man, place in best_assignment(values).items()}


def _costs(has_played: Bools) -> Floats:
    costs = np.where(has_played @ _COVERS > 0, COVERING, STRANGE)
    costs[:, Position.CATCHER], costs[:, Position.DESIGNATED_HITTER] = CATCHING, 0
    return np.where(has_played, 0, costs)


# [position played, position to cover]
_COVERS = np.array(
    [[own in COVERED_BY.get(new, "").split() for new in POSITION_NAMES] for own in POSITION_NAMES],
    float,
)
