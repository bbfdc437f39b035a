"""The ball in play, drawn once its outcome and everybody's advance are known."""

import numpy as np

from engine.arrays import Floats
from engine.baseball import LEFT, Base, Event, Position, Trajectory
from engine.game.transitions import Move
from engine.jit.decorators import routine, step
from engine.pitches.delivery import draw, next_bits
from engine.pitches.flight import (
    FOUL_LINE,
    SCORES,
    BallKind,
    Manner,
    between,
    carry_of,
    fence_at,
    fielder_of,
    manner_of,
    place_on,
)
from engine.pitches.quantile_tables import NORMAL, quantile_index
from engine.pitches.state import BallRecord, Matchup

# A ball on the wrong side of the fence by less than this many feet is put on the right side, as
# it would be on another day. One that is farther off is hit again.
PARK_LEEWAY = 15.0
TRIES = 20
FOUL_GROUND = 45.0  # feet outside the lines in which a ball can be caught
OUTS_FROM = Event.GROUND_BALL - Trajectory.GROUND_BALL  # a trajectory plus this is its kind of out


@routine
def hit_ball(matchup: Matchup, move: Move, is_bunt: bool) -> None:
    flights, ball = matchup.physics.flights, matchup.at_bat.last_step.ball
    manner = manner_of(move.event, move.ends, move.errors, move.double_play)
    ball.bunt, ball.trajectory = is_bunt, _trajectory(matchup, move.event, is_bunt)
    manner = Manner.RUNNERS_GO.value if move.sacrifice_fly else manner
    kind = flights.kinds[
        flights.kind_of[move.event, ball.trajectory, Manner.BUNT.value if is_bunt else manner]
    ]
    needs_outfielder = manner == Manner.RUNNERS_GO and move.event != Event.POPUP and not is_bunt
    for _ in range(TRIES):
        _launch(matchup, kind, ball)
        is_near_enough = _land(ball, move, flights.fence)
        depth = ball.exit_velocity if ball.trajectory == Trajectory.GROUND_BALL else ball.distance
        ball.fielder = fielder_of(kind, ball.spray, depth) * (move.event != Event.HOME_RUN)
        if is_near_enough and (ball.fielder >= Position.LEFT_FIELD or not needs_outfielder):
            return


@step
def _trajectory(matchup: Matchup, event: int, is_bunt: bool) -> int:
    """The ball's trajectory: an out's is given, and a hit's tends as this matchup's outs do."""
    if Event.GROUND_BALL <= event <= Event.POPUP:
        return event - OUTS_FROM
    if is_bunt:
        return Trajectory.GROUND_BALL.value
    shares, ratios = matchup.physics.flights.trajectories[event], matchup.at_bat.ratios
    total = 0.0
    for each in range(Trajectory.GROUND_BALL.value, Trajectory.POPUP + 1):
        total += shares[each] * (ratios[OUTS_FROM + each] + 1e-9)
    left, trajectory = draw(matchup) * total, Trajectory.GROUND_BALL.value
    for each in range(Trajectory.GROUND_BALL.value, Trajectory.POPUP.value):
        left -= shares[each] * (ratios[OUTS_FROM + each] + 1e-9)
        trajectory += left >= 0
    return trajectory


@step
def _launch(matchup: Matchup, kind: BallKind, ball: BallRecord) -> None:
    flights, pitch, draws = (
        matchup.physics.flights,
        matchup.at_bat.last_step.pitch,
        next_bits(matchup),
    )
    quantiles, off_the_pitch = kind.quantiles[pitch.bats], flights.speed_by_quality * pitch.quality
    ball.exit_velocity = _at_score(quantiles[0], _score(matchup, kind, draws, 0) + off_the_pitch)
    ball.launch_angle = _at_score(quantiles[1], _score(matchup, kind, draws, 1))
    pull = _at_score(quantiles[2], _score(matchup, kind, draws, 2))
    ball.spray = pull if pitch.bats == LEFT else -pull
    distance = carry_of(flights, ball.exit_velocity, ball.launch_angle)
    distance *= 1 + flights.carry_sd * NORMAL[quantile_index(draws, 3)]
    ball.distance = min(max(distance, kind.distances[0]), kind.distances[1])


@step
def _score(matchup: Matchup, kind: BallKind, draws: np.uint64, measure: int) -> float:
    score = 0.0 if matchup.at_bat.last_step.ball.bunt else matchup.bat.shifts[measure]
    for each in range(measure + 1):
        score += kind.mixing[measure, each] * NORMAL[quantile_index(draws, each)]
    return score


@step
def _at_score(quantiles: Floats, score: float) -> float:
    point, onward = place_on(SCORES, score)
    return between(quantiles, point, onward)


@step
def _land(ball: BallRecord, move: Move, outline: Floats) -> bool:
    """Put the ball where the play needs it, and say whether it was within the leeway of there."""
    widest = FOUL_LINE - 0.5
    if move.event > Event.GROUND_BALL and move.ends[0] == Base.OUT and not ball.bunt:
        widest = FOUL_LINE + np.degrees(FOUL_GROUND / ball.distance)
    ball.spray = min(max(ball.spray, -widest), widest)
    outward, fence = 1 if move.event == Event.HOME_RUN else -1, fence_at(outline, ball.spray)
    margin = outward * (ball.distance - fence)
    if margin < 1:
        ball.distance = fence + outward * (1 + min(1 - margin, PARK_LEEWAY) / 2)
    return margin > -PARK_LEEWAY
