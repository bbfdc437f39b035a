"""Retrosheet's pitch sequences, such as `CB1*BF>X`."""

from functools import lru_cache
from typing import NamedTuple

from datastore.sources.retrosheet.notation import UnreadableError
from engine.baseball import Call

_CALLS = {
    "B": Call.BALL,
    "P": Call.BALL,
    "I": Call.INTENTIONAL_BALL,
    "V": Call.AUTOMATIC_BALL,
    "A": Call.AUTOMATIC_STRIKE,
    "C": Call.CALLED_STRIKE,
    "S": Call.WHIFF,
    "M": Call.WHIFF,
    "Q": Call.WHIFF,
    "F": Call.FOUL,
    "R": Call.FOUL,
    "T": Call.FOUL_TIP,
    "O": Call.FOUL_TIP,
    "L": Call.FOUL_BUNT,
    "H": Call.HIT_BATTER,
    "X": Call.IN_PLAY,
    "Y": Call.IN_PLAY,
    "K": Call.UNKNOWN,  # a strike, of unknown kind
    "U": Call.UNKNOWN,
}
_BALLS, _STRIKES, _AUTOMATIC = "BPIV", "ACSMQFRTOLK", "VA"
# Pickoff throws, blocked pitches, runners going, and plays that did not involve the batter.
_NOT_PITCHES = str.maketrans("", "", "123+*>.N?#! ")
_LONGEST = 100


class PitchSequence(NamedTuple):
    pitches: tuple[bytes, ...]  # for each: balls and strikes before it, and its call
    thrown: int  # automatic balls and strikes are not


@lru_cache(maxsize=100_000)
def read_sequence(text: str) -> PitchSequence:
    letters = text.upper().translate(_NOT_PITCHES)
    if len(letters) > _LONGEST or not _CALLS.keys() >= set(letters):
        raise UnreadableError(f"can't read the pitches {text[:60]!r}")
    pitches = []
    balls = strikes = 0
    for letter in letters:
        pitches.append(bytes((balls, strikes, _CALLS[letter])))
        # Umpires have lost count, so a fourth ball or third strike need not be the last.
        balls = min(balls + (letter in _BALLS), 3)
        strikes = min(strikes + (letter in _STRIKES), 2)
    return PitchSequence(tuple(pitches), sum(letter not in _AUTOMATIC for letter in letters))
