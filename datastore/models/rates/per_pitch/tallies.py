"""From a game log's pitches to the options that each player took, and was expected to."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from engine.arrays import Floats, Ints
from engine.baseball import COUNTS, OUTCOMES, Call, Event
from engine.stats.count_chain import OPTIONS, RESULTS, RIVALS, TAKES, Place, Result
from engine.stats.log5 import OVERALL

# The share of plate appearances that must have pitches, and of pitches that must have locations.
ENOUGH_SEQUENCES, ENOUGH_LOCATIONS = 0.8, 0.95
SHAPE = (OVERALL, COUNTS, len(Place) * RESULTS)
OPTION_NAMES = [f"{place.name.lower()}_{option.lower()}" for place, _, option in OPTIONS]
# A count borrows this many trials of each step from all counts, and a platoon cell from all cells.
_COUNT_PRIOR, _CELL_PRIOR = 2, 20
_LAST_ZONE = 9
_RESULTS = {
    **dict.fromkeys((Call.BALL, Call.INTENTIONAL_BALL, Call.AUTOMATIC_BALL), Result.BALL),
    **dict.fromkeys((Call.CALLED_STRIKE, Call.AUTOMATIC_STRIKE), Result.CALLED_STRIKE),
    **dict.fromkeys((Call.WHIFF, Call.FOUL_TIP), Result.WHIFF),
    **dict.fromkeys((Call.FOUL, Call.FOUL_BUNT), Result.FOUL),
    Call.HIT_BATTER: Result.HIT_BATTER,
    Call.IN_PLAY: Result.IN_PLAY,
}


def classified(log: GameLog) -> pd.DataFrame | None:
    """Give each pitch its `row` in the plays and its `kind`, a flat index into SHAPE."""
    plays = log.plays[["game", "play", "bats", "throws", "event"]].reset_index(names="row")
    plays = plays[plays["event"] < OUTCOMES]
    pitches = log.pitches[["game", "play", "balls", "strikes", "call", "zone"]].merge(plays)
    pitches = pitches[pitches["call"].isin(list(_RESULTS))]
    if pitches.empty or pitches["row"].nunique() < ENOUGH_SEQUENCES * len(plays):
        return None
    result = _results(pitches)
    cell, count = pitches["bats"] * 2 + pitches["throws"], pitches["balls"] * 3 + pitches["strikes"]
    kind = np.ravel_multi_index((cell, count, _places(pitches, result) * RESULTS + result), SHAPE)
    return pd.DataFrame({"row": pitches["row"], "kind": kind}, dtype=np.int32)


def _results(pitches: pd.DataFrame) -> Ints:
    result = pitches["call"].map(_RESULTS).to_numpy(np.int64, copy=True)
    result[(pitches["call"] == Call.FOUL_BUNT) & (pitches["strikes"] == 2)] = Result.WHIFF
    batted = np.maximum(pitches["event"].to_numpy() - Event.SINGLE, 0)
    return result + (result == Result.IN_PLAY) * batted


def _places(pitches: pd.DataFrame, result: Ints) -> Ints:
    """Place each pitch in or out of the zone; the few that tracking missed go by their calls."""
    zone = pitches["zone"].to_numpy()
    if (zone > 0).mean() < ENOUGH_LOCATIONS:
        return np.full(len(zone), Place.ANYWHERE)
    missed = np.isin(result, (Result.BALL, Result.HIT_BATTER))
    return np.where(np.where(zone > 0, zone > _LAST_ZONE, missed), Place.OUTSIDE, Place.ZONE)


def league_options(kinds: Ints) -> Floats:
    """Count how often each option was taken, by [cell, count, option]."""
    return np.bincount(kinds, minlength=np.prod(SHAPE)).reshape(SHAPE) @ TAKES


def league_chances(taken: Floats) -> Floats:
    """Return chances by [cell, count, option], with the hands-blind cell last; none is zero."""

    def shares(counts: Floats) -> Floats:
        return counts / (counts @ RIVALS)

    any_count = shares(taken.sum(axis=(0, 1)) + 0.5)
    overall = shares(taken.sum(axis=0) + _COUNT_PRIOR * any_count)
    return np.concatenate([shares(taken + _CELL_PRIOR * overall), overall[None]])


def observed_and_expected(who: Ints, kinds: Ints, players: int, league: Floats) -> Floats:
    """Count options by [player, observed or expected, cell, option], given each man's counts."""
    size = int(np.prod(SHAPE))
    taken = np.bincount(who * size + kinds, minlength=players * size).reshape(-1, SHAPE[-1]) @ TAKES
    trials = (taken @ RIVALS).reshape(players, OVERALL, COUNTS, -1)
    observed = taken.reshape(trials.shape).sum(axis=2)
    return np.stack([observed, (trials * league[:OVERALL]).sum(axis=2)], axis=1)
