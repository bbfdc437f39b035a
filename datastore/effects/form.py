"""What a pitcher's form on the day multiplies each outcome's chance by."""

from statistics import NormalDist

import numpy as np

from datastore.seasons.library import Library
from engine.arrays import Floats
from engine.game.setup import FORMS

LEAST_FACTOR = 0.1


def form_factors(library: Library) -> Floats:
    """[the staff's day, his own, outcome], over equally likely days."""
    fitted = library.fitted("form")
    days = np.array([NormalDist().inv_cdf((day + 0.5) / FORMS) for day in range(FORMS)])
    days /= days.std()
    form = fitted["centre"] + fitted["staff"] * days[:, None] + fitted["pitcher"] * days
    return np.maximum(1 + form[..., None] * fitted["slopes"], LEAST_FACTOR)
