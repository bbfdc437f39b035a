"""What becomes of a pitch: the batter's swing and contact, or the umpire's call."""

import numpy as np

from engine.baseball import OUTCOMES, Call, Event
from engine.game.tactics import UNDECIDED
from engine.jit.decorators import routine, step
from engine.pitches.delivery import draw, throw
from engine.pitches.kinds import (
    CALLS,
    ENDINGS,
    FAMILY_OF,
    GOES_ON,
    IN_PLAY,
)
from engine.pitches.state import Matchup, PitchRecord
from engine.pitches.zone import AT_BATTER, IN_ZONE


@step
def contested_pitch(matchup: Matchup) -> PitchRecord:
    """Draw a pitch and its call, each pair as likely as its chance times the call's worth.

    The chance depends on the count, the kind of pitch, where it is and its quality. A draw that
    falls beyond all of a pitch's calls throws another.
    """
    worth, most = matchup.at_bat.worth[matchup.at_bat.count], np.float32(0)
    for call in range(Call.HIT_BATTER.value):
        most = max(most, worth[call])
    most += matchup.physics.most_hit_batters * max(worth[Call.HIT_BATTER] - most, np.float32(0))
    responses = matchup.physics.responses[matchup.at_bat.count]
    while True:
        pitch, target = throw(matchup), draw(matchup) * most
        calls = responses[FAMILY_OF[pitch.type], pitch.region, pitch.grade]
        total, passed = np.float32(0), 0
        for call in range(CALLS):
            total += calls[call] * worth[call]
            passed += total <= target
        if passed < CALLS:
            pitch.call = passed
            return pitch


@routine
def taken_pitch(matchup: Matchup) -> PitchRecord:
    """Draw a pitch that the batter has been told to take."""
    pitch = throw(matchup)
    pitch.call = Call.CALLED_STRIKE.value if pitch.region < IN_ZONE else Call.BALL.value
    return pitch


@routine
def bunted_pitch(matchup: Matchup, event: int) -> PitchRecord:
    """Draw a pitch on the way to an event already decided. The batter offers only at strikes."""
    ending = IN_PLAY if event > Event.HIT_BY_PITCH else event
    while True:
        pitch = taken_pitch(matchup)
        if pitch.call == Call.CALLED_STRIKE:
            pitch.call = Call.IN_PLAY.value if ending == IN_PLAY else Call.FOUL_BUNT.value
        elif pitch.region == AT_BATTER and event == Event.HIT_BY_PITCH:
            pitch.call = Call.HIT_BATTER.value
        if ENDINGS[pitch.count, pitch.call] in (GOES_ON, ending):
            return pitch


@step
def outcome_in_play(matchup: Matchup) -> int:
    at_bat = matchup.at_bat
    if at_bat.decided != UNDECIDED:
        return at_bat.decided
    target = draw(matchup) * at_bat.worth[at_bat.count, Call.IN_PLAY]
    total, outcome = np.float32(0), Event.SINGLE.value
    for each in range(Event.SINGLE.value, OUTCOMES - 1):
        total += matchup.physics.in_play[at_bat.count, each] * at_bat.ratios[each]
        outcome += total <= target
    return outcome
