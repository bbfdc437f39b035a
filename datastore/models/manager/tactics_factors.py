"""Which sides of a spot each of the manager's tactics depends on.

A factor named SEEN is not fitted: its table is 1 where some manager made the move, and else 0.
"""

import numpy as np

from datastore.models.manager.odds import Factor, banded, crossed, flag
from datastore.models.manager.spots import Spots
from engine.arrays import Bools, Ints
from engine.baseball import HOME, INNINGS, SLOTS, STATES, Base
from engine.game.habits import BATTED_FOR, LAST_INNING, ROUT

SEEN = "seen"
Factors = dict[str, Factor]


def may_walk(spots: Spots) -> Bools:
    """Real managers walk a man with the bases empty or full too rarely to copy."""
    return ~np.isin(spots.state & 7, (0, 7))


def may_bunt(spots: Spots) -> Bools:
    return (spots.state & 7 > 0) & (spots.state < 16)


def walk_factors(spots: Spots) -> Factors:
    state, lead = Factor(spots.state, STATES), banded(spots.lead, -2, -1, 0, 1, 4, 7)
    inning = np.where(_can_win_at_once(spots), LAST_INNING + 1, spots.inning)
    return {
        "state": state,
        "score": crossed(banded(spots.inning, 3, 5, 7, 9, 10), lead),
        "late": crossed(banded(inning, 7, 11), state),
        SEEN: crossed(banded(inning, 4, 7, 9, 11), lead, state),
    }


def bunt_factors(spots: Spots) -> Factors:
    stage = banded(spots.inning + (spots.inning >= LAST_INNING) * spots.half, 3, 5, 7, 9, 10, 11)
    state = Factor(spots.state, STATES)
    return {
        "state": state,
        "score": crossed(stage, banded(spots.lead, -2, -1, 0, 1, 3, 5)),
        SEEN: crossed(banded(spots.inning, 7, 9), banded(spots.lead, -4, -2, -1, 3, 6), state),
    }


def steal_factors(spots: Spots) -> Factors:
    lead = banded(spots.lead, -5, -3, -2, -1, 0, 1, 3, 5, 7)
    return {
        "inning": Factor(spots.inning - 1, LAST_INNING),
        "score": crossed(banded(spots.inning, 4, 7, 9), lead),
    }


def indifference_factors(spots: Spots) -> Factors:
    """In a tie, a runner is ignored only when the winning run is on base ahead of him."""
    is_behind_winner = _can_win_at_once(spots) & (spots.state & 7 == 0b101)
    lead = np.where(is_behind_winner, 1, spots.lead)
    score = crossed(
        banded(spots.inning, 6, 8, 9),
        banded(lead, -7, -5, -3, -2, -1, 0, 1, 5),
        flag(is_behind_winner),
    )
    is_tying_run = (spots.lead == -2) & (np.bitwise_count(spots.state & 7) > 1)
    needless = ((np.abs(spots.lead) > 1) & ~is_tying_run) | is_behind_winner
    return {"score": score, SEEN: crossed(score, flag(needless))}


def pinch_hit_factors(spots: Spots) -> Factors:
    return {
        "inning": Factor(spots.inning - 1, LAST_INNING),
        "score": crossed(banded(spots.inning, 7, 9), banded(spots.lead, -7, -4, -2, 0, 1, 5, 8)),
        "runners": crossed(banded(spots.state & 7, 1, 2), flag(np.abs(spots.lead) >= ROUT)),
    }


def lift_reliever_factors(spots: Spots) -> Factors:
    return {name: pinch_hit_factors(spots)[name] for name in ("inning", "score")}


def pinch_run_factors(spots: Spots, ahead: Ints) -> Factors:
    """With `ahead` runners in before him, he is the tying run at a lead of -1."""
    lead = np.where(np.abs(spots.lead) >= ROUT, spots.lead, (spots.lead + ahead).clip(max=ROUT - 1))
    return {
        "inning": crossed(Factor(spots.inning - 1, LAST_INNING), flag(spots.half == HOME)),
        "score": crossed(banded(spots.inning, 8, 9), banded(lead, -7, -4, -2, -1, 0, 1, 3, 5, 8)),
    }


def runner_factors(base: Ints, just_reached: Ints) -> Factors:
    return {"base": crossed(Factor(base, Base.HOME), Factor(just_reached, 2))}


def new_fielder_factors(spots: Spots) -> Factors:
    return {
        "inning": crossed(Factor(spots.inning - 1, LAST_INNING), flag(spots.half == HOME)),
        "score": crossed(
            banded(spots.inning, 8, 9), banded(spots.lead, -9, -7, -4, 0, 1, 5, 8, 10)
        ),
    }


def double_switch_factors(spots: Spots) -> Factors:
    return {
        "inning": crossed(banded(spots.inning, 5, 7, 8, 9, 10), flag(spots.half == HOME)),
        "score": crossed(flag(spots.inning >= INNINGS), banded(spots.lead, -4, 0, 1, 5)),
    }


def due_up_factors(occasion: Ints, due: Ints, later: Ints) -> Factors:
    return {
        "due": crossed(Factor(occasion, BATTED_FOR + 1), Factor(due, SLOTS)),
        "later": Factor(later, SLOTS),
    }


def _can_win_at_once(spots: Spots) -> Bools:
    return (spots.inning >= INNINGS) & (spots.half == HOME) & (spots.lead == 0)
