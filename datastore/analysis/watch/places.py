"""Where a pitch crossed the plate and where a ball was hit, in words."""

from engine.baseball import LEFT, Call, Position, Trajectory
from engine.pitches.flight import FOUL_LINE
from engine.pitches.live import BattedBall, Pitch
from engine.pitches.zone import HALF_HEIGHT, HALF_WIDTH, MIDDLE

POSTS = (
    *("", "the pitcher", "the catcher", "first", "second", "third", "short"),
    *("left", "center", "right"),
)
FIELDERS = (
    *("", "the pitcher", "the catcher", "the first baseman", "the second baseman"),
    *("the third baseman", "the shortstop", "the left fielder", "the center fielder"),
    "the right fielder",
)
# Degrees from center field, and feet.
CENTER, ALLEY, NEAR_LINE = 8, 22, 39
SHALLOW, DEEP = 230, 345
HARD, GENTLE, SOFT = 100, 85, 72  # mph

_CALLS = {
    Call.BALL: "Ball",
    Call.CALLED_STRIKE: "Called strike",
    Call.WHIFF: "Swinging strike",
    Call.FOUL: "Foul",
    Call.FOUL_BUNT: "Foul bunt",
    Call.IN_PLAY: "In play",
    Call.HIT_BATTER: "Hit by pitch",
}


def call_of(pitch: Pitch) -> str:
    return _CALLS[pitch.call]


def pitch_named(pitch: Pitch) -> str:
    """With its article: "an 88 mph slider"."""
    speed = round(pitch.velocity)
    return f"{'an' if 80 <= speed < 90 else 'a'} {speed} mph {pitch.name}"


def location_of(pitch: Pitch) -> str:
    away = (-pitch.x if pitch.bats == LEFT else pitch.x) / HALF_WIDTH
    up = (pitch.z - MIDDLE) / HALF_HEIGHT
    height = ("up" if up > 0 else "down") * (abs(up) > 0.5)
    side = ("away" if away > 0 else "in") * (abs(away) > 0.5)
    if pitch.z < 0.3:
        return "in the dirt"
    if height and side:
        return f"{height} and {side}"
    if pitch.in_zone:
        edges = {"away": "on the outer part", "in": "on the inner part", "": "down the middle"}
        return f"{height} in the zone" if height else edges[side]
    return {"up": "high", "down": "low", "away": "outside", "in": "inside"}[height or side]


def is_in_infield(ball: BattedBall) -> bool:
    return Position.NONE < ball.fielder < Position.LEFT_FIELD


def is_foul(ball: BattedBall) -> bool:
    return abs(ball.spray) > FOUL_LINE


def direction_of(ball: BattedBall) -> str:
    side = "left" if ball.spray < 0 else "right"
    if abs(ball.spray) < CENTER:
        return "center"
    return f"{side}-center" if abs(ball.spray) < ALLEY else side


def depth_of(ball: BattedBall) -> str:
    """A word to go before a part of the outfield, or none."""
    if ball.trajectory == Trajectory.GROUND_BALL or is_in_infield(ball):
        return ""
    is_shallow = ball.distance < SHALLOW and ball.exit_velocity < GENTLE
    return "deep " * (ball.distance > DEEP) + "shallow " * is_shallow


def landing_of(ball: BattedBall) -> str:
    """Of a hit: "to deep left-center", "down the right-field line"."""
    if is_in_infield(ball):
        return f"to {POSTS[ball.fielder]}"
    if abs(ball.spray) > NEAR_LINE:
        return f"down the {direction_of(ball)}-field line"
    if ball.trajectory == Trajectory.GROUND_BALL and abs(ball.spray) < CENTER:
        return "up the middle"
    return f"to {depth_of(ball) * bool(ball.fielder)}{direction_of(ball)}"


def measures_of(ball: BattedBall) -> str:
    """A ground ball's distance is only its first bounce, and so is left out."""
    carry = f", {ball.distance:.0f} ft" * (ball.trajectory != Trajectory.GROUND_BALL)
    return f"{ball.exit_velocity:.0f} mph{carry}"
