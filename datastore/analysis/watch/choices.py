"""What each of a manager's choices is worth.

Every choice plays the same numbered endings, so its gain over standing pat is a mean of paired
differences. Errors come from the spread between batches of those endings.
"""

from collections.abc import AsyncIterator
from dataclasses import dataclass

import numpy as np

from datastore.analysis.watch.odds import home_wins, left_to_managers
from engine.arrays import Floats
from engine.background import in_chunks, spans
from engine.baseball import HOME
from engine.game.live import Choice
from engine.game.setup import NOBODY
from engine.pitches.live import LiveGame

BATCH, ROUND = 50, 500
CLEAR = 2  # standard errors


@dataclass(frozen=True)
class Worth:
    choice: Choice | None  # None stands pat
    games: int
    chance: float  # of winning, for the side that chooses
    error: float
    gain: float
    gain_error: float

    @property
    def is_too_close(self) -> bool:
        return abs(self.gain) <= CLEAR * self.gain_error

    @property
    def is_better(self) -> bool:
        return self.gain > 0 and not self.is_too_close


def options(live: LiveGame, side: int) -> list[Choice | None]:
    """Standing pat, then the orders, then the substitutions."""
    choices = live.choices(side)
    return [None, *sorted(choices, key=lambda each: (each.player != NOBODY, each.base))]


async def weigh_choices(
    live: LiveGame, side: int, seed: int, games: int
) -> AsyncIterator[list[Worth]]:
    """The `options`, ever sharper. After this batter, the automatic managers take over."""
    choices, held = options(live, side), left_to_managers(live).managed_by_hand(side, 1)
    starts = [held.choose(side, choice) if choice else held for choice in choices]

    def play(numbers: range) -> Floats:
        batches = [numbers[each.start : each.stop] for each in spans(len(numbers), BATCH)]
        shares = np.array(
            [[home_wins(start, seed, batch) / len(batch) for start in starts] for batch in batches]
        )
        return shares if side == HOME else 1 - shares

    shares = np.zeros((0, len(choices)))
    async for more in in_chunks(play, games, ROUND):
        shares = np.vstack([shares, more])
        figures = zip(
            choices, *_estimates(shares), *_estimates(shares - shares[:, :1]), strict=True
        )
        yield [Worth(choice, BATCH * len(shares), *rest) for choice, *rest in figures]


def _estimates(batches: Floats) -> tuple[list[float], list[float]]:
    errors = batches.std(axis=0, ddof=1) / np.sqrt(len(batches))
    return batches.mean(axis=0).tolist(), errors.tolist()
