"""Grades a manager's choice against the best of his others.

The best of many noisy estimates is too high. So the alternatives are first screened on one set of
endings, and the pick of them is measured afresh on another, as are the choice and standing pat.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from datastore.analysis.watch.choices import (
    Verdict,
    after_choice,
    estimates,
    verdict_on,
    win_shares,
)
from engine.arrays import Floats
from engine.game.choices import Action, Choice
from engine.pitches.live import LiveGame

SCREENING, GAMES, BATCH = 4_000, 12_000, 300
WEIGHED = (
    *(Action.CHANGE_PITCHER, Action.WALK),
    *(Action.PINCH_HIT, Action.PINCH_RUN, Action.BUNT, Action.STEAL),
)


@dataclass(frozen=True)
class Comparison:
    """Another choice, and what the one made gained over it."""

    choice: Choice | None  # None stands pat
    chance: float  # of winning, for the side that chooses
    gain: float
    gain_error: float

    @property
    def verdict(self) -> Verdict:
        return verdict_on(Verdict.NOT_YET, self.gain, self.gain_error, 1)


@dataclass(frozen=True)
class Grade:
    chance: float
    error: float
    best_other: Comparison
    standing_pat: Comparison | None  # None where he had to do something


def open_choices(live: LiveGame, side: int) -> list[Choice]:
    """The tactics, and the changes that bring in a man from the bench or a named reliever."""
    named = live.game.setup.teams[side].pooled_bullpen
    return [
        each
        for each in live.choices(side)
        if each.action in WEIGHED and (each.action != Action.CHANGE_PITCHER or each.player < named)
    ]


def grade(
    live: LiveGame, side: int, made: Choice | None, others: Sequence[Choice | None], seed: int
) -> Grade:
    """Grade the choice `made` against the `others`, among which None is standing pat."""

    def shares(choice: Choice | None, numbers: range) -> Floats:
        return win_shares(after_choice(live, side, choice), side, seed, numbers, BATCH)

    moves = [each for each in others if each]
    if len(moves) > 1:
        screening = range(GAMES, GAMES + SCREENING)
        moves = [max(moves, key=lambda each: shares(each, screening).mean())]
    finalists: list[Choice | None] = [*moves, *[None] * (None in others)]
    won = np.column_stack([shares(each, range(GAMES)) for each in (made, *finalists)])
    chances, errors = estimates(won)
    gains = estimates(won[:, :1] - won[:, 1:])
    compared = list(map(Comparison, finalists, chances[1:], *gains))
    best = max(compared, key=lambda each: each.chance)
    return Grade(chances[0], errors[0], best, compared[-1] if None in others else None)


def best_move(live: LiveGame, side: int, seed: int) -> Comparison | None:
    """The move that clearly beats standing pat now, if one does. Its `gain` is its own."""
    if not (choices := open_choices(live, side)):
        return None
    best = grade(live, side, None, choices, seed).best_other
    move = Comparison(best.choice, best.chance, -best.gain, best.gain_error)
    return move if move.verdict == Verdict.BETTER else None
