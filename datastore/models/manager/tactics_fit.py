"""When managers walk a batter, bunt and pinch-hit, beyond how they treat that batter anyway."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.manager.hitters import Treatment, treatments
from datastore.models.manager.odds import LEVEL, Factor, fit_odds, flag, rounded
from datastore.models.manager.spots import as_spots, bunt_factors, lift_factors, walk_factors
from datastore.models.manager.turns import TACTICS, turns_at_bat
from datastore.seasons.library import Fit, Library
from engine.arrays import Floats
from engine.baseball import PLATE_EVENTS, Event
from engine.game.habits import Edge

LATE = 7  # from this inning on, a pitcher who is due up is mostly a reliever


def fit(logs: Sequence[GameLog], library: Library) -> dict[str, Any]:
    turns = pd.concat(_turns(log, library) for log in logs)
    batted = turns[~turns["lifted"]]
    could_bunt = batted[(batted["state"] % 8 > 0) & (batted["state"] < 16)]
    could_be_lifted = turns[~turns["is_pitcher"] & ~turns["pinch_hits"]]
    on_deck = {"pitcher_on_deck": flag(batted["pitcher_on_deck"].to_numpy())}
    walk = _fit(batted, "walked", walk_factors(as_spots(batted)) | _edge(batted) | on_deck)
    walk[LEVEL][0] *= walk["pitcher_on_deck"][0]
    lift_by = lift_factors(as_spots(could_be_lifted)) | _edge(could_be_lifted)
    return {
        "walk": walk,
        "bunt": _fit(could_bunt, "bunts", bunt_factors(as_spots(could_bunt))),
        "lift": _fit(could_be_lifted, "lifted", lift_by),
        "pinch_hitters_edge": _pinch_hitters_edge(batted),
        "lift_reliever": _odds(
            turns.loc[turns["is_pitcher"] & (turns["inning"] >= LATE), "lifted"]
        ),
        "ordered_bunt": rounded(_bunt_results(could_bunt[could_bunt["bunt"]])),
    }


def _turns(log: GameLog, library: Library) -> pd.DataFrame:
    season = library.season(log.season)
    rates = pd.DataFrame.from_dict(season.derived(treatments), "index", columns=Treatment._fields)
    return turns_at_bat(log, season).join(rates[list(TACTICS)].add_suffix("_rate"), on="line")


def _fit(turns: pd.DataFrame, tactic: str, factors: dict[str, Factor]) -> dict[str, list[float]]:
    return fit_odds(factors, turns[tactic].to_numpy(), turns[f"{tactic}_rate"].to_numpy())


def _edge(turns: pd.DataFrame) -> dict[str, Factor]:
    return {"edge": flag(turns["edge"].to_numpy() == Edge.PITCHER)}


def _odds(happened: "pd.Series[bool]") -> float:
    return round(float((happened.sum() + 1) / ((~happened).sum() + 1)), 3)


def _pinch_hitters_edge(batted: pd.DataFrame) -> float:
    """How much likelier a pinch hitter is to have the platoon advantage than any other batter."""
    has_edge, is_pinch = batted["edge"] == Edge.BATTER, batted["pinch_hits"]
    return round(_odds(has_edge[is_pinch]) / _odds(has_edge[~is_pinch]), 3)


def _bunt_results(bunts: pd.DataFrame) -> Floats:
    counts = np.bincount(bunts["event"], minlength=PLATE_EVENTS)
    counts[Event.SACRIFICE_BUNT] += 1
    return counts / counts.sum()


TACTICS_FIT = Fit("tactics", fit)
