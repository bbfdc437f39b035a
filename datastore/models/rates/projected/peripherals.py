"""What projections count in a plate appearance: its outcome, and peripherals such as whiffs."""

from functools import lru_cache

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import has_trajectories, one_hot, outcome_plays
from engine.arrays import Bools, Floats
from engine.baseball import LEFT, OUTCOME_NAMES, Call, Event, Position, Trajectory

CALLS = {
    "balls": (Call.BALL,),
    "called_strikes": (Call.CALLED_STRIKE,),
    "whiffs": (Call.WHIFF, Call.FOUL_TIP),
    "fouls": (Call.FOUL,),
}
HIT_KINDS = ("ground_hits", "line_hits", "infield_hits")
DIRECTIONS = ("pulled_air", "opposite_air", "pulled_ground")
TRACKED = ("in_zone", "chases")
PERIPHERALS = (*OUTCOME_NAMES, *CALLS, *HIT_KINDS, *DIRECTIONS, *TRACKED)

# A season has a peripheral if its log records it for this share of the plate appearances.
KNOWN_SHARE = 0.8
LAST_STRIKE_ZONE = 9
LEFT_SIDE = (Position.THIRD_BASE, Position.SHORTSTOP, Position.LEFT_FIELD)
RIGHT_SIDE = (Position.FIRST_BASE, Position.SECOND_BASE, Position.RIGHT_FIELD)


@lru_cache(1)
def peripherals_of(log: GameLog) -> pd.DataFrame:
    """Count this season's peripherals in each of `outcome_plays`; NaN where the log is silent."""
    plays = outcome_plays(log.plays)
    peripherals = pd.DataFrame(one_hot(plays["event"]), plays.index, OUTCOME_NAMES)
    peripherals = peripherals.assign(**_batted_balls(plays), **_pitches(plays, log.pitches))
    return peripherals.loc[:, peripherals.notna().mean() >= KNOWN_SHARE].astype("float32")


def _batted_balls(plays: pd.DataFrame) -> dict[str, Floats]:
    hit = plays["event"].between(Event.SINGLE, Event.TRIPLE)
    flight, fielder, lefty = plays["trajectory"], plays["fielded_by"], plays["bats"] == LEFT
    if (fielder > Position.NONE)[hit].mean() < KNOWN_SHARE:
        return {}
    grounder, in_air = flight == Trajectory.GROUND_BALL, flight > Trajectory.GROUND_BALL
    left, right = fielder.isin(LEFT_SIDE), fielder.isin(RIGHT_SIDE)
    pulled, opposite = right.where(lefty, left), left.where(lefty, right)
    peripherals = (
        hit & grounder,
        hit & (flight == Trajectory.LINE_DRIVE),
        hit & fielder.between(Position.PITCHER, Position.SHORTSTOP),
        pulled & in_air,
        opposite & in_air,
        pulled & grounder,
    )
    counts = np.where(has_trajectories(plays), np.array(peripherals), np.nan)
    return dict(zip(HIT_KINDS + DIRECTIONS, counts, strict=True))


def _pitches(plays: pd.DataFrame, pitches: pd.DataFrame) -> dict[str, Floats]:
    keys = ["game", "play"]
    row = pd.MultiIndex.from_frame(plays[keys]).get_indexer(pd.MultiIndex.from_frame(pitches[keys]))
    pitches, row = pitches[row >= 0], row[row >= 0]

    def count(which: "pd.Series[bool]", known: Bools) -> Floats:
        return np.where(known, np.bincount(row, which, len(plays)), np.nan)

    call = pitches["call"]
    sequenced = np.bincount(row, call != Call.UNKNOWN, len(plays)) > 0
    tracked = np.bincount(row, pitches["velocity"].notna(), len(plays)) > 0
    swing = call.isin((Call.WHIFF, Call.FOUL, Call.FOUL_TIP, Call.IN_PLAY))
    measured = (
        pitches["zone"].between(1, LAST_STRIKE_ZONE),
        swing & (pitches["zone"] > LAST_STRIKE_ZONE),
    )
    return {name: count(call.isin(calls), sequenced) for name, calls in CALLS.items()} | {
        name: count(which, tracked) for name, which in zip(TRACKED, measured, strict=True)
    }
