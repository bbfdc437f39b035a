"""The Situation: a moment in a game, from which a Scenario is played in place of the first pitch.

Players go by their ids, and lineup slots count from 0. Whatever is None is left to be estimated.
"""

from dataclasses import dataclass, replace
from typing import Self

from engine.baseball import AWAY, HOME, INNINGS, SLOTS
from engine.errors import BadInputError

LAST_INNING = 29
MAX_SCORE = 50
MAX_PITCHES, MAX_BATTERS_FACED = 200, 80
MAX_USED = 100


def _check_range(name: str, value: int | None, low: int, high: int) -> None:
    if value is not None and not low <= value <= high:
        raise BadInputError(f"{name} must be from {low} to {high}, not {value:,}")


@dataclass(frozen=True)
class Dugout:
    """One team's part of a Situation."""

    up: int | None = None  # the slot at bat, or due up
    pitcher: str | None = None
    pitch_count: int | None = None  # with those to the batter now up
    batters_faced: int | None = None
    used: tuple[str, ...] = ()  # pitchers and men of the bench who are out of the game

    def __post_init__(self) -> None:
        _check_range("the slot that is up", None if self.up is None else self.up + 1, 1, SLOTS)
        _check_range("a pitch count", self.pitch_count, 0, MAX_PITCHES)
        _check_range("batters faced", self.batters_faced, 0, MAX_BATTERS_FACED)
        _check_range("the number of men used", len(self.used), 0, MAX_USED)


@dataclass(frozen=True)
class Situation:
    inning: int = 1
    side: int = AWAY  # at bat
    score: tuple[int, int] = (0, 0)
    outs: int = 0
    bases: tuple[int, ...] | None = None  # occupied; None is empty but for an automatic runner
    runners: tuple[int, ...] | None = None  # the slot on each of those; None is the last batters
    count: tuple[int, int] = (0, 0)
    dugouts: tuple[Dugout, Dugout] = (Dugout(), Dugout())

    def __post_init__(self) -> None:
        _check_range("the inning", self.inning, 1, LAST_INNING)
        _check_range("the side at bat", self.side, AWAY, HOME)
        _check_range("outs", self.outs, 0, 2)
        _check_range("balls", self.count[0], 0, 3)
        _check_range("strikes", self.count[1], 0, 2)
        for runs in self.score:
            _check_range("a team's runs", runs, 0, MAX_SCORE)
        self._check_runners()
        self.check_score(INNINGS)

    def check_score(self, innings: int) -> None:
        """Refuse a score that a game scheduled for that many innings can't have by now."""
        away, home = self.score
        if home and (self.inning, self.side) == (1, AWAY):
            why = "the home team has not batted yet, so it can't have scored"
        elif home > away and self.inning >= innings + (self.side == AWAY):
            why = "with the home team ahead by then, the game would be over"
        else:
            return
        raise BadInputError(f"{why}; the score, {away}-{home}, is read as away-home")

    def with_teams_swapped(self) -> Self:
        """The same inning and score, with each team's men in the other's dugout."""
        return replace(self, dugouts=(self.dugouts[HOME], self.dugouts[AWAY]), runners=None)

    def _check_runners(self) -> None:
        bases, runners = self.bases or (), self.runners
        for base in bases:
            _check_range("a base", base, 1, 3)
        if len(set(bases)) < len(bases):
            raise BadInputError("two runners can't be on one base")
        if runners is None:
            return
        for slot in runners:
            _check_range("a runner's slot", slot + 1, 1, SLOTS)
        if len(runners) != len(bases):
            raise BadInputError("give one runner for each occupied base")
        if len(set(runners)) < len(runners):
            raise BadInputError("a runner can't be on two bases")
        if self.dugouts[self.side].up in runners:
            raise BadInputError("the batter can't also be on base")
