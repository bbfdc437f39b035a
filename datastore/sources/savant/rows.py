"""A Statcast Search CSV, read by column name into the game log's terms."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from datastore.files.delimited import Column, Header, OddRow, Rows
from datastore.files.unpacking import File
from datastore.sources.rules import HOME_PLATE, OUT_BY_TRAJECTORY
from engine.baseball import LEFT, RIGHT, Call, Event, Trajectory

TELLTALES = ("pitch_type", "release_speed")
# Savant cuts a search off here without saying so.
MOST_ROWS = 25_000
IDENTITY = ["game_pk", "at_bat", "pitch_number"]

_NEEDED = (
    "game_pk", "game_date", "away_team", "home_team", "inning", "inning_topbot", "at_bat_number",
    "pitch_number", "batter", "pitcher", "stand", "p_throws", "balls", "strikes", "description",
    "events", "bb_type", "pitch_type", "release_speed", "plate_x", "plate_z",
)  # fmt: skip
_OPTIONAL = (
    "game_type", "pfx_x", "pfx_z", "sz_top", "sz_bot", "zone", "launch_speed",
    "launch_angle", "hit_distance_sc", "hc_x", "hc_y", "release_spin_rate",
)  # fmt: skip

_CALLS = {
    "ball": Call.BALL,
    "blocked_ball": Call.BALL,
    "pitchout": Call.BALL,
    "intent_ball": Call.INTENTIONAL_BALL,
    "called_strike": Call.CALLED_STRIKE,
    "swinging_strike": Call.WHIFF,
    "swinging_strike_blocked": Call.WHIFF,
    "swinging_pitchout": Call.WHIFF,
    "missed_bunt": Call.WHIFF,
    "foul": Call.FOUL,
    "foul_pitchout": Call.FOUL,
    "foul_tip": Call.FOUL_TIP,
    "bunt_foul_tip": Call.FOUL_TIP,
    "foul_bunt": Call.FOUL_BUNT,
    "hit_by_pitch": Call.HIT_BATTER,
    "hit_into_play": Call.IN_PLAY,
    "hit_into_play_no_out": Call.IN_PLAY,
    "hit_into_play_score": Call.IN_PLAY,
    "automatic_ball": Call.AUTOMATIC_BALL,
    "automatic_strike": Call.AUTOMATIC_STRIKE,
}
_EVENTS = {
    "strikeout": Event.STRIKEOUT,
    "strikeout_double_play": Event.STRIKEOUT,
    "walk": Event.WALK,
    "hit_by_pitch": Event.HIT_BY_PITCH,
    "single": Event.SINGLE,
    "double": Event.DOUBLE,
    "triple": Event.TRIPLE,
    "home_run": Event.HOME_RUN,
    "intent_walk": Event.INTENTIONAL_WALK,
    "sac_bunt": Event.SACRIFICE_BUNT,
    "sac_bunt_double_play": Event.SACRIFICE_BUNT,
    "catcher_interf": Event.INTERFERENCE,
}
_TRAJECTORIES = {kind.name.lower(): kind for kind in Trajectory}
_HANDS = {"l": LEFT, "r": RIGHT}
_HALVES = {"top": 0, "bot": 1, "bottom": 1}
_INCHES = 12


class _Columns:
    """A file's columns, in the game log's types."""

    def __init__(self, file: File, header: Header) -> None:
        self.rows = Rows(file, header, _NEEDED, _OPTIONAL)

    def word(self, name: str) -> Column:
        return self.rows.converted(name, lambda cells: cells.str.upper())

    def measure(self, name: str) -> Column:
        return self.rows.numbers(name).astype(np.float32)

    def whole(self, name: str) -> Column:
        return self.rows.wholes(name).astype(np.int32)

    def player(self, name: str) -> Column:
        return self.rows.wholes(name).astype(str)

    def coded(self, name: str, codes: Mapping[str, int], otherwise: int = -1) -> Column:
        known = self.rows.converted(name, lambda cells: cells.str.lower().map(codes).astype(float))
        return known.fillna(otherwise).astype(np.int8)


def read_rows(file: File, header: Header) -> tuple[pd.DataFrame, list[OddRow]]:
    """A row for each pitch, with `regular_season` and `postseason`; and the unreadable rows."""
    columns = _Columns(file, header)
    call = columns.coded("description", _CALLS, Call.UNKNOWN)
    in_play = call == Call.IN_PLAY
    trajectory = columns.coded("bb_type", _TRAJECTORIES, Trajectory.UNKNOWN).where(in_play, 0)
    out = trajectory.map(OUT_BY_TRAJECTORY)
    event = columns.coded("events", _EVENTS)
    rows = pd.DataFrame({
        "regular_season": columns.word("game_type").isin(("R", "")),
        "postseason": columns.word("game_type").isin(("F", "D", "L", "W")),
        "game_pk": columns.whole("game_pk"),
        "date": columns.rows.dates("game_date"),
        "away": columns.word("away_team"),
        "home": columns.word("home_team"),
        "inning": columns.whole("inning"),
        "half": columns.coded("inning_topbot", _HALVES),
        "at_bat": columns.whole("at_bat_number"),
        "pitch_number": columns.whole("pitch_number"),
        "batter": columns.player("batter"),
        "pitcher": columns.player("pitcher"),
        "bats": columns.coded("stand", _HANDS),
        "throws": columns.coded("p_throws", _HANDS),
        "balls": columns.whole("balls").clip(0, 3).astype(np.int8),
        "strikes": columns.whole("strikes").clip(0, 2).astype(np.int8),
        "call": call,
        "event": event.mask(in_play & (event < 0), out.astype(np.int8)),
        "trajectory": trajectory,
    })  # fmt: skip
    rows = pd.concat([rows, _tracking(columns, in_play)], axis="columns")
    return rows.loc[columns.rows.sound], columns.rows.odd_rows()


def _tracking(columns: _Columns, in_play: Column) -> pd.DataFrame:
    measure = columns.measure
    zone = measure("zone")
    spray = np.degrees(np.arctan2(measure("hc_x") - HOME_PLATE[0], HOME_PLATE[1] - measure("hc_y")))
    return pd.DataFrame({
        "pitch_type": columns.word("pitch_type"),
        "velocity": measure("release_speed"),
        "horizontal_break": measure("pfx_x") * _INCHES,
        "vertical_break": measure("pfx_z") * _INCHES,
        "spin_rate": measure("release_spin_rate"),
        "plate_x": measure("plate_x"),
        "plate_z": measure("plate_z"),
        "zone_top": measure("sz_top"),
        "zone_bottom": measure("sz_bot"),
        "zone": zone.where(zone.between(1, 14), -1).astype(np.int8),
        # Many fouls are measured too.
        "exit_velocity": measure("launch_speed").where(in_play),
        "launch_angle": measure("launch_angle").where(in_play),
        "distance": measure("hit_distance_sc").where(in_play),
        "spray_angle": pd.Series(spray).where(in_play),
    })  # fmt: skip
