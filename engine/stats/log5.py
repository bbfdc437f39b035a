"""The odds-ratio method: how a hitter's and a pitcher's rates make a matchup's chances."""

import numpy as np

from engine.arrays import Floats
from engine.baseball import OUTCOMES, Event

# Platoon cells are batter's side * 2 + pitcher's hand; the last cell ignores hands.
OVERALL = 4
CELLS = 5

IS_OUT = ~np.isin(np.arange(OUTCOMES), range(Event.WALK, Event.HOME_RUN + 1))
LEAST_OUT_CHANCE = 0.02
_LEAST_RATIO = 1e-9


def normalised(weights: Floats) -> Floats:
    return weights / weights.sum(axis=-1, keepdims=True)


def log5(hitter_ratios: Floats, pitcher_ratios: Floats, league: Floats) -> Floats:
    """Hitter × pitcher ÷ league, scaled to add up to 1; each ratio is a rate over the league's.

    The floor gives an answer when the two have no outcome in common.
    """
    hitter, pitcher = (np.maximum(each, _LEAST_RATIO) for each in (hitter_ratios, pitcher_ratios))
    return normalised(hitter * pitcher * league)


def with_outs_possible(chances: Floats, league: Floats) -> Floats:
    """Raise the chance of an out to its floor, so that a 1-for-1 hitter's innings still end."""
    out_chance = chances[..., IS_OUT].sum(axis=-1, keepdims=True)
    if (out_chance >= LEAST_OUT_CHANCE).all():
        return chances
    added = np.maximum(LEAST_OUT_CHANCE - out_chance, 0) / np.maximum(1 - out_chance, _LEAST_RATIO)
    return chances * (1 - added) + added * normalised(league * IS_OUT)
