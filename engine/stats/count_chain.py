"""A plate appearance as a Markov chain over the twelve counts.

A pitch goes through steps: in the zone or not; swing or take; a take's ball, strike or hit batter;
a swing's contact or whiff; contact fair or foul; a home run or not; the other seven batted balls.
Each step is a choice among *options*, and a pitch's Result is a path through them. Arrays over
options hold every step three times, once for each Place, and then the zone step.
"""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from engine.arrays import Floats
from engine.baseball import OUTCOME_NAMES, OUTCOMES, Event


class Place(IntEnum):
    ANYWHERE = 0  # for seasons without locations
    ZONE = 1
    OUTSIDE = 2


class Result(IntEnum):
    BALL = 0
    CALLED_STRIKE = 1
    HIT_BATTER = 2
    WHIFF = 3
    FOUL = 4
    IN_PLAY = 5  # the first of eight: Event.SINGLE to Event.POPUP, in order


_BATTED = OUTCOME_NAMES[Event.SINGLE :]
RESULTS = Result.IN_PLAY + len(_BATTED)
STEPS = {
    "swing": ("swing", "take"),
    "take": ("ball", "called", "HBP"),
    "contact": ("contact", "whiff"),
    "fair": ("fair", "foul"),
    "homer": ("HR", "in_park"),
    "batted": tuple(name for name in _BATTED if name != "HR"),
}
_PATHS = [
    *[{"take", option} for option in STEPS["take"]],
    {"swing", "whiff"},
    {"swing", "contact", "foul"},
    *[{"swing", "contact", "fair", name, "HR" if name == "HR" else "in_park"} for name in _BATTED],
]
# (place, step, option)
OPTIONS = (
    *[(place, step, option) for place in Place for step in STEPS for option in STEPS[step]],
    *[(Place.ANYWHERE, "zone", place.name) for place in (Place.ZONE, Place.OUTSIDE)],
)
PLAIN_OPTIONS = sum(map(len, STEPS.values()))
# [place * RESULTS + result, option]: whether such a pitch took that option.
TAKES = np.array(
    [
        [
            option == place.name or (option in path and where in (place, Place.ANYWHERE))
            for where, _, option in OPTIONS
        ]
        for place in Place
        for path in _PATHS
    ],
    float,
)
# [option, option]: whether two are rivals at one step, so `counts @ RIVALS` gives its trials.
RIVALS = np.array([[one[:2] == other[:2] for other in OPTIONS] for one in OPTIONS], float)


@dataclass(frozen=True)
class Chain:
    """The options in use, and the places that pitches go to."""

    options: slice
    places: slice

    def pitch_chances(self, league: Floats, ratios: Floats) -> Floats:
        """[..., count, place in use, result] from [..., count, option] and [..., option].

        At each step the league's chances are multiplied by the ratios and scaled to add up to 1.
        """
        takes = TAKES.reshape(len(Place), RESULTS, -1)[self.places, :, self.options]
        weights = league[..., self.options] * ratios[..., None, self.options]
        flat = weights.reshape(-1, weights.shape[-1])
        chances = flat / (flat @ RIVALS[self.options, self.options])
        paths = np.exp(np.log(chances) @ takes.reshape(-1, flat.shape[1]).T)
        return paths.reshape(*weights.shape[:-1], -1, RESULTS)

    def outcomes(self, league: Floats, ratios: Floats) -> Floats:
        return walk_counts(self.pitch_chances(league, ratios).sum(axis=-2))


PLAIN = Chain(slice(0, PLAIN_OPTIONS), slice(0, Place.ZONE))
ZONED = Chain(slice(PLAIN_OPTIONS, None), slice(Place.ZONE, None))


def walk_counts(pitches: Floats) -> Floats:
    """[..., outcome] from each count's [..., count, result] chances.

    A two-strike foul leaves the count as it was, so a visit to it lasts 1 / (1 - foul) pitches.
    """
    pitches = np.moveaxis(pitches, (-2, -1), (0, 1))
    visits = np.zeros(
        (5, 4, *pitches.shape[2:])
    )  # [balls, strikes], with ball four and strike three
    visits[0, 0] = 1
    outcomes = np.zeros((OUTCOMES, *pitches.shape[2:]))
    for count, chances in enumerate(pitches):
        balls, strikes = divmod(count, 3)
        foul, fouls_count = chances[Result.FOUL], strikes < 2
        thrown = visits[balls, strikes] / (1 if fouls_count else 1 - foul) * chances
        strike = (
            thrown[Result.CALLED_STRIKE] + thrown[Result.WHIFF] + fouls_count * thrown[Result.FOUL]
        )
        visits[balls + 1, strikes] += thrown[Result.BALL]
        visits[balls, strikes + 1] += strike
        outcomes[Event.HIT_BY_PITCH] += thrown[Result.HIT_BATTER]
        outcomes[Event.SINGLE :] += thrown[Result.IN_PLAY :]
    outcomes[Event.WALK], outcomes[Event.STRIKEOUT] = (
        visits[4].sum(axis=0),
        visits[:, 3].sum(axis=0),
    )
    return np.moveaxis(outcomes, 0, -1)
