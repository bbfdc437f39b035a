"""Fits how the league pitches, and how it answers a pitch."""

from typing import Any

import numpy as np
import pandas as pd

from datastore.models.pitches.tallies import SHAPE, repertoires_of
from engine.arrays import Floats
from engine.baseball import COUNTS, HAND_LETTERS, OUTCOMES, Event
from engine.pitches.kinds import CODES, FAMILIES, TYPES
from engine.pitches.quantile_tables import normal_score
from engine.pitches.zone import IN_ZONE, REGIONS, Aim, landing_chances, off_the_edge, regions_of
from engine.records import Records

STARTER, RELIEVER, POSITION_PLAYER = "starter", "reliever", "position player"

_STARTERS_PITCHES = 50  # a game, on average
PRIOR = 40  # pitches from a broader class, added to each narrow one
_SITUATION = ["count", "family", "same_hand"]
_SITUATIONS = pd.MultiIndex.from_product(
    [range(COUNTS), range(FAMILIES), range(2)], names=_SITUATION
)


def generic_id(throws: int, role: str) -> str:
    return role if role == POSITION_PLAYER else f"{HAND_LETTERS[throws]}HP {role}"


def fit_norms(pitches: pd.DataFrame) -> pd.DataFrame:
    """Fit each pitch type's usual velocity and movement.

    Movement is break along the line from the average pitch's to the type's own.
    """
    types = pitches.groupby("type")
    toward = types[["run", "rise"]].mean() - pitches[["run", "rise"]].mean()
    along = (pitches[["run", "rise"]] * toward.loc[pitches["type"]].to_numpy()).sum(axis=1)
    movement = along.groupby(pitches["type"])
    norms = {
        "velocity": types["velocity"].mean(),
        "velocity_sd": types["velocity"].std(),
        "per_run": toward["run"] / movement.std(),
        "per_rise": toward["rise"] / movement.std(),
        "movement": movement.mean() / movement.std(),
    }
    table = pd.DataFrame(norms).reindex(range(TYPES))
    return table.fillna(table.mean())


def quality_of(pitches: pd.DataFrame, norms: pd.DataFrame, control: Floats) -> "pd.Series[float]":
    """Score pitches as the engine does, by mean normal score of velocity, movement, control."""
    norm = norms.loc[pitches["type"]].set_axis(pitches.index)
    movement = pitches["run"] * norm["per_run"] + pitches["rise"] * norm["per_rise"]
    velocity = (pitches["velocity"] - norm["velocity"]) / norm["velocity_sd"]
    return (velocity + movement - norm["movement"] + control[pitches["region"]]) / 3


def fit_control(pitches: pd.DataFrame) -> Floats:
    """Give each region the normal score, among all pitches, of being that near the zone's edge."""
    shares, off = np.bincount(pitches["region"], minlength=REGIONS) / len(pitches), off_the_edge()
    return normal_score((1 + np.sign(off - off[:, None])) / 2 @ shares)


def fit_fading(pitches: pd.DataFrame) -> dict[str, float]:
    """Fit the loss of velocity and break per pitch, within one pitcher, pitch type and game."""
    sized = pitches.assign(size=np.hypot(pitches["run"], pitches["rise"]))
    measures = sized[["workload", "velocity", "size"]]
    alike = [sized[name] for name in ("game", "pitcher", "type", "strikes")]
    apart = measures - measures.groupby(alike).transform("mean")
    slopes = apart.cov()["workload"] / apart["workload"].var()
    return {
        "velocity_fade": slopes["velocity"],
        "break_fade": slopes["size"] / sized["size"].mean(),
    }


def fit_aims(pitches: pd.DataFrame) -> Records[Aim]:
    """Fit two targets for each situation's locations, and a round scatter about them.

    They keep the locations' mean and covariance, then are scaled to give the real zone rate.
    """
    away, height = pitches["away"], pitches["height"]
    values = {"x": away, "z": height, "xx": away**2, "xz": away * height, "zz": height**2}
    moments = pd.DataFrame(values | {"zone": pitches["region"] < IN_ZONE})
    by_count = moments.groupby(pitches["count"]).mean().reindex(_SITUATIONS, level="count")
    groups = moments.groupby([pitches[name] for name in _SITUATION])
    sums, sizes = (
        each.reindex(_SITUATIONS, fill_value=0) for each in (groups.sum(), groups.size())
    )
    x, z, xx, xz, zz, zone = (sums + PRIOR * by_count).div(sizes + PRIOR, axis=0).to_numpy().T
    covariance = np.array([[xx - x * x, xz - x * z], [xz - x * z, zz - z * z]]).T
    variances, axes = np.linalg.eigh(covariance)

    aims = Aim.many(len(_SITUATIONS))
    aims["away"], aims["height"], aims["miss"] = x, z, np.sqrt(variances[:, 0])
    aims["offset_away"], aims["offset_height"] = axes[..., 1].T * np.sqrt(np.ptp(variances, axis=1))
    for _ in range(8):
        scale = (landing_chances(aims)[:, :IN_ZONE].sum(axis=1) / zone) ** 0.7
        for name in ("miss", "offset_away", "offset_height"):
            aims[name] *= np.clip(scale, 0.95, 1.05)
    return Aim.view(aims.reshape(COUNTS, FAMILIES, 2))


def with_regions(pitches: pd.DataFrame) -> pd.DataFrame:
    return pitches.assign(region=regions_of(*pitches[["away", "height"]].to_numpy().T))


def fit_in_play(pitches: pd.DataFrame) -> Floats:
    """Fit the chances of a ball in play, by [count, outcome]."""
    balls = pitches[pitches["event"].between(Event.SINGLE, Event.POPUP)]
    observed = np.zeros((COUNTS, OUTCOMES))
    np.add.at(observed, (balls["count"], balls["event"]), 1)
    observed += 10 * PRIOR * observed.sum(axis=0) / observed.sum()
    return observed / observed.sum(axis=1, keepdims=True)


def fit_usage(pitches: pd.DataFrame) -> Floats:
    """Fit how the count multiplies a pitch type's share, by [same hand, count, type]."""
    observed = np.zeros((2, COUNTS, TYPES))
    np.add.at(observed, (pitches["same_hand"], pitches["count"], pitches["type"]), 1)
    expected = (
        observed.sum(1, keepdims=True)
        * observed.sum(2, keepdims=True)
        / observed.sum((1, 2), keepdims=True)
    )
    return (observed + PRIOR) / (expected + PRIOR)


def fit_generics(pitches: pd.DataFrame) -> dict[str, Any]:
    """A repertoire for each hand and role: the types that make up a twentieth of its pitches."""
    pitchers = pitches.groupby("pitcher")
    per_game = pitchers["game"].transform("size") / pitchers["game"].transform("nunique")
    is_slow = pitches["type"] >= CODES.index("EP")
    roles = np.where(per_game >= _STARTERS_PITCHES, STARTER, RELIEVER).astype(object)
    roles[is_slow.groupby(pitches["pitcher"]).transform("mean") > 0.5] = POSITION_PLAYER
    owners = pd.Series(list(map(generic_id, pitches["throws"], roles)), index=pitches.index)
    table = repertoires_of(pitches, owners)
    table = table[table["sample"] >= table.groupby("player")["sample"].transform("sum") / 20]
    measures = [*SHAPE, *(f"{name}_sd" for name in SHAPE), "workload", "scatter"]
    table[measures] = table[measures].astype(float).round(2)
    return {str(name): column.tolist() for name, column in table.items()}
