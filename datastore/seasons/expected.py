"""What each plate appearance was expected to be, given only who batted and who pitched."""

import numpy as np
import pandas as pd

from datastore.gamelog.views import one_hot
from engine.arrays import Floats, Ints

PRIOR_PA = 200


def sum_by(groups: Ints, values: Floats, size: int = 0) -> Floats:
    """Add up the rows of `values` by group number."""
    return np.stack([np.bincount(groups, column, size) for column in values.T], axis=-1)


def expected_outcomes(plays: pd.DataFrame, apart_from: Ints | None = None) -> Floats:
    """Return each play's chances of the eleven outcomes, by log5 on its platoon cell.

    A player's ratio to the league leaves out the play itself, which would otherwise explain away
    part of whatever effect is being measured against this expectation. It leaves out all of
    his plays with the same number in `apart_from`, if that is given.
    """
    observed = one_hot(plays["event"])
    cell = plays["bats"].to_numpy(np.int64) * 2 + plays["throws"].to_numpy()
    by_cell = sum_by(cell, observed, 4) + 0.5
    league = (by_cell / by_cell.sum(axis=1, keepdims=True))[cell]
    prior = PRIOR_PA * league.mean(axis=0)
    expected = league.copy()
    for role in ("batter", "pitcher"):
        player = pd.factorize(plays[role])[0]
        own_observed, own_expected = observed, league
        if apart_from is not None:
            group = pd.factorize(apart_from * len(plays) + player)[0]
            own_observed = sum_by(group, observed)[group]
            own_expected = sum_by(group, league)[group]
        others_observed = sum_by(player, observed)[player] - own_observed
        others_expected = sum_by(player, league)[player] - own_expected
        expected *= (others_observed + prior) / (others_expected + prior)
    expected /= expected.sum(axis=1, keepdims=True)
    return expected * observed.sum(axis=0) / expected.sum(axis=0)
