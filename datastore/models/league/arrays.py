"""Turns a season's league tables into the engine's arrays."""

import numpy as np

from datastore.models.league.advancement import MOVES
from datastore.models.league.base_out import BASE_OUT_RATES
from datastore.models.league.run_values import RUN_EXPECTANCY, WOBA
from datastore.seasons.season import Season
from engine.baseball import OUTCOME_NAMES, OUTCOMES, PLATE_EVENT_NAMES, STATES
from engine.league import RUNNING, League, LeagueMove


def league_of(season: Season) -> League:
    return season.derived(_league)


def plain_league_of(season: Season) -> League:
    """Return the league without its base-out shifts and decisions."""
    return season.derived(_plain_league)


def _plain_league(season: Season) -> League:
    return league_of(season).without_situation()


def _league(season: Season) -> League:
    rows, states = season.table(MOVES), season.table(BASE_OUT_RATES)
    moves = LeagueMove.many(len(rows))
    for field in LeagueMove.names:
        moves[field] = rows[field]
    cell = np.minimum(rows["event"].to_numpy(np.int32), RUNNING) * STATES + rows["state"].to_numpy()
    edges = np.searchsorted(cell, np.arange((RUNNING + 1) * STATES + 1)).astype(np.int32)
    return League(
        moves=moves,
        cells=np.stack([edges[:-1], edges[1:]], axis=-1).reshape(RUNNING + 1, STATES, 2),
        running=np.array(states["running"]),
        shifts=np.array(states[list(OUTCOME_NAMES)], order="C"),
        decisions=np.array(states[list(PLATE_EVENT_NAMES[OUTCOMES:])], order="C"),
        woba_weights=np.array(season.table(WOBA)["weight"]),
        run_expectancy=np.array(season.table(RUN_EXPECTANCY)["runs"]),
    )
