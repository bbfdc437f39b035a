"""Turns a season's league tables into the engine's arrays."""

from typing import TYPE_CHECKING

import numpy as np

from engine.baseball import OUTCOME_NAMES, OUTCOMES, PLATE_EVENT_NAMES, STATES
from engine.league import MOVE, RUNNING, League

if TYPE_CHECKING:
    from datastore.seasons.season import Season


def assemble_league(season: "Season") -> League:
    rows, states = season.table("moves"), season.table("states")
    moves = np.zeros(len(rows), MOVE)
    for field in MOVE.names or ():
        moves[field] = rows[field]
    cell = np.minimum(rows["event"].to_numpy(np.int32), RUNNING) * STATES + rows["state"].to_numpy()
    edges = np.searchsorted(cell, np.arange((RUNNING + 1) * STATES + 1)).astype(np.int32)
    return League(
        moves=moves,
        cells=np.stack([edges[:-1], edges[1:]], axis=-1).reshape(RUNNING + 1, STATES, 2),
        running=np.array(states["running"]),
        shifts=np.array(states[list(OUTCOME_NAMES)], order="C"),
        decisions=np.array(states[list(PLATE_EVENT_NAMES[OUTCOMES:])], order="C"),
        woba_weights=np.array(season.table("woba")["weight"]),
        run_expectancy=np.array(season.table("run_expectancy")["runs"]),
    )
