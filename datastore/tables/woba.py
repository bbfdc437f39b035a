"""wOBA weights: each outcome's run value over an out's, scaled so that league wOBA equals OBP."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import (
    OUTCOME_COLUMNS,
    outcome_plays,
    regulation_plays,
    state_after,
    state_before,
)
from datastore.seasons.library import ENOUGH_GAMES
from datastore.seasons.season import Season
from engine.baseball import OUTCOMES
from engine.stats.log5 import IS_OUT

BORROWS = True


def build(log: GameLog, season: Season) -> pd.DataFrame | None:
    if len(log.games) < ENOUGH_GAMES:
        return None
    plays = outcome_plays(regulation_plays(log))
    expectancy = np.append(season.table("run_expectancy")["runs"], 0)
    gained = plays["runs"] + expectancy[state_after(plays)] - expectancy[state_before(plays)]
    counts = np.bincount(plays["event"], minlength=OUTCOMES)
    totals = np.bincount(plays["event"], gained, OUTCOMES)
    run_values = totals / np.maximum(counts, 1)
    an_out = totals[IS_OUT].sum() / counts[IS_OUT].sum()
    over_an_out = np.where(IS_OUT, 0, run_values - an_out)
    scale = counts[~IS_OUT].sum() / (counts @ over_an_out)
    return pd.DataFrame(
        {"outcome": OUTCOME_COLUMNS, "weight": scale * over_an_out, "run_value": run_values}
    )
