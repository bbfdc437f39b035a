"""When a reliever leaves, and when the next pitcher is a position player."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.manager.arms import LENGTHS, ROLES, arm_of
from datastore.models.manager.changes import chances_to_change
from datastore.models.manager.odds import Factor, Tables, banded, crossed, fit_odds, flag
from datastore.models.manager.pitching_rules import FIRST_SEASON_WITH_MINIMUM
from datastore.models.manager.spots import as_spots, mop_up_factors, situation
from datastore.seasons.season import ENOUGH_GAMES, Season
from datastore.seasons.table import Table, schema
from engine.arrays import Ints
from engine.baseball import STATES
from engine.game.habits import MAX_DAMAGE, MAX_WORK, Edge

MOPPING_UP = len(ROLES)  # a position player's role

# By decision: its model in mid-inning, and before an inning.
Exits = dict[str, list[Tables]]


def leash_factors(role: Ints, length: Ints, batters: Ints) -> dict[str, Factor]:
    work = banded(batters, 2, 3, 4, 5, 6, 7, 9, 12, 15, MAX_WORK)
    lengths = Factor(length, len(LENGTHS) + 1)
    return {
        "role": Factor(role, MOPPING_UP + 1),
        "work": work,
        "length": lengths,
        "work_by_length": crossed(work, lengths),
    }


def trust_factors(role: Ints, length: Ints, situations: Factor) -> dict[str, Factor]:
    """Describe the situation by role: a closer keeps a ninth that another would be lifted from."""
    return {
        "situation": situations,
        "situation_by_role": crossed(situations, Factor(role, MOPPING_UP + 1)),
        "situation_by_length": crossed(situations, banded(length, 2, 4, 6)),
    }


def fit_exits(chances: pd.DataFrame) -> Exits:
    """Fit when relievers leave. One who was batted for had no choice, and is left out."""
    halves = [chances[chances["between"] == between] for between in (False, True)]
    return {
        "relieve": [
            _fit_leaving(rows[~rows["is_starter"] & ~rows["batted_for"]]) for rows in halves
        ],
        "mop_up": [_fit_mop_up(rows[rows["changed"]]) for rows in halves],
    }


def chances_with_roles(log: GameLog, season: Season) -> pd.DataFrame:
    rows = chances_to_change(log, season)
    men = rows[["pitcher", "team"]].drop_duplicates()
    arms = [arm_of(season, *man) for man in men.itertuples(index=False)]
    men["role"] = [ROLES.index(arm.role) for arm in arms]
    men["length"] = [arm.length for arm in arms]
    rows = rows.merge(men).merge(log.games[["game", "date"]])
    rows.loc[rows["mopping_up"], ["role", "length"]] = MOPPING_UP, 0
    return rows


def _fit_leaving(rows: pd.DataFrame) -> Tables:
    spots = as_spots(rows)
    role, length, batters = rows[["role", "length", "batters"]].to_numpy(np.intp).T
    factors = (
        trust_factors(role, length, situation(spots.inning, spots.lead))
        | leash_factors(role, length, batters)
        | {
            "state": Factor(spots.state, STATES),
            "damage": Factor(np.minimum(rows["damage"].to_numpy(), MAX_DAMAGE), MAX_DAMAGE + 1),
            "edge": flag(rows["edge"].to_numpy() == Edge.PITCHER),
        }
    )
    return fit_odds(factors, rows["changed"].to_numpy())


def _fit_mop_up(changes: pd.DataFrame) -> Tables:
    return fit_odds(mop_up_factors(as_spots(changes)), changes["to_mop_up"].to_numpy())


def _reliever_exits(log: GameLog, season: Season) -> pd.DataFrame | None:
    """Fit a season's own exits, if it was played before the three-batter minimum."""
    if log.season >= FIRST_SEASON_WITH_MINIMUM or len(log.games) < ENOUGH_GAMES:
        return None
    chances = chances_with_roles(log, season)
    exits = fit_exits(chances)
    rows = [
        (decision, between, factor, odds)
        for decision, models in exits.items()
        for between, tables in enumerate(models)
        for factor, table in tables.items()
        for odds in table
    ]
    return pd.DataFrame(rows, columns=["decision", "between", "factor", "odds"])


RELIEVER_EXITS = Table(
    "reliever_exits",
    _reliever_exits,
    schema(text="decision factor", whole="between", real="odds"),
    version=2,
)
