"""Where a pitch crossed the plate and where a ball was hit, in words. What is unknown is ""."""

from datastore.record.entries import BattedBall, Pitch
from engine.baseball import LEFT, Call, Position, Trajectory
from engine.pitches.flight import FOUL_LINE
from engine.pitches.zone import HALF_HEIGHT, HALF_WIDTH, MIDDLE

POSTS = (
    *("", "the pitcher", "the catcher", "first", "second", "third", "short"),
    *("left", "center", "right"),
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
    Call.FOUL_TIP: "Foul tip",
    Call.INTENTIONAL_BALL: "Intentional ball",
    Call.UNKNOWN: "Pitch",
    Call.AUTOMATIC_BALL: "Automatic ball",
    Call.AUTOMATIC_STRIKE: "Automatic strike",
}


def call_of(pitch: Pitch) -> str:
    return _CALLS[pitch.call]


def pitch_named(pitch: Pitch) -> str:
    """With its article: "an 88 mph slider"."""
    if pitch.velocity is None or pitch.name is None:
        return "a pitch"
    speed = round(pitch.velocity)
    return f"{'an' if 80 <= speed < 90 else 'a'} {speed} mph {pitch.name}"


def location_of(pitch: Pitch) -> str:
    if pitch.x is None or pitch.z is None:
        return ""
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
    misses = {"up": "high", "down": "low", "away": "outside", "in": "inside"}
    return misses.get(height or side, "")  # a real batter's zone is not the standard one


def is_in_infield(ball: BattedBall) -> bool:
    return Position.NONE < ball.fielder < Position.LEFT_FIELD


def is_foul(ball: BattedBall) -> bool:
    return abs(ball.spray or 0) > FOUL_LINE


def is_hard(ball: BattedBall) -> bool:
    return ball.exit_velocity is not None and ball.exit_velocity >= HARD


def is_soft(ball: BattedBall) -> bool:
    return ball.exit_velocity is not None and ball.exit_velocity <= SOFT


def direction_of(spray: float) -> str:
    side = "left" if spray < 0 else "right"
    if abs(spray) < CENTER:
        return "center"
    return f"{side}-center" if abs(spray) < ALLEY else side


def depth_of(ball: BattedBall) -> str:
    """A word to go before a part of the outfield, or none."""
    if ball.trajectory == Trajectory.GROUND_BALL or is_in_infield(ball):
        return ""
    if ball.distance is None:
        return ""
    is_gentle = ball.trajectory != Trajectory.LINE_DRIVE or (ball.exit_velocity or HARD) < GENTLE
    is_shallow = ball.distance < SHALLOW and is_gentle
    return "deep " * (ball.distance > DEEP) + "shallow " * is_shallow


def landing_of(ball: BattedBall, bases: int) -> str:
    """Where a hit went: "to deep left-center". One for extra bases got past the infield."""
    if is_in_infield(ball) and bases > 1 and ball.spray is None:
        return f"past {POSTS[ball.fielder]}"
    if (is_in_infield(ball) and bases == 1) or ball.spray is None:
        return f"to {POSTS[ball.fielder]}" if ball.fielder else ""
    if abs(ball.spray) > NEAR_LINE:
        return f"down the {direction_of(ball.spray)}-field line"
    if ball.trajectory == Trajectory.GROUND_BALL and bases == 1:
        side = "left" if ball.spray < 0 else "right"
        return "up the middle" if abs(ball.spray) < CENTER else f"through the {side} side"
    return f"to {depth_of(ball) * bool(ball.fielder)}{direction_of(ball.spray)}"


def measures_of(ball: BattedBall) -> str:
    """Its speed and distance. The distance says nothing of a grounder, or of an infield catch."""
    carry = (
        None if ball.trajectory == Trajectory.GROUND_BALL or is_in_infield(ball) else ball.distance
    )
    measures = {"mph": ball.exit_velocity, "ft": carry}
    return ", ".join(f"{value:.0f} {unit}" for unit, value in measures.items() if value is not None)
