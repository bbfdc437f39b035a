"""The order of play, one pitch at a time."""

from engine.baseball import INNING_OVER, LEFT, PLATE_EVENTS, RIGHT, Call, Event
from engine.game.draws import Purpose, draw_for, play_draws
from engine.game.half import Half, half_of, runners_on
from engine.game.plate import draw_plate_move, weigh_outcomes
from engine.game.rules import make_play
from engine.game.running import draw_running_move, running_chances
from engine.game.setup import Setup
from engine.game.state import GameState, Order
from engine.game.stats import Pit
from engine.game.tactics import UNDECIDED
from engine.game.turn import advance, decided_event
from engine.jit.decorators import kernel, routine, spliced, step
from engine.jit.intrinsics import as_int64
from engine.pitches.batted import hit_ball
from engine.pitches.calibration import calibrate, pace_running_game
from engine.pitches.delivery import draw
from engine.pitches.kinds import ENDINGS, GOES_ON, IN_PLAY, NEXT_COUNTS
from engine.pitches.plate import (
    bunted_pitch,
    contested_pitch,
    outcome_in_play,
    taken_pitch,
)
from engine.pitches.player_parameters import FATIGUES, PITCHES_A_STEP, PlayerParameters
from engine.pitches.state import AtBat, Matchup, PitchRecord, StepRecord
from engine.pitches.zone import WIDE
from engine.records import Records
from engine.rng import bits

# In place of a plate event: the running game makes the play.
STEAL, LOOSE = PLATE_EVENTS, PLATE_EVENTS + 1


@kernel
def take_steps(
    setup: Setup,
    parameters: PlayerParameters,
    game: GameState,
    at_bat: AtBat,
    steps: int,
    log: Records[StepRecord],
) -> int:
    """Take up to that many steps, each a pitch or a play without one, and say how many there were.

    The record of each is kept while `log` has room. With no steps, the batter gets ready.
    """
    taken = 0
    while not game.over:
        if not game.managed:
            advance(setup, game, as_int64(0))
        half = half_of(setup, game)
        matchup = _matchup_of(parameters, half, at_bat)
        if not at_bat.calibrated:
            _get_ready(half, matchup)
        if steps == 0:
            break
        event = GOES_ON
        while event == GOES_ON:
            event = _next_step(half, matchup)
            if event != GOES_ON:
                _finish(half, matchup, event)
            if taken < len(log):
                log[taken] = at_bat.last_step
            taken += 1
            if taken == steps:
                return taken
    return taken


@spliced
def _matchup_of(parameters: PlayerParameters, half: Half, at_bat: AtBat) -> Matchup:
    batting, side = half.batting, half.game.side
    purpose = Purpose.PITCH_BY_PITCH + 1 + batting.running_plays
    return Matchup(
        parameters.physics,
        parameters.arms[1 - side, half.fielding.pitcher],
        parameters.bats[side, batting.slots[batting.up].hitter],
        at_bat,
        bits(batting.rng_key, batting.plate_appearances, purpose),
    )


@step
def _get_ready(half: Half, matchup: Matchup) -> None:
    """Take in the matchup as it stands: for a new batter, or after a running play or an order."""
    at_bat, arm = matchup.at_bat, matchup.arm
    if at_bat.pitches == 0:
        is_left = draw_for(half, Purpose.PITCH_BY_PITCH.value) < matchup.bat.bats_left[arm.throws]
        at_bat.bats = LEFT if is_left else RIGHT
        at_bat.same_hand = at_bat.bats == arm.throws
        work = half.fielding.pitching[half.fielding.pitcher, Pit.PITCHES] * arm.wear
        at_bat.fatigue = min(int(work / PITCHES_A_STEP), FATIGUES - 1)
    at_bat.decided = UNDECIDED if half.game.order == Order.STEAL else decided_event(half)
    weigh_outcomes(half)
    calibrate(matchup, half.game.weights)
    if runners_on(half.game):
        pace_running_game(matchup)
    at_bat.calibrated = True


@step
def _next_step(half: Half, matchup: Matchup) -> int:
    """Throw a pitch if one is due. Returns the play that comes of it, or GOES_ON."""
    at_bat, last_step = matchup.at_bat, matchup.at_bat.last_step
    last_step.pitched = last_step.batted = last_step.played = False
    if at_bat.pickoff_due:
        return LOOSE
    if at_bat.decided == Event.INTENTIONAL_WALK:
        return at_bat.decided
    if at_bat.decided != UNDECIDED:
        pitch = bunted_pitch(matchup, at_bat.decided)
    elif half.game.order == Order.STEAL and at_bat.count % 3 < 2:
        pitch = taken_pitch(matchup)
    else:
        pitch = contested_pitch(matchup)
    last_step.pitched = True
    at_bat.pitches += 1
    at_bat.unrecorded += 1
    ending = ENDINGS[pitch.count, pitch.call]
    if ending != GOES_ON:
        return outcome_in_play(matchup) if ending == IN_PLAY else ending
    at_bat.count = NEXT_COUNTS[pitch.count, pitch.call]
    if runners_on(half.game) and pitch.call <= Call.WHIFF and at_bat.decided == UNDECIDED:
        return _running_play(half, matchup, pitch)
    return GOES_ON


@step
def _running_play(half: Half, matchup: Matchup, pitch: PitchRecord) -> int:
    """Draw any running play on this pitch, from its share of the plate appearance's chances."""
    at_bat = matchup.at_bat
    if half.game.order == Order.STEAL:
        return STEAL
    steal, loose = running_chances(half)
    steal *= at_bat.per_opening
    loose *= at_bat.per_wide_ball * ((pitch.call == Call.BALL) & (pitch.region >= WIDE))
    drawn = draw(matchup) * (1 - at_bat.running_spent)
    at_bat.running_spent += steal + loose
    if drawn >= steal + loose:
        return GOES_ON
    runner_goes = bool(drawn >= loose)
    if runner_goes:
        return STEAL
    event = draw_running_move(half, runner_goes).event
    at_bat.pickoff_due = (event == Event.PICKOFF) | (event == Event.BALK)
    return GOES_ON if at_bat.pickoff_due else LOOSE


@routine
def _finish(half: Half, matchup: Matchup, event: int) -> None:
    at_bat, last_step = matchup.at_bat, matchup.at_bat.last_step
    if event >= STEAL:
        move = draw_running_move(half, event == STEAL)
    else:
        move = draw_plate_move(half, event, play_draws(half))
    last_step.played = True
    last_step.batted = Event.SINGLE <= event <= Event.POPUP or event == Event.SACRIFICE_BUNT
    if last_step.batted:
        hit_ball(matchup, move, at_bat.decided != UNDECIDED)
    half.game.move = make_play(half, move, at_bat.unrecorded)
    at_bat.unrecorded = at_bat.draws_used = 0
    at_bat.calibrated = at_bat.pickoff_due = False
    if event < STEAL or move.next_state == INNING_OVER:
        at_bat.count = at_bat.pitches = 0
