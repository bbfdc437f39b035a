"""Each hitter's rates against the whole plan of pitching, and why he bats where he does."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from datastore.analysis.lineup.hitters import line_of
from datastore.simulation.opposition import Opposition
from datastore.simulation.plans import changes_of
from engine.baseball import GAME_OUTS, SLOTS
from engine.lineup.stats import StatLine
from engine.scenario import Hitter

_ALIKE = 0.0005  # rates this close print the same
_PLACES = ("Best", "2nd-best", "3rd-best", *(f"{place}th-best" for place in range(4, SLOTS)))
_TOP, _HEART, _BOTTOM = range(2), range(2, 5), range(6, SLOTS)


class Placed(NamedTuple):
    """A hitter in the best order."""

    hitter: Hitter
    line: StatLine  # for one plate appearance
    reason: str
    elsewhere: float | None  # the fewest runs a game lost with him in any other slot


def lines_against(
    against: Opposition, now: Sequence[Hitter], hitters: Sequence[Hitter]
) -> list[StatLine]:
    """Hitters' rates with each pitcher weighted by the outs that he gets against lineup `now`."""
    outs = np.diff([0, *changes_of(against.average_stints(now)), GAME_OUTS])
    chances = np.average(against.chances(hitters), axis=0, weights=outs)
    return [line_of(against.matchups, his) for his in chances]


def reasons(
    hitters: Sequence[Hitter], names: Sequence[str], lines: Sequence[StatLine]
) -> list[str]:
    """For each slot, what its hitter does best among the nine and what the slot makes of that.

    The search needs no reasons, so these describe its result; they did not produce it.
    """
    if np.ptp([(line.obp, line.slg) for line in lines], axis=0).max() < _ALIKE:
        return ["All nine hit alike"] * SLOTS
    return [
        "Locked in this slot" if hitter.locked else _reason(slot, names, lines)
        for slot, hitter in enumerate(hitters)
    ]


def _reason(slot: int, names: Sequence[str], lines: Sequence[StatLine]) -> str:
    def rank(rates: list[float]) -> int:
        return sum(other > rates[slot] + _ALIKE for other in rates)

    def described(place: int, skill: str) -> str:
        return f"{_PLACES[place] if place < len(_PLACES) else 'Weakest'} {skill}"

    bat, on_base = rank([line.woba for line in lines]), rank([line.obp for line in lines])
    power = rank([line.slg - line.avg for line in lines])
    setter = max((slot - 1, slot - 2), key=lambda each: lines[each].obp)
    driver = max(((slot + 1) % SLOTS, (slot + 2) % SLOTS), key=lambda each: lines[each].slg)
    if slot == 0:
        skill = described(on_base, "OBP") if on_base <= bat else described(bat, "bat")
        if min(on_base, bat) in _BOTTOM:
            return f"{skill}; the better bats need men on"
        return f"{skill}, so he bats most often"
    if bat in _TOP and slot <= _HEART[1]:
        return f"{described(bat, 'bat')}: many turns, and men on"
    if bat >= _BOTTOM[0] and slot >= _BOTTOM[0] - 1:
        if slot == SLOTS - 1 and bat < slot and on_base < power:
            return f"{described(bat, 'bat')}, but gets on for {names[driver]}"
        return f"{described(bat, 'bat')}, so he bats less often"
    if power <= on_base:
        return f"{described(power, 'power')}, to drive in {names[setter]}"
    return f"{described(on_base, 'OBP')}, to get on for {names[driver]}"
