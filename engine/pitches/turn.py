"""The order of play, one pitch at a time."""

from typing import Any

import numba
import numpy as np

from engine.arrays import Record, Records
from engine.baseball import INNING_OVER, LEFT, PLATE_EVENTS, RIGHT, Call, Event
from engine.game.draws import Luck, luck, roll
from engine.game.half import Half, half_of, runners_on
from engine.game.plate import draw_plate_move, weigh_outcomes
from engine.game.rules import make_play
from engine.game.running import draw_running_move, running_chances
from engine.game.state import FOREVER, Order
from engine.game.stats import Pit
from engine.game.tactics import UNDECIDED
from engine.game.turn import advance, decided_event
from engine.jit.decorators import kernel, routine, step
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
from engine.pitches.player_parameters import FATIGUES, PITCHES_A_STEP
from engine.pitches.state import Duel
from engine.pitches.zone import WIDE
from engine.rng import bits

# In place of a plate event: the running game makes the play.
STEAL, LOOSE = PLATE_EVENTS, PLATE_EVENTS + 1
# For a plain number, numba would compile the rulebook over again.
NO_PLAYS: Any = np.int64(0)
EVERY_PLAY: Any = np.int64(FOREVER)


@kernel
def take_steps(
    setup: Record, cast: Record, game: Record, at_bat: Record, steps: int, log: Records
) -> int:
    """Take up to that many steps, each a pitch or a play without one, and say how many there were.

    The news of each is kept while `log` has room. With no steps, the batter just gets ready.
    """
    taken = 0
    while not game.over:
        if not game.managed:
            advance(setup, game, NO_PLAYS)
        half = half_of(setup, game)
        duel = _duel_of(cast, half, at_bat)
        if not at_bat.calibrated:
            _get_ready(half, duel)
        if steps == 0:
            break
        event = GOES_ON
        while event == GOES_ON:
            event = _next_step(half, duel)
            if event != GOES_ON:
                _finish(half, duel, event)
            if taken < len(log):
                log[taken] = at_bat.news
            taken += 1
            if taken == steps:
                return taken
    return taken


@numba.njit(inline="always")  # type: ignore[untyped-decorator]
def _duel_of(cast: Record, half: Half, at_bat: Record) -> Duel:
    batting, side = half.batting, half.game.side
    purpose = Luck.PITCH_BY_PITCH + 1 + batting.running_plays
    return Duel(
        cast.physics,
        cast.arms[1 - side, half.fielding.pitcher],
        cast.bats[side, batting.slots[batting.up].hitter],
        at_bat,
        bits(batting.luck, batting.plate_appearances, purpose),
    )


@step
def _get_ready(half: Half, duel: Duel) -> None:
    """Take in the matchup as it stands: for a new batter, or after a running play or an order."""
    at_bat, arm = duel.at_bat, duel.arm
    if at_bat.pitches == 0:
        is_left = luck(half, Luck.PITCH_BY_PITCH.value) < duel.bat.bats_left[arm.throws]
        at_bat.bats = LEFT if is_left else RIGHT
        at_bat.same_hand = at_bat.bats == arm.throws
        work = half.fielding.pitching[half.fielding.pitcher, Pit.PITCHES] * arm.wear
        at_bat.fatigue = min(int(work / PITCHES_A_STEP), FATIGUES - 1)
    at_bat.decided = UNDECIDED if half.game.order == Order.STEAL else decided_event(half)
    weigh_outcomes(half)
    calibrate(duel, half.game.weights)
    if runners_on(half.game):
        pace_running_game(duel)
    at_bat.calibrated = True


@step
def _next_step(half: Half, duel: Duel) -> int:
    """Throw a pitch if one is due. Returns the play that comes of it, or GOES_ON."""
    at_bat, news = duel.at_bat, duel.at_bat.news
    news.pitched = news.batted = news.played = False
    if at_bat.pickoff_due:
        return LOOSE
    if at_bat.decided == Event.INTENTIONAL_WALK:
        return at_bat.decided
    if at_bat.decided != UNDECIDED:
        pitch = bunted_pitch(duel, at_bat.decided)
    elif half.game.order == Order.STEAL and at_bat.count % 3 < 2:
        pitch = taken_pitch(duel)
    else:
        pitch = contested_pitch(duel)
    news.pitched = True
    at_bat.pitches += 1
    at_bat.unbilled += 1
    ending = ENDINGS[pitch.count, pitch.call]
    if ending != GOES_ON:
        return outcome_in_play(duel) if ending == IN_PLAY else ending
    at_bat.count = NEXT_COUNTS[pitch.count, pitch.call]
    if runners_on(half.game) and pitch.call <= Call.WHIFF and at_bat.decided == UNDECIDED:
        return _running_play(half, duel, pitch)
    return GOES_ON


@step
def _running_play(half: Half, duel: Duel, pitch: Record) -> int:
    """Each pitch takes its share of the plate appearance's chances, given no play so far."""
    at_bat = duel.at_bat
    if half.game.order == Order.STEAL:
        return STEAL
    steal, loose = running_chances(half)
    steal *= at_bat.per_opening
    loose *= at_bat.per_wide_ball * ((pitch.call == Call.BALL) & (pitch.region >= WIDE))
    drawn = draw(duel) * (1 - at_bat.running_spent)
    at_bat.running_spent += steal + loose
    if drawn >= steal + loose:
        return GOES_ON
    is_steal = drawn >= loose
    if is_steal:
        return STEAL
    event = draw_running_move(half, is_steal).event
    at_bat.pickoff_due = (event == Event.PICKOFF) | (event == Event.BALK)
    return GOES_ON if at_bat.pickoff_due else LOOSE


@routine
def _finish(half: Half, duel: Duel, event: int) -> None:
    at_bat, news = duel.at_bat, duel.at_bat.news
    if event >= STEAL:
        move = draw_running_move(half, event == STEAL)
    else:
        move = draw_plate_move(half, event, roll(half))
    news.played = True
    news.batted = Event.SINGLE <= event <= Event.POPUP or event == Event.SACRIFICE_BUNT
    if news.batted:
        hit_ball(duel, move, at_bat.decided != UNDECIDED)
    half.game.move = make_play(half, move, at_bat.unbilled)
    at_bat.unbilled = at_bat.rolls = 0
    at_bat.calibrated = at_bat.pickoff_due = False
    if event < STEAL or move.next_state == INNING_OVER:
        at_bat.count = at_bat.pitches = 0
