"""The contact–power axis: the main way in which hitters with the same wOBA differ."""

from dataclasses import dataclass
from math import floor
from typing import Self

import numpy as np

from engine.arrays import Bools, Floats
from engine.baseball import Event
from engine.stats.log5 import normalised

_LEAST_KEPT = 0.1  # of any rate, however far he is moved
_TINY = 1e-12


@dataclass(frozen=True, eq=False)
class Axis:
    step: Floats  # [outcome]: what one standard deviation toward power adds to the rates
    share: float  # of the variance that wOBA leaves unexplained
    reach: float  # in steps, either way

    @classmethod
    def fit(cls, rates: Floats, regular: Bools, woba_weights: Floats) -> Self:
        """The first principal component of [hitter, outcome] rates, each regressed on wOBA.

        Every residual adds up to no plate appearances and no wOBA, and so does the axis. It
        reaches as far as the regulars go toward its nearer end.
        """
        centred = rates - rates.mean(axis=0)
        woba = centred @ woba_weights
        residuals = centred - np.outer(woba, woba @ centred / (woba @ woba))
        _, sizes, directions = np.linalg.svd(residuals, full_matrices=False)
        direction = directions[0] * np.sign(directions[0, Event.STRIKEOUT])
        places = residuals @ direction
        nearer_end = min(places[regular].max(), -places[regular].min()) / places.std()
        share = float(sizes[0] ** 2 / (sizes @ sizes))
        return cls(direction * places.std(), share, floor(nearer_end * 10) / 10)

    def factors(self, rates: Floats, power: float, woba_weights: Floats) -> Floats:
        """What a setting multiplies a hitter's chances by, from his rates against average pitching.

        A rate that would run out is held above zero. The rest are then tilted by exp(λ·weight),
        with λ from Newton's method, until his wOBA is what it was.
        """
        moved = normalised(np.maximum(rates + power * self.step, _LEAST_KEPT * rates))
        for _ in range(20):
            woba = moved @ woba_weights
            if abs(gap := rates @ woba_weights - woba) < _TINY:
                break
            tilt = np.clip(gap / (moved @ (woba_weights - woba) ** 2 + _TINY), -1, 1)
            moved = normalised(moved * np.exp(tilt * woba_weights))
        return moved / np.maximum(rates, _TINY)
