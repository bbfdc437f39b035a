"""The scoring rules and field coordinates that several sources share."""

from engine.baseball import Event, Trajectory

# Rule 9.16(h): a walk is charged to the pitcher who left at one of these counts.
HITTERS_COUNTS = ("20", "21", "30", "31", "32")

AUTOMATIC_RUNNER_SINCE = 2020  # in the regular season

# Home plate, in the spray-chart coordinates of MLB's feeds and of Baseball Savant.
HOME_PLATE = (125.42, 198.27)

# How a ball in play that was not a hit is classed.
OUT_BY_TRAJECTORY = {
    Trajectory.UNKNOWN: Event.GROUND_BALL,
    Trajectory.GROUND_BALL: Event.GROUND_BALL,
    Trajectory.LINE_DRIVE: Event.LINE_DRIVE,
    Trajectory.FLY_BALL: Event.FLY_BALL,
    Trajectory.POPUP: Event.POPUP,
}
