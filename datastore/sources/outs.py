"""How every source classes a ball in play that was not a hit."""

from engine.baseball import Event, Trajectory

OUT_BY_TRAJECTORY = {
    Trajectory.UNKNOWN: Event.GROUND_BALL,
    Trajectory.GROUND_BALL: Event.GROUND_BALL,
    Trajectory.LINE_DRIVE: Event.LINE_DRIVE,
    Trajectory.FLY_BALL: Event.FLY_BALL,
    Trajectory.POPUP: Event.POPUP,
}
