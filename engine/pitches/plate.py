"""What becomes of a pitch: the batter's swing and contact, or the umpire's call."""

from engine.arrays import Record
from engine.baseball import OUTCOMES, Call, Event
from engine.compiled import routine, step
from engine.game.tactics import UNDECIDED
from engine.pitches.decks import halves
from engine.pitches.delivery import roll_again, throw
from engine.pitches.kinds import A_BALL, A_STRIKE, CALLS, FAMILY_OF, THREE_BALLS
from engine.pitches.state import Duel
from engine.pitches.zone import AT_BATTER, IN_ZONE

GOES_ON, IN_PLAY = -1, -2  # in place of the event that a call ends the plate appearance with


@step
def contested_pitch(duel: Duel) -> Record:
    """A pitch and its call, each pair as likely as its chance times the call's worth.

    The chance depends on the count, the kind of pitch, where it is and its quality. A draw that
    falls beyond all of a pitch's calls throws another.
    """
    worth, most = duel.at_bat.worth[duel.at_bat.count], 0.0
    for call in range(Call.HIT_BATTER.value):
        most = max(most, worth[call])
    most += duel.physics.most_hit_batters * max(worth[Call.HIT_BATTER] - most, 0)
    while True:
        pitch = throw(duel)
        calls = duel.physics.responses[
            pitch.count, FAMILY_OF[pitch.type], pitch.region, pitch.grade
        ]
        draw, passed = halves(roll_again(duel))[0] * most, 0
        for call in range(CALLS):
            draw -= calls[call] * worth[call]
            passed += draw >= 0
        if passed < CALLS:
            pitch.call = passed
            return pitch


@routine
def taken_pitch(duel: Duel) -> Record:
    """The batter has been told to let it go by."""
    pitch = throw(duel)
    pitch.call = Call.CALLED_STRIKE.value if pitch.region < IN_ZONE else Call.BALL.value
    return pitch


@routine
def bunted_pitch(duel: Duel, event: int) -> Record:
    """On the way to an event that is already decided, the batter offers at strikes alone."""
    ending = IN_PLAY if event > Event.HIT_BY_PITCH else event
    while True:
        pitch = taken_pitch(duel)
        if pitch.call == Call.CALLED_STRIKE:
            pitch.call = Call.IN_PLAY.value if ending == IN_PLAY else Call.FOUL_BUNT.value
        elif pitch.region == AT_BATTER and event == Event.HIT_BY_PITCH:
            pitch.call = Call.HIT_BATTER.value
        if ending_of(pitch) in (GOES_ON, ending):
            return pitch


@step
def ending_of(pitch: Record) -> int:
    if pitch.call == Call.BALL:
        return Event.WALK.value if pitch.count >= THREE_BALLS else GOES_ON
    if pitch.call == Call.IN_PLAY:
        return IN_PLAY
    if pitch.call == Call.HIT_BATTER:
        return Event.HIT_BY_PITCH.value
    is_third_strike = (pitch.count % 3 == 2) & (pitch.call != Call.FOUL)
    return Event.STRIKEOUT.value if is_third_strike else GOES_ON


@step
def count_after(pitch: Record) -> int:
    if pitch.call == Call.BALL:
        return pitch.count + A_BALL
    return pitch.count + A_STRIKE * (pitch.count % 3 < 2)


@step
def outcome_in_play(duel: Duel) -> int:
    at_bat = duel.at_bat
    if at_bat.decided != UNDECIDED:
        return at_bat.decided
    draw = halves(roll_again(duel))[0] * at_bat.worth[at_bat.count, Call.IN_PLAY]
    outcome = Event.SINGLE.value
    for each in range(Event.SINGLE.value, OUTCOMES - 1):
        draw -= duel.physics.in_play[at_bat.count, each] * at_bat.leans[each]
        outcome += draw >= 0
    return outcome
