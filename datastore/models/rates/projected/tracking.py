"""What tracking adds to a projection: the quality of contact, and a pitcher's velocity and spin.

Each week's figures come from that week's games alone, so the tables can be cut at any day. A log
without tracking, such as Retrosheet's, takes the bundled weeks that it covers.
"""

from collections.abc import Hashable
from functools import lru_cache

import numpy as np
import pandas as pd

from datastore.files.folders import BUNDLED
from datastore.gamelog.log import GameLog
from datastore.gamelog.views import from_games, outcome_plays
from datastore.models.rates.projected.peripherals import KNOWN_SHARE, peripherals_of
from datastore.seasons.games import GAMES
from datastore.seasons.library import Library
from datastore.seasons.pooling import HITTER, PITCHER, stacked_by_role
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema

VELOCITY = "velocity"
MEASURES = ("hard_hit", "top_speed", "deep_drives", "line_drives", "loft", VELOCITY, "spin")
# These predict nothing more of a man in that role.
NOT_COUNTED = {HITTER: [VELOCITY, "spin"], PITCHER: ["loft"]}

HARD_HIT_MPH, TOP_SPEED_MPH = 95, 100
# A drive counts its mph within a range, times a bell curve of launch angle: its peak and width.
DRIVES = {"deep_drives": ((92, 107), 28, 8), "line_drives": ((60, 105), 13, 7)}
# Loft is in degrees above the lowest angle; a ball that was not put in play counts as a usual one.
LOWEST_ANGLE, USUAL_ANGLE, HIGHEST_ANGLE = -20, 14, 50
# Velocity is in mph, and spin in hundreds of rpm, above the usual for the pitch's type. Adding
# USUAL_PITCH keeps them positive, like counts.
USUAL_PITCH, RPM = 10, 100


@lru_cache(1)
def _measured(log: GameLog) -> pd.DataFrame | None:
    """Measure each plate appearance by its last pitch. `through` is its week's last day of play."""
    plays = outcome_plays(log.plays[["game", "play", "batter", "pitcher", "event"]])
    tracked = log.pitches[log.pitches["velocity"].notna()]
    last = tracked.drop_duplicates(["game", "play"], keep="last").set_index(["game", "play"])
    pitches = last[["pitch_type", "velocity", "spin_rate", "exit_velocity", "launch_angle"]]
    rows = plays.join(pitches, on=["game", "play"], how="inner")
    if len(rows) < KNOWN_SHARE * len(plays):
        return None
    day = from_games(log, rows, "date")
    through = day.groupby(day.dt.to_period("W")).transform("max")
    thrown = pd.DataFrame({VELOCITY: rows["velocity"], "spin": rows["spin_rate"] / RPM})
    thrown -= thrown.groupby([through, rows["pitch_type"]]).transform("median")
    speed, angle = rows["exit_velocity"], rows["launch_angle"]
    measures: dict[Hashable, object] = {
        "hard_hit": speed >= HARD_HIT_MPH,
        "top_speed": (speed - TOP_SPEED_MPH).clip(lower=0),
        **{
            name: (speed.clip(*mph) - mph[0]) * np.exp(-(((angle - peak) / width) ** 2) / 2)
            for name, (mph, peak, width) in DRIVES.items()
        },
        "loft": angle.clip(LOWEST_ANGLE, HIGHEST_ANGLE).fillna(USUAL_ANGLE) - LOWEST_ANGLE,
        **{
            name: (above.fillna(0) + USUAL_PITCH).clip(0, 2 * USUAL_PITCH) * above.any()
            for name, above in thrown.items()
        },
    }
    counted = pd.DataFrame(measures, dtype=float).fillna(0)
    return counted.assign(through=through, hitter=rows["batter"], pitcher=rows["pitcher"])


def _tracking_counts(log: GameLog, season: Season) -> pd.DataFrame | None:
    """Add up each player's measures in each week."""
    if (rows := _measured(log)) is None:
        return _bundled_weeks(log, TRACKING_COUNTS)
    counts = rows[list(MEASURES)].assign(plate_appearances=1)
    table = stacked_by_role(
        {
            role: counts.groupby([rows[role].rename("player"), rows["through"]]).sum()
            for role in (HITTER, PITCHER)
        }
    )
    for role, names in NOT_COUNTED.items():
        table.loc[table["role"] == role, names] = 0
    return table.round(dict.fromkeys(MEASURES, 0)).astype(
        dict.fromkeys([*MEASURES, "plate_appearances"], "int16")
    )


def _tracking_noise(log: GameLog, season: Season) -> pd.DataFrame | None:
    """Give each week's covariances of the measures with all peripherals, each over its average."""
    if (rows := _measured(log)) is None:
        return _bundled_weeks(log, TRACKING_NOISE)
    figures = peripherals_of(log).join(rows[list(MEASURES)], how="inner").dropna().astype(float)
    weeks = []
    for through, week in figures.groupby(rows["through"]):
        above = (week / week.mean() - 1).fillna(0)
        noise = (above[list(MEASURES)].T @ above / len(week)).round(4).astype("float32")
        weeks.append(noise.assign(through=through, plate_appearances=len(week)))
    return pd.concat(weeks).rename_axis("measure").reset_index() if weeks else None


def _bundled_weeks(log: GameLog, table: Table) -> pd.DataFrame | None:
    """The bundled season's weeks up to the log's last day, if the log has all of their games."""
    bundled, last_day = Library(BUNDLED), log.games["date"].max()
    if log.season not in bundled.years():
        return None
    season = bundled.season(log.season)
    is_same = (season.table(GAMES)["date"] <= last_day).sum() == len(log.games)
    if not (is_same and season.summary.is_current(table) and season.has(table)):
        return None
    weeks = season.table(table)
    weeks = weeks[weeks["through"] <= last_day]
    return None if weeks.empty else weeks


TRACKING_COUNTS = Table(
    "tracking_counts",
    _tracking_counts,
    schema(text="role player", whole=["plate_appearances", *MEASURES], day="through"),
    version=2,
)
TRACKING_NOISE = Table(
    "tracking_noise",
    _tracking_noise,
    schema(text="measure", whole="plate_appearances", real=MEASURES, day="through"),
    version=2,
)
