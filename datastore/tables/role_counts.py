"""The same men starting and relieving: Mantel–Haenszel sums, whose ratio is relief over starts."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import one_hot
from datastore.models.effects.estimates import SEEN
from datastore.models.effects.joint import joint_fit
from datastore.seasons.expected import sum_by
from datastore.seasons.season import Season


def build(log: GameLog, season: Season) -> pd.DataFrame:
    fit = joint_fit(log)
    pitcher, pitchers = pd.factorize(fit.plays["pitcher"])
    role = 2 * pitcher + fit.plays["relief"].to_numpy()
    seen = sum_by(role, one_hot(fit.plays["event"]), 2 * len(pitchers))
    due = sum_by(role, fit.expected("pitcher"), 2 * len(pitchers))
    both = due[::2] + due[1::2]
    return pd.DataFrame(
        {
            "outcome": SEEN,
            "starting": (seen[::2] * due[1::2] / both).sum(axis=0).round(2),
            "relieving": (seen[1::2] * due[::2] / both).sum(axis=0).round(2),
        }
    )
