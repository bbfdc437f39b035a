"""When managers take a starter out: LightGBM on every decision of every start."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.hook.boosting import boost, exported
from datastore.models.hook.decisions import decisions_of
from datastore.seasons.library import Fit, Library
from datastore.seasons.outings import OUTINGS
from engine.errors import BadInputError


def fit(logs: Sequence[GameLog], library: Library) -> dict[str, Any]:
    outings = [library.season(log.season).table(OUTINGS) for log in logs]
    decisions = pd.concat(map(decisions_of, logs, outings))
    if not decisions["pulled"].any():
        raise BadInputError("the hook needs a game log with pitch counts; they begin in 1988")
    starts = pd.concat(outings).query("turn == 0 and pitches >= 0")
    return exported(boost(decisions)) | {"average_outs": float(np.mean(starts["outs"]))}


HOOK_FIT = Fit("hook", fit)
