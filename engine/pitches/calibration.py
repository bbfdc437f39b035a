"""Makes pitches played forward end in each outcome exactly as often as the model says.

Against an average batter, this pitcher's pitches make a Markov chain over the counts, which ends
in outcome o with a known chance e[o]. The model wants m[o]. Weighting every sequence of pitches by
the lean m[o] / e[o] of its ending gives exactly that, and is the least change that does. The
weighted chain is again Markov (Doob's h-transform): each call's chance is multiplied by its worth,
the lean to be expected after it. So nothing is settled in advance, and a game can go on from any
count with new luck.
"""

from engine.arrays import Floats, Record
from engine.baseball import OUTCOMES, Call, Event
from engine.compiled import routine, step
from engine.pitches.kinds import A_BALL, A_STRIKE, CALLS, COUNTS, FULL_COUNT, THREE_BALLS
from engine.pitches.state import Duel


@step
def chain_of(duel: Duel) -> Record:
    return duel.arm.chains[duel.at_bat.fatigue, duel.at_bat.same_hand]


@routine
def calibrate(duel: Duel, weights: Floats) -> None:
    """Work out each call's worth in each count, for chances in proportion to `weights`."""
    chain, leans, worth = chain_of(duel), duel.at_bat.leans, duel.at_bat.worth
    for outcome in range(OUTCOMES):
        leans[outcome] = weights[outcome] / chain.endings[outcome]
    for count in range(COUNTS):
        worth[count, Call.BALL] = leans[Event.WALK]
        worth[count, Call.CALLED_STRIKE] = worth[count, Call.WHIFF] = leans[Event.STRIKEOUT]
        worth[count, Call.HIT_BATTER] = leans[Event.HIT_BY_PITCH]
        worth[count, Call.IN_PLAY] = worth[count, Call.FOUL] = 0
        for outcome in range(Event.SINGLE.value, OUTCOMES):
            worth[count, Call.IN_PLAY] += duel.physics.in_play[count, outcome] * leans[outcome]
    for count in range(FULL_COUNT, -1, -1):
        expected = 0.0
        for call in range(CALLS):
            expected += chain.calls[count, call] * worth[count, call]
        if count % 3 == 2:
            expected = worth[count, Call.FOUL] = expected / (1 - chain.calls[count, Call.FOUL])
        if count >= A_BALL:
            worth[count - A_BALL, Call.BALL] = expected
        if count % 3 > 0:
            for call in range(Call.CALLED_STRIKE.value, Call.IN_PLAY.value):
                worth[count - A_STRIKE, call] = expected


@routine
def _follow_counts(duel: Duel) -> None:
    """Set `reached`: how many pitches each count can expect from here, were there no leans."""
    calls, reached = chain_of(duel).calls, duel.at_bat.reached
    for count in range(COUNTS):
        reached[count] = count == duel.at_bat.count
    for count in range(COUNTS):
        if count % 3 == 2:
            reached[count] /= 1 - calls[count, Call.FOUL]
        else:
            for call in range(Call.CALLED_STRIKE.value, Call.IN_PLAY.value):
                reached[count + A_STRIKE] += reached[count] * calls[count, call]
        if count < THREE_BALLS:
            reached[count + A_BALL] += reached[count] * calls[count, Call.BALL]


@routine
def pace_running_game(duel: Duel) -> None:
    """Share out the running game's chances among the pitches that can be expected to offer one.

    An opening is a pitch that reaches the catcher and leaves the batter at the plate.
    """
    _follow_counts(duel)
    at_bat, calls = duel.at_bat, chain_of(duel).calls
    openings = wide_balls = total = 0.0
    for call in range(CALLS):
        total += calls[at_bat.count, call] * at_bat.worth[at_bat.count, call]
    for count in range(COUNTS):
        if count < THREE_BALLS:
            worth = at_bat.reached[count] * at_bat.worth[count, Call.BALL]
            openings += worth * calls[count, Call.BALL]
            wide_balls += worth * calls[count, CALLS]
        if count % 3 < 2:
            worth = at_bat.reached[count] * at_bat.worth[count, Call.WHIFF]
            openings += worth * (calls[count, Call.CALLED_STRIKE] + calls[count, Call.WHIFF])
    at_bat.per_opening = total / openings if openings else 0.0
    at_bat.per_wide_ball = total / wide_balls if wide_balls else 0.0
    at_bat.running_spent = 0
