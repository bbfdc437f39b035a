"""How the base-out state changes what happens next."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import (
    ENDS,
    OUTCOME_COLUMNS,
    one_hot,
    outcome_plays,
    regulation_plays,
    state_after,
    state_before,
)
from datastore.seasons.expected import expected_outcomes, sum_by
from datastore.seasons.season import ENOUGH_GAMES, Season
from datastore.seasons.table import Table, schema
from engine.baseball import OUTCOMES, PLATE_EVENT_NAMES, PLATE_EVENTS, STATES

# Events added to both observed and expected, which holds a rare cell's shift near 1.
SHIFT_PRIOR = 20
_READ = ["batter", "pitcher", "bats", "throws", "event", "outs", "bases", "outs_made", *ENDS]


def _base_out_rates(log: GameLog, season: Season) -> pd.DataFrame | None:
    """Give each state the chances of a running play and of decisions, and its outcome shifts."""
    if len(log.games) < ENOUGH_GAMES:
        return None
    plays = regulation_plays(log)[_READ]
    state, at_plate = state_before(plays), (plays["event"] < PLATE_EVENTS).to_numpy()
    events = sum_by(state[at_plate], one_hot(plays["event"][at_plate], PLATE_EVENTS), STATES)
    plate_appearances = np.maximum(events.sum(axis=1), 1)
    running = np.bincount(state[~at_plate & (state_after(plays) != state)], minlength=STATES)

    # Against what these hitters and pitchers do anyway, so that who tends to be up isn't counted.
    outcomes = outcome_plays(plays)
    expected = np.eye(STATES)[state_before(outcomes)].T @ expected_outcomes(outcomes)
    shifts = (events[:, :OUTCOMES] + SHIFT_PRIOR) / (expected + SHIFT_PRIOR)
    decisions = events[:, OUTCOMES:] / plate_appearances[:, None]
    return pd.DataFrame(
        {"state": range(STATES), "running": running / (running + plate_appearances)}
        | dict(zip(OUTCOME_COLUMNS, shifts.T, strict=True))
        | dict(zip(PLATE_EVENT_NAMES[OUTCOMES:], decisions.T, strict=True))
    )


BASE_OUT_RATES = Table(
    "states",
    _base_out_rates,
    schema(whole="state", real=["running", *PLATE_EVENT_NAMES]),
    borrows=True,
)
