"""What a pitcher's form on the day multiplies each outcome's chance by."""

from statistics import NormalDist

import numpy as np

from datastore.seasons.library import Library
from engine.arrays import Floats
from engine.game.setup import FORMS

LEAST_FACTOR = 0.1


def form_factors(library: Library) -> Floats:
    """[the other staff's day and this one's, his own, outcome], over equally likely days.

    A staff's form is cos(t) of its own day and sin(t) of the other's, which keeps its spread and
    gives the two staffs a correlation of sin(2t).
    """
    fitted = library.fitted("form")
    days = np.array([NormalDist().inv_cdf((day + 0.5) / FORMS) for day in range(FORMS)])
    days /= days.std()
    rivals, staffs, his = np.ix_(days, days, days)
    turn = np.arcsin(fitted["correlation"]) / 2
    shared = np.cos(turn) * staffs + np.sin(turn) * rivals
    form = fitted["centre"] + fitted["staff"] * shared + fitted["pitcher"] * his
    return np.maximum(1 + form.reshape(-1, FORMS, 1) * fitted["slopes"], LEAST_FACTOR)
