"""What each of a manager's choices is worth.

Every choice plays the same numbered endings, so its gain over standing pat is a mean of paired
differences. Errors come from the spread between batches of those endings.

The figures are looked at after every round, and a plain test repeated that often is sooner or later
passed by chance. So a verdict needs the O'Brien-Fleming boundary: CLEAR standard errors once all
the endings are played, and CLEAR / sqrt(share played) before. It then stands. A move that is worth
nothing is called better about three times in a thousand, and a worse move less often.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from datastore.analysis.watch.odds import home_wins, left_to_managers
from engine.arrays import Floats
from engine.background import in_chunks
from engine.baseball import HOME
from engine.game.choices import Action, Choice
from engine.game.live import Game
from engine.game.setup import NOBODY, STRANGER
from engine.pitches.live import LiveGame

BATCH, ROUND = 50, 500
BETTER_GLOVE = 0.001  # hits saved per ball in play: about three runs a season
CLEAR = 3  # standard errors


class Verdict(Enum):
    NOT_YET = auto()
    TOO_CLOSE = auto()  # after all the endings
    BETTER = auto()
    WORSE = auto()


@dataclass(frozen=True)
class MoveValue:
    choice: Choice | None  # None stands pat
    games: int
    chance: float  # of winning, for the side that chooses
    error: float
    gain: float
    gain_error: float
    verdict: Verdict


def options(live: LiveGame, side: int) -> list[Choice | None]:
    """Standing pat, then the orders, then the substitutions that are worth weighing."""
    choices = [each for each in live.choices(side) if _is_worth_weighing(live.game, side, each)]
    return [None, *sorted(choices, key=lambda each: (each.player != NOBODY, each.base))]


def _is_worth_weighing(game: Game, side: int, choice: Choice) -> bool:
    """Of the hundreds of changes in the field, only a better glove off the bench is weighed."""
    if choice.action != Action.FIELD:
        return choice.action != Action.DOUBLE_SWITCH
    team, hitters = game.state.teams[side], game.setup.teams[side].hitters
    man, coming = team.slots[choice.slot], hitters[choice.player]
    return bool(
        team.entered_slot[choice.player] == NOBODY
        and coming.unfamiliarity[man.post] < STRANGER
        and coming.hits_saved[man.post] > hitters[man.hitter].hits_saved[man.post] + BETTER_GLOVE
    )


async def weigh_choices(
    live: LiveGame,
    side: int,
    seed: int,
    games: int,
    later_cost: Callable[[LiveGame], float] = lambda _: 0,
    *,
    threads: int | None = None,
) -> AsyncIterator[list[MoveValue]]:
    """The values of the `options`, ever sharper. Automatic managers follow this batter.

    `later_cost` is what playing on from a moment takes from later games; gains are net of it.
    """
    choices = options(live, side)
    starts = [after_choice(live, side, choice) for choice in choices]
    costs = np.array(await asyncio.to_thread(lambda: list(map(later_cost, starts))))

    def play(numbers: range) -> Floats:
        return np.column_stack([win_shares(start, side, seed, numbers, BATCH) for start in starts])

    shares, verdicts = np.zeros((0, len(choices))), [Verdict.NOT_YET] * len(choices)
    async for more in in_chunks(play, games, ROUND, threads=threads):
        shares = np.vstack([shares, more])
        played, gains = BATCH * len(shares), estimates(shares - shares[:, :1] - costs + costs[0])
        verdicts = [
            verdict_on(*each, played / games) for each in zip(verdicts, *gains, strict=True)
        ]
        figures = zip(choices, *estimates(shares), *gains, verdicts, strict=True)
        yield [MoveValue(choice, played, *rest) for choice, *rest in figures]


def after_choice(live: LiveGame, side: int, choice: Choice | None) -> LiveGame:
    """Return the game once a side has chosen, with automatic managers from the next batter on."""
    held = left_to_managers(live).managed_by_hand(side, 1)
    return held.choose(side, choice) if choice else held


def win_shares(start: LiveGame, side: int, seed: int, numbers: range, batch: int) -> Floats:
    """Return the share that a side wins of each `batch` of the endings of those numbers."""
    batches = [numbers[at : at + batch] for at in range(0, len(numbers), batch)]
    home = np.array([home_wins(start, seed, each) / len(each) for each in batches])
    return home if side == HOME else 1 - home


def verdict_on(so_far: Verdict, gain: float, error: float, share_played: float) -> Verdict:
    if so_far != Verdict.NOT_YET:
        return so_far
    if abs(gain) * share_played**0.5 > CLEAR * error:
        return Verdict.BETTER if gain > 0 else Verdict.WORSE
    return Verdict.TOO_CLOSE if share_played >= 1 else Verdict.NOT_YET


def estimates(batches: Floats) -> tuple[list[float], list[float]]:
    """The mean of each column of [batch, choice], and its standard error."""
    errors = batches.std(axis=0, ddof=1) / np.sqrt(len(batches))
    return batches.mean(axis=0).tolist(), errors.tolist()
