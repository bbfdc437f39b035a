"""Retrosheet's pitch sequences, such as `CB1*BF>X`."""

import numpy as np
import pandas as pd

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
_LETTERS = "".join(_CALLS).encode()
_BALLS, _STRIKES = b"BPIV", b"ACSMQFRTOLK"
# Pickoff throws, blocked pitches, runners going, and plays that did not involve the batter.
_NOT_PITCHES = b"123+*>.N?#! "
_LONGEST = 100


def pitch_letters(text: str) -> bytes:
    """A letter for each pitch, automatic ball or automatic strike."""
    letters = text.encode().upper().translate(None, _NOT_PITCHES)
    if len(letters) > _LONGEST or letters.strip(_LETTERS):
        raise UnreadableError(f"can't read the pitches {text[:60]!r}")
    return letters


def pitches_thrown(letters: bytes) -> int:
    return len(letters.translate(None, b"VA"))


def counts_and_calls(letters: bytes, appearance: pd.DataFrame) -> pd.DataFrame:
    """`balls`, `strikes` and `call` for each letter, given a row that says whose pitch it was."""
    codes = np.frombuffer(letters, np.uint8)
    counted = pd.DataFrame({
        "balls": np.isin(codes, list(_BALLS)),
        "strikes": np.isin(codes, list(_STRIKES)),
    }).astype(int)  # fmt: skip
    before = counted.groupby([appearance["game"], appearance["play"]]).cumsum() - counted
    calls = letters.translate(bytes.maketrans(_LETTERS, bytes(_CALLS.values())))
    # Fouls don't make a third strike, and umpires have lost count of balls.
    return pd.DataFrame({
        "balls": before["balls"].clip(upper=3),
        "strikes": before["strikes"].clip(upper=2),
        "call": np.frombuffer(calls, np.int8),
    })  # fmt: skip
