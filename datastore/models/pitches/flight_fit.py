"""Fits how each kind of batted ball leaves the bat, how far it goes and who fields it."""

from itertools import product
from typing import Any

import numpy as np
import pandas as pd

from datastore.gamelog.views import ENDS
from datastore.models.pitches.measures import CONTACT, SCORES, with_scores
from engine.arrays import Floats
from engine.baseball import LEFT, PLATE_EVENTS, RIGHT, Event, Position, Trajectory
from engine.pitches.flight import CARRY_ANGLES, CARRY_SPEEDS, Manner, Station, manner_of, place_on
from engine.pitches.flight import SCORES as KEPT_SCORES
from engine.pitches.quantile_tables import MISSES, normal_below

PLAY_COLUMNS = [*ENDS, "errors", "double_play", "fielded_by"]

_KIND = ["event", "trajectory", "manner"]
_LEAST_BALLS = 60  # of a kind that has figures of its own
_LEAST_SHARE = 0.02  # of a kind, for a fielder to be given any of it
_SMOOTHING = 3.0


def fit_flights(balls: pd.DataFrame) -> dict[str, Any]:
    """Fit batted balls from measured ones, which carry PLAY_COLUMNS and their pitches' quality."""
    balls = _common_kinds(balls.dropna(subset="distance"))
    balls = with_scores(balls, [*_KIND, "bats"])
    by_quality = balls[SCORES[0]].cov(balls["quality"]) / balls["quality"].var()
    balls[SCORES[0]] -= by_quality * balls["quality"]
    between_hitters = _between_hitters(balls)
    kinds = dict(list(balls.groupby(_KIND)))
    trajectories = np.zeros((PLATE_EVENTS, len(Trajectory)))
    np.add.at(trajectories, (balls["event"], balls["trajectory"]), 1)
    carry, carry_sd = _carry(balls)
    return {
        "trajectories": trajectories / np.maximum(trajectories.sum(axis=1, keepdims=True), 1),
        "kind_of": _kind_of(list(kinds)),
        "kinds": [_kind(rows, between_hitters) for rows in kinds.values()],
        "speed_by_quality": by_quality,
        "carry": carry.round(1),
        "carry_sd": carry_sd,
        "prior_balls": 1 / between_hitters - 1,
    }


def _common_kinds(balls: pd.DataFrame) -> pd.DataFrame:
    """Keep the common kinds of ball. A rare manner counts as plain; a rare kind is left out."""
    plays = (balls[columns].to_numpy() for columns in ("event", ENDS, "errors", "double_play"))
    manner = np.array(list(map(manner_of, *plays)))
    balls = balls.assign(
        manner=np.where(balls["event"] == Event.SACRIFICE_BUNT, Manner.BUNT, manner)
    )
    popped_up = balls[balls["bunt"] & (balls["event"] == Event.POPUP)].assign(manner=Manner.BUNT)
    balls = pd.concat([balls, popped_up], ignore_index=True)
    balls.loc[balls.groupby(_KIND)["event"].transform("size") < _LEAST_BALLS, "manner"] = 0
    return balls[balls.groupby(_KIND)["event"].transform("size") >= _LEAST_BALLS]


def _kind_of(kinds: list[Any]) -> Floats:
    """Map each play to its kind of ball, or to the plain kind where it has none of its own."""
    rows = {kind: row for row, kind in enumerate(kinds)}
    laid_down = rows.get((Event.SACRIFICE_BUNT, Trajectory.GROUND_BALL, Manner.BUNT), 0)
    popped_up = rows.get((Event.POPUP, Trajectory.POPUP, Manner.BUNT), laid_down)
    table = np.zeros((PLATE_EVENTS, len(Trajectory), len(Manner)))
    for event, trajectory, manner in product(*map(range, table.shape)):
        bunt = laid_down if trajectory == Trajectory.GROUND_BALL else popped_up
        plain = bunt if manner == Manner.BUNT else rows.get((event, trajectory, Manner.PLAIN), 0)
        table[event, trajectory, manner] = rows.get((event, trajectory, manner), plain)
    return table


def _between_hitters(balls: pd.DataFrame) -> Floats:
    """Each score's variance that is the hitter's own: the mean product of two of his balls."""
    sums, squares = (
        each.groupby(balls["batter"]).sum() for each in (balls[SCORES], balls[SCORES] ** 2)
    )
    sizes = balls.groupby("batter").size()
    return np.maximum((sums**2 - squares).sum().to_numpy() / (sizes * (sizes - 1)).sum(), 1e-3)


def _correlations(balls: pd.DataFrame) -> Floats:
    """Correlate the scores, speed with angle so that the measures' own correlation is right."""
    correlations = balls[SCORES].corr().to_numpy(copy=True)
    speeds, angles = balls[CONTACT[:2]].quantile(normal_below(KEPT_SCORES)).to_numpy().T
    real, (first, second) = balls[CONTACT[0]].corr(balls[CONTACT[1]]), MISSES.T
    linked = correlations[0, 1]
    for _ in range(5):
        angle = np.interp(linked * first + np.sqrt(1 - linked**2) * second, KEPT_SCORES, angles)
        drawn = np.corrcoef(np.interp(first, KEPT_SCORES, speeds), angle)[0, 1]
        linked = np.clip(linked + real - drawn, -0.9, 0.9)
    correlations[0, 1] = correlations[1, 0] = linked
    return correlations


def _kind(balls: pd.DataFrame, between_hitters: Floats) -> dict[str, Any]:
    sides = [balls.loc[balls["bats"] == side, CONTACT] for side in (LEFT, RIGHT)]
    return {
        "mixing": np.linalg.cholesky(_correlations(balls) - np.diag(between_hitters)),
        "quantiles": np.round([side.quantile(normal_below(KEPT_SCORES)).T for side in sides], 1),
        "distances": np.maximum(balls["distance"].quantile([0.005, 0.9995]).to_numpy(), 1),
        "stations": [_station(balls, position) for position in range(1, Position.RIGHT_FIELD + 1)],
    }


def _station(balls: pd.DataFrame, position: int) -> list[float]:
    his = balls[balls["fielded_by"] == position]
    if len(his) < max(_LEAST_SHARE * len(balls), 5):
        return [0.0] * len(Station.names)
    spray = his["spray_angle"]
    depth = his["exit_velocity"].where(his["trajectory"] == Trajectory.GROUND_BALL, his["distance"])
    weight = np.log(len(his) / len(balls) / spray.std() / depth.std())
    return [
        weight,
        spray.mean(),
        spray.std(),
        depth.mean(),
        depth.std(),
        *spray.quantile([0.02, 0.98]),
    ]


def _carry(balls: pd.DataFrame) -> tuple[Floats, float]:
    """Distance on a grid of exit velocity and launch angle: bilinear, by smoothed least squares."""
    speeds, angles = len(CARRY_SPEEDS), len(CARRY_ANGLES)
    speed, faster = np.array([place_on(CARRY_SPEEDS, each) for each in balls["exit_velocity"]]).T
    angle, higher = np.array([place_on(CARRY_ANGLES, each) for each in balls["launch_angle"]]).T
    corners = (speed * angles + angle).astype(int)[:, None] + [0, 1, angles, angles + 1]
    shares = np.einsum("sb,ab->bsa", [1 - faster, faster], [1 - higher, higher]).reshape(-1, 4)
    distance = balls["distance"].to_numpy(float)

    bends = [np.diff(np.eye(size), 2, axis=0) for size in (speeds, angles)]
    rough = np.vstack([np.kron(bends[0], np.eye(angles)), np.kron(np.eye(speeds), bends[1])])
    normal = _SMOOTHING * rough.T @ rough
    np.add.at(normal, (corners[:, None], corners[..., None]), shares[:, None] * shares[..., None])
    totals = np.bincount(corners.ravel(), (shares * distance[:, None]).ravel(), len(normal))
    carry = np.linalg.solve(normal, totals)
    expected = (carry[corners] * shares).sum(axis=1)
    is_fly = balls["trajectory"] == Trajectory.FLY_BALL
    return np.maximum(carry, 0).reshape(speeds, angles), np.std(distance[is_fly] / expected[is_fly])
