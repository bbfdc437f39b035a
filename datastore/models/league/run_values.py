"""What states and outcomes are worth in runs."""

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
from datastore.seasons.season import ENOUGH_GAMES, Season
from datastore.seasons.table import Table, schema
from engine.baseball import INNINGS, OUTCOMES, STATES
from engine.stats.log5 import IS_OUT


def _run_expectancy(log: GameLog, season: Season) -> pd.DataFrame | None:
    """Runs to the end of the inning from each base-out state, in innings 1–8."""
    if len(log.games) < ENOUGH_GAMES:
        return None
    plays = log.plays[log.plays["inning"] < INNINGS]
    halves = plays.groupby(["game", "inning", "half"])
    to_come = halves["runs"].transform("sum") - halves["runs"].cumsum() + plays["runs"]
    complete = (halves["outs_made"].transform("sum") == 3).to_numpy()
    by_state = to_come[complete].groupby(state_before(plays)[complete])
    table = pd.DataFrame({"runs": by_state.mean(), "plays": by_state.size()})
    return table.rename_axis("state").reset_index() if len(table) == STATES else None


RUN_EXPECTANCY = Table(
    "run_expectancy", _run_expectancy, schema(whole="state plays", real="runs"), borrows=True
)


def _woba(log: GameLog, season: Season) -> pd.DataFrame | None:
    """Weigh each outcome by its run value over an out's, so that league wOBA equals OBP."""
    if len(log.games) < ENOUGH_GAMES:
        return None
    plays = outcome_plays(regulation_plays(log))
    expectancy = np.append(season.table(RUN_EXPECTANCY)["runs"], 0)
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


WOBA = Table("woba", _woba, schema(text="outcome", real="weight run_value"), borrows=True)
