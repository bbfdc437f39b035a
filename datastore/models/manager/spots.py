"""The spot that a manager is in, and which sides of it each of his decisions depends on."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import state_before
from datastore.models.manager.odds import Factor, banded, crossed, flag
from engine.arrays import Ints
from engine.baseball import HOME, INNINGS, STATES
from engine.game.habits import LAST_INNING, MAX_LEAD, MOMENT_SHAPE, MOMENTS, SWITCH

HANDS = {"L": 0, "R": 1, "S": SWITCH}


class Spots(NamedTuple):
    inning: Ints  # 9 is the last scheduled
    half: Ints
    lead: Ints  # the batting side's
    state: Ints


def every_spot() -> Spots:
    """Return every spot by [moment, state], as the engine's tables of habits are indexed."""
    inning, half, lead, state = np.indices((*MOMENT_SHAPE, STATES)).reshape(4, MOMENTS, STATES)
    return Spots(inning + 1, half, lead - MAX_LEAD, state)


def spots_of(log: GameLog) -> pd.DataFrame:
    """The fields of Spots for each play."""
    plays = log.plays
    scheduled = plays["game"].map(log.games.set_index("game")["scheduled_innings"])
    return pd.DataFrame(
        {
            "inning": (plays["inning"] + INNINGS - scheduled).clip(1, LAST_INNING),
            "half": plays["half"],
            "lead": (plays["score"] - plays["opponent_score"]).clip(-MAX_LEAD, MAX_LEAD),
            "state": state_before(plays),
        }
    )


def as_spots(rows: pd.DataFrame) -> Spots:
    return Spots(*(rows[name].to_numpy(np.intp) for name in Spots._fields))


def bats_of(log: GameLog, players: "pd.Series[str]") -> Ints:
    hands = log.people.drop_duplicates("player").set_index("player")["bats"].map(HANDS)
    return players.map(hands).fillna(SWITCH).to_numpy(np.intp)


def situation(inning: Ints, lead: Ints) -> Factor:
    """The kinds of moment that call for different relievers. `lead` is the batting side's."""
    return crossed(banded(inning, 6, 7, 8, 9, 10), banded(lead, -5, -3, 0, 1, 4))


def mop_up_factors(spots: Spots) -> dict[str, Factor]:
    """Describe when a position player may pitch: by inning, side and score."""
    return {
        "inning": crossed(banded(spots.inning, 7, 8, 9, 10), flag(spots.half == HOME)),
        "score": banded(spots.lead, -9, -7, 5, 6, 7, 8, 9, 10),
    }
