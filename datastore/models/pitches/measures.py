"""Tracked pitches in the engine's terms, the same for either hand and any batter's height."""

import numpy as np
import pandas as pd

from engine.baseball import LEFT, Call, Event, Trajectory
from engine.pitches.kinds import CODES, FAMILY_OF
from engine.pitches.quantile_tables import normal_score
from engine.pitches.zone import HALF_HEIGHT, MIDDLE

CONTACT = ["exit_velocity", "launch_angle", "pull"]
SCORES = [f"{measure}_score" for measure in CONTACT]

_ALIKE = {"CS": "CU", "FO": "FS", "SC": "CH", "FT": "SI"}
_TYPES = {code: CODES.index(_ALIKE.get(code, code)) for code in (*CODES, *_ALIKE)}
_BALL_RADIUS = 0.12  # feet
# Savant counts a foul tip as a miss, and like a foul bunt it can be strike three.
_AS_WHIFFS = {int(Call.FOUL_TIP): int(Call.WHIFF), int(Call.FOUL_BUNT): int(Call.WHIFF)}


def measured_pitches(tracked: pd.DataFrame) -> pd.DataFrame:
    """Keep the pitches of a known type with a break and a location, in the engine's terms."""
    outward = np.where(tracked["bats"] == LEFT, -1, 1)
    middle = ((tracked["zone_top"] + tracked["zone_bottom"]) / 2).fillna(MIDDLE)
    reach = (tracked["zone_top"] - middle + _BALL_RADIUS).fillna(HALF_HEIGHT)
    pitches = tracked.assign(
        type=tracked["pitch_type"].map(_TYPES),
        count=tracked["balls"].astype(int) * 3 + tracked["strikes"],
        same_hand=(tracked["bats"] == tracked["throws"]).astype(int),
        workload=tracked.groupby(["game", "pitcher"]).cumcount(),
        run=tracked["horizontal_break"] * np.where(tracked["throws"] == LEFT, 1, -1),
        rise=tracked["vertical_break"],
        away=tracked["plate_x"] * outward,
        height=MIDDLE + (tracked["plate_z"] - middle) / reach * HALF_HEIGHT,
        call=tracked["call"].replace(_AS_WHIFFS),
    )
    measured = pitches[["type", "run", "rise", "away", "height"]].notna().all(axis=1)
    pitches = pitches[measured & (pitches["call"] <= Call.HIT_BATTER)]
    pitches = pitches.astype({"type": int, "velocity": float})
    return pitches.assign(family=FAMILY_OF[pitches["type"]].astype(int))


def measured_balls(tracked: pd.DataFrame) -> pd.DataFrame:
    """Balls in play, each measure also as a normal score among balls that turned out alike."""
    balls = tracked.assign(pull=tracked["spray_angle"] * np.where(tracked["bats"] == LEFT, 1, -1))
    balls = balls[balls["trajectory"] != Trajectory.UNKNOWN].dropna(subset=CONTACT)
    balls = balls[balls["event"].between(Event.SINGLE, Event.SACRIFICE_BUNT)]
    return with_scores(balls, ["event", "trajectory", "bats"])


def with_scores(balls: pd.DataFrame, alike: list[str]) -> pd.DataFrame:
    groups = balls.groupby(alike)[CONTACT]
    below = (groups.rank() - 0.5) / groups.transform("count")
    return balls.assign(**dict(zip(SCORES, normal_score(below.to_numpy()).T, strict=True)))
