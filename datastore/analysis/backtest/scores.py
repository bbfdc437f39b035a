"""How well predictions matched what happened."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Self

import numpy as np

from engine.arrays import Bools, Floats

# Edges between the calibration chart's bands of the home team's chance.
BANDS = (0.35, 0.40, 0.45, 0.50, 0.55, 0.60, 0.65, 0.70)


@dataclass(frozen=True)
class Score:
    """Lower is better. Each `_se` is the standard error of the figure before it."""

    pa_log_loss: float
    pa_log_loss_se: float
    game_log_loss: float
    game_log_loss_se: float
    game_brier: float
    game_brier_se: float

    @classmethod
    def of(cls, outcome_chances: Floats, home_chances: Floats, home_won: Bools) -> Self:
        """Score the chances that a model gave to the outcomes that happened, and to home wins."""
        winner_chances = np.where(home_won, home_chances, 1 - home_chances)
        losses = (-np.log(outcome_chances), -np.log(winner_chances), (1 - winner_chances) ** 2)
        return cls(*(float(figure) for loss in losses for figure in _mean_and_error(loss)))

    @classmethod
    def mean(cls, scores: Sequence[Self]) -> Self:
        """The mean of several seasons' scores, each weighted alike."""
        figures = {each.name: [getattr(one, each.name) for one in scores] for each in fields(cls)}
        return cls(
            **{
                name: float(np.linalg.norm(values) if name.endswith("_se") else sum(values))
                / len(scores)
                for name, values in figures.items()
            }
        )


@dataclass(frozen=True)
class Band:
    """The games in which a model gave the home team from `low` to `high`."""

    low: float
    high: float
    games: int
    predicted: float
    actual: float
    actual_se: float  # if the predictions are right


def calibration(home_chances: Floats, home_won: Bools) -> list[Band]:
    edges, band = (0, *BANDS, 1), np.digitize(home_chances, BANDS)
    return [
        Band(
            edges[index],
            edges[index + 1],
            len(chances),
            float(chances.mean()),
            float(home_won[band == index].mean()),
            float(np.sqrt(chances @ (1 - chances)) / len(chances)),
        )
        for index in np.unique(band)
        for chances in [home_chances[band == index]]
    ]


def _mean_and_error(losses: Floats) -> tuple[float, float]:
    return losses.mean(), losses.std() / np.sqrt(len(losses))
