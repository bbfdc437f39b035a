"""A pitch's measurements, in Baseball Savant's conventions."""

import math

from datastore.sources.rules import HOME_PLATE
from datastore.sources.statsapi.feed import HitData, PlayEvent

# Older feeds give only the movement over the last 40 feet of a flight of some 52.5.
WHOLE_FLIGHT = (52.5 / 40) ** 2

# From 2026 Savant locates a pitch at the middle of the plate, and the feeds still at its front.
MID_PLATE_FROM = 2026
DROP_TO_MID_PLATE = 0.08


def tracking(pitch: PlayEvent, season: int) -> dict[str, object]:
    data, at = pitch.pitch_data, pitch.pitch_data.coordinates
    sideways, upward = data.breaks.break_horizontal, data.breaks.break_vertical_induced
    drop = DROP_TO_MID_PLATE if season >= MID_PLATE_FROM else 0
    return {
        "pitch_type": pitch.details.type.code,
        "velocity": data.start_speed,
        # The feed's break is from the pitcher's view, but its pfx from the catcher's.
        "horizontal_break": _whole_flight(at.pfx_x) if sideways is None else -sideways,
        "vertical_break": _whole_flight(at.pfx_z) if upward is None else upward,
        "spin_rate": data.breaks.spin_rate,
        "plate_x": at.p_x,
        "plate_z": None if at.p_z is None else at.p_z - drop,
        "zone_top": data.strike_zone_top,
        "zone_bottom": data.strike_zone_bottom,
        "zone": data.zone or -1,
    }


def contact(hit: HitData) -> dict[str, object]:
    x, y = hit.coordinates.coord_x, hit.coordinates.coord_y
    spray = None
    if x is not None and y is not None:
        spray = math.degrees(math.atan2(x - HOME_PLATE[0], HOME_PLATE[1] - y))
    return {
        "exit_velocity": hit.launch_speed,
        "launch_angle": hit.launch_angle,
        "distance": hit.total_distance,
        "spray_angle": spray,
    }


def _whole_flight(pfx: float | None) -> float | None:
    return None if pfx is None else pfx * WHOLE_FLIGHT
