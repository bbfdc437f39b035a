"""Makes pitches played forward end in each outcome exactly as often as the model says.

Against an average batter, this pitcher's pitches make a Markov chain over the counts, which ends
in outcome o with a known chance e[o]. The model wants m[o]. Weighting every sequence of pitches by
the likelihood ratio m[o] / e[o] of its ending gives exactly that, and is the least change that
does. The weighted chain is again Markov (Doob's h-transform): each call's chance is multiplied by
its worth, the ratio to be expected after it. So nothing is settled in advance, and a game can go on
from any count with new random numbers.
"""

import numpy as np

from engine.arrays import Floats
from engine.baseball import COUNTS, OUTCOMES, Call, Event
from engine.jit.decorators import routine, step
from engine.pitches.kinds import A_BALL, A_STRIKE, CALLS, THREE_BALLS
from engine.pitches.player_parameters import CountChain
from engine.pitches.state import Matchup


@step
def chain_of(matchup: Matchup) -> CountChain:
    return matchup.arm.chains[matchup.at_bat.fatigue, matchup.at_bat.same_hand]


@routine
def calibrate(matchup: Matchup, weights: Floats) -> None:
    """Work out each call's worth in each count, for chances in proportion to `weights`."""
    chain, ratios, worth = chain_of(matchup), matchup.at_bat.ratios, matchup.at_bat.worth
    expected = matchup.at_bat.expected
    for outcome in range(OUTCOMES):
        ratios[outcome] = weights[outcome] / chain.endings[outcome]
    for count in range(COUNTS):
        in_play = np.float32(0)
        for outcome in range(Event.SINGLE.value, OUTCOMES):
            in_play += matchup.physics.in_play[count, outcome] * ratios[outcome]
        worth[count, Call.IN_PLAY] = in_play
    for strikes in range(2, -1, -1):
        after_ball = ratios[Event.WALK]
        for balls in range(3, -1, -1):
            count = balls * A_BALL + strikes
            after_ball = expected[count] = _weigh_calls(matchup, count, strikes, after_ball)


@step
def _weigh_calls(matchup: Matchup, count: int, strikes: int, after_ball: np.float32) -> np.float32:
    """Set the worth of that count's calls, and return the ratio to be expected in it."""
    at_bat, calls = matchup.at_bat, chain_of(matchup).calls[count]
    worth, hit = at_bat.worth[count], at_bat.ratios[Event.HIT_BY_PITCH]
    strike = at_bat.ratios[Event.STRIKEOUT] if strikes == 2 else at_bat.expected[count + A_STRIKE]
    expected = calls[Call.IN_PLAY] * worth[Call.IN_PLAY] + calls[Call.HIT_BATTER] * hit
    expected += (calls[Call.CALLED_STRIKE] + calls[Call.WHIFF]) * strike
    expected += calls[Call.BALL] * after_ball
    if strikes == 2:
        foul = expected = expected / (np.float32(1) - calls[Call.FOUL])
    else:
        foul, expected = strike, expected + calls[Call.FOUL] * strike
    worth[Call.BALL], worth[Call.FOUL], worth[Call.HIT_BATTER] = after_ball, foul, hit
    worth[Call.CALLED_STRIKE] = worth[Call.WHIFF] = strike
    return expected


@routine
def pace_running_game(matchup: Matchup) -> None:
    """Share out the running game's chances among the pitches that can be expected to offer one.

    An opening is a pitch that reaches the catcher and leaves the batter at the plate.
    """
    at_bat = matchup.at_bat
    calls, visits = chain_of(matchup).calls, chain_of(matchup).visits[at_bat.count]
    openings = wide_balls = np.float32(0)
    for count in range(COUNTS):
        if count < THREE_BALLS:
            worth = visits[count] * at_bat.worth[count, Call.BALL]
            openings += worth * calls[count, Call.BALL]
            wide_balls += worth * calls[count, CALLS]
        if count % 3 < 2:
            worth = visits[count] * at_bat.worth[count, Call.WHIFF]
            openings += worth * (calls[count, Call.CALLED_STRIKE] + calls[count, Call.WHIFF])
    expected = at_bat.expected[at_bat.count]
    at_bat.per_opening = expected / openings if openings else 0.0
    at_bat.per_wide_ball = expected / wide_balls if wide_balls else 0.0
    at_bat.running_spent = 0
