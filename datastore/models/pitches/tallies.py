"""The two tables of players' profiles, from any set of tracked pitches."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.tracked_pitches import tracked_pitches, unfiltered
from datastore.models.pitches.measures import SCORES, measured_balls, measured_pitches
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.baseball import COUNTS, Event
from engine.pitches.kinds import CODES

SHAPE = ["velocity", "run", "rise"]
USAGE = [f"{hand}_{count // 3}{count % 3}" for hand in ("other", "same") for count in range(COUNTS)]
AVERAGES = ["exit_velocity", "launch_angle", "pulled", "hard_hit"]
PULLED = 15  # degrees; the middle third of the field lies within this of center
HARD_HIT = 95  # mph

_READ = ["pitcher", "type", "count", "strikes", "same_hand", "workload", "away", "height", *SHAPE]
# A pitch type's spread starts from this many of the league's.
_SPREAD_PRIOR = 5


def repertoires(tracked: pd.DataFrame) -> pd.DataFrame:
    pitches = measured_pitches(tracked)[_READ]
    return repertoires_of(pitches, pitches["pitcher"])


def repertoires_of(pitches: pd.DataFrame, owner: "pd.Series[str]") -> pd.DataFrame:
    """A row for each owner and pitch type. Spreads are those about each real pitcher's own means.

    `scatter` is the variance of his locations over the league's, for that type and kind of count.
    """
    keys = [owner.rename("player"), pitches["type"]]
    squares = _squared_deviations(pitches, SHAPE, ["pitcher", "type"])
    spot = pitches.assign(two_strikes=pitches["strikes"] == 2)
    setting = ["type", "same_hand", "two_strikes"]
    misses = _squared_deviations(spot, ["away", "height"], ["pitcher", *setting])
    missed = misses["away"] + misses["height"]
    scatter = missed / missed.groupby([spot[name] for name in setting]).transform("mean")

    table = pitches.groupby(keys)[[*SHAPE, "workload"]].mean()
    usual = squares.groupby(pitches["type"]).mean().fillna(squares.mean()).fillna(1)
    prior = _SPREAD_PRIOR * usual.reindex(table.index, level="type")
    spreads = (squares.groupby(keys).sum() + prior) / (
        squares.groupby(keys).count() + _SPREAD_PRIOR
    )
    table = table.join((spreads**0.5).add_suffix("_sd"))
    table["scatter"] = scatter.groupby(keys).mean().fillna(1)

    situation = pitches["same_hand"] * COUNTS + pitches["count"]
    usage = pitches.groupby([*keys, situation]).size().unstack(fill_value=0)
    usage = usage.reindex(columns=range(len(USAGE)), fill_value=0).set_axis(USAGE, axis=1)
    table = table.round(2).astype("float32").join(usage.astype("int32"))
    table = table.assign(sample=usage.sum(axis=1).astype("int32")).reset_index()
    return table.assign(type=np.array(CODES)[table["type"]])


def contact(tracked: pd.DataFrame) -> pd.DataFrame:
    """A row for each hitter: his averages, and his mean normal scores. Sacrifices don't count."""
    balls = measured_balls(tracked)
    balls = balls[balls["event"] != Event.SACRIFICE_BUNT].assign(
        pulled=balls["pull"] > PULLED, hard_hit=balls["exit_velocity"] >= HARD_HIT
    )
    hitters = balls.groupby(balls["batter"].rename("player"))
    means = hitters[[*AVERAGES, *SCORES]].mean()
    table = means.round(3).astype("float32")
    return table.assign(sample=hitters.size().astype("int32")).reset_index()


def _squared_deviations(rows: pd.DataFrame, measures: list[str], alike: list[str]) -> pd.DataFrame:
    """Return squared deviations that average each group's variance; NaN in a group of one."""
    groups = rows.groupby(alike)[measures]
    size = groups.transform("count")
    return (rows[measures] - groups.transform("mean")) ** 2 * size / (size - 1).where(size > 1)


def _tallied(
    tally: Callable[[pd.DataFrame], pd.DataFrame], log: GameLog, season: Season
) -> pd.DataFrame | None:
    if not season.summary.tracked_games:
        return None
    tracked = unfiltered(tracked_pitches(log))
    return None if tracked.empty else tally(tracked)


def _season_repertoires(log: GameLog, season: Season) -> pd.DataFrame | None:
    """What each pitcher throws, when, and how it moves, in a season with pitch tracking."""
    return _tallied(repertoires, log, season)


REPERTOIRES = Table(
    "repertoires",
    _season_repertoires,
    schema(
        text="player type",
        whole=[*USAGE, "sample"],
        real=[*SHAPE, *(f"{name}_sd" for name in SHAPE), "workload", "scatter"],
    ),
)


def _season_contact(log: GameLog, season: Season) -> pd.DataFrame | None:
    """How each hitter's balls leave the bat, in a season with pitch tracking."""
    return _tallied(contact, log, season)


CONTACT = Table(
    "contact", _season_contact, schema(text="player", whole="sample", real=AVERAGES + SCORES)
)


PROFILE_TALLIES = {REPERTOIRES: repertoires, CONTACT: contact}
