"""Home-field advantage beyond batting last."""

from datastore.models.effects.estimates import DUE, SEEN, league_history
from datastore.seasons.library import Library
from engine.arrays import Floats

# Events added to seen and due; it matters only where few games are at hand.
PRIOR = 200


def home_factors(library: Library, year: int) -> Floats:
    """[batting side, outcome]. Players play half their games at home, so their rates hold none."""
    return library.derived(_factors, year)


def _factors(library: Library, year: int) -> Floats:
    totals = league_history(library, year, "home_counts").groupby("side").sum()
    return (totals[SEEN].to_numpy() + PRIOR) / (totals[DUE].to_numpy() + PRIOR)
