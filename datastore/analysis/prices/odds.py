"""A book's odds, in any usual format, as the chances that they imply."""

from typing import NamedTuple, Self

import numpy as np
import pandas as pd

from datastore.files.delimited import Cells, Column, numbers_in
from engine.errors import BadInputError

EVEN = ("ev", "even", "evens", "evs", "pk", "pick")
# What two sides' implied chances may add up to. The best prices of several books can be under 1.
LEAST_SUM, MOST_SUM = 0.95, 1.25


class Quote(NamedTuple):
    """What a book says of the over, or of the home team."""

    offered: float | None = None  # the chance that its odds imply, margin and all
    chance: float | None = None  # without the margin, which takes both sides' odds to know
    margin: float | None = None

    @classmethod
    def of(cls, over: float, under: float) -> Self:
        """Take the margin from both sides in proportion. A side that is not quoted is NaN."""
        if np.isnan(over) or np.isnan(under):
            return cls(None if np.isnan(over) else over)
        if not LEAST_SUM <= over + under <= MOST_SUM:
            raise BadInputError(
                f"its two sides' odds imply {over + under:.0%} together; is a sign missing?"
            )
        return cls(over, over / (over + under), over + under - 1)


def implied_chances(cells: Cells) -> Column:
    """Read American (-120), decimal (1.83) or fractional (5/6) odds, or a chance (0.55, 55%)."""
    text = cells.str.lower().str.replace(" ", "").str.replace("–", "-")
    number = numbers_in(text.mask(text.isin(EVEN), "100"))
    fraction = text.str.extract(r"^([0-9]{1,4})(?:/|:|-|to)([0-9]{1,4})$").astype(float)
    is_signed = text.str.match(r"[-+−]")
    readings = [
        (text.str.endswith("%"), numbers_in(text.str.removesuffix("%")) / 100),
        (fraction[0].notna(), fraction[1] / (fraction[0] + fraction[1])),
        (number >= 100, 100 / (number + 100)),
        (number <= -100, number / (number - 100)),
        (~is_signed & (number > 1), 1 / number),
        (~is_signed & (number < 1), number),
    ]
    chances = pd.Series(np.nan, cells.index).case_when(readings)
    return chances.where((chances > 0) & (chances < 1))


def stated_chances(cells: Cells) -> Column:
    """Read 0.55, 55% or 55 as a team's chance. No real game is further from even than 5 to 95."""
    number = numbers_in(cells.str.removesuffix("%").str.strip())
    chances = number.where((number < 1) & ~cells.str.endswith("%"), number / 100)
    return chances.where(chances.between(0.05, 0.95))
