"""October's habits: shorter rotations and quicker hooks, fitted from postseason games."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.hook.leash import patience_for
from datastore.models.rosters.staff import ROTATION
from datastore.seasons.library import Fit, Library
from datastore.seasons.outings import OUTINGS
from datastore.seasons.people import people_of

# Starts and series like the regular season's, added to the postseason's.
PRIOR_STARTS, PRIOR_SERIES = 20, 1
LONG_SERIES = 5  # games, in which a club has shown its whole rotation
REGULAR_STARTS = 10  # a man with fewer is an opener, whose short start is no hook


def fit(logs: Sequence[GameLog], library: Library) -> dict[str, Any]:
    """Compare each starter's outs with his own season's, and count the starters of long series."""
    shares, rotations = [1.0] * PRIOR_STARTS, [ROTATION] * PRIOR_SERIES
    for log in logs:
        season = library.season(log.season)
        outings, people = OUTINGS.build(log, season), people_of(season)
        assert outings is not None
        starts = outings[outings["turn"] == 0].merge(log.games[["game", "round"]])
        regulars = [
            (people[man], outs)
            for man, outs in zip(starts["player"], starts["outs"], strict=True)
            if man in people
        ]
        shares += [
            outs * man.starts / man.outs_starting
            for man, outs in regulars
            if man.starts >= REGULAR_STARTS
        ]
        series = starts.groupby(["round", "team"])["player"].agg(["size", "nunique"])
        rotations += series.loc[series["size"] >= LONG_SERIES, "nunique"].tolist()
    share = float(pd.Series(shares).mean())
    return {
        "rotation": round(float(pd.Series(rotations).mean()), 2),
        "share_of_usual_outs": round(share, 3),
        "patience": round(patience_for(library, logs[-1].season, share), 3) if logs else 0.0,
    }


OCTOBER_FIT = Fit("october", fit, postseason=True)
