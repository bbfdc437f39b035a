"""How the same pitcher's rates differ between starting and relieving."""

from datastore.models.effects.estimates import league_history
from datastore.seasons.library import Library
from engine.arrays import Floats

# Events added to both roles, which holds the rare outcomes near 1.
PRIOR = 400


def relief_factors(library: Library, year: int) -> Floats:
    """[outcome]: his rates in relief over his rates in starts."""
    return library.derived(_factors, year)


def _factors(library: Library, year: int) -> Floats:
    totals = league_history(library, year, "role_counts").groupby("outcome", sort=False).sum()
    return ((totals["relieving"] + PRIOR) / (totals["starting"] + PRIOR)).to_numpy()
