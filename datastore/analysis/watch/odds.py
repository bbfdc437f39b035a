"""The chances of winning from any moment of a game, and of each outcome of a play."""

import numpy as np

from engine.arrays import Floats
from engine.baseball import AWAY, HOME, OUTCOMES, Event
from engine.game.live import Game
from engine.game.state import Order
from engine.pitches.bulk import play_games
from engine.pitches.live import LiveGame

GAMES = 4_000
REPLAYS = 4_000
# The game on show is number 0 of its seed. No estimate may use that one's random numbers.
FIRST_OTHER = 1


def home_wins(live: LiveGame, seed: int, numbers: range) -> float:
    """The home team's wins in the endings of those numbers. A tie counts half."""
    others = range(FIRST_OTHER + numbers.start, FIRST_OTHER + numbers.stop)
    wins = play_games(live, seed, others, box_scores=False, by_pitch=False).scores.wins
    return (len(numbers) + int(wins[HOME] - wins[AWAY])) / 2


def home_chance(live: LiveGame, seed: int) -> float:
    games = 1 if live.over else GAMES
    return home_wins(left_to_managers(live), seed, range(games)) / games


def left_to_managers(live: LiveGame) -> LiveGame:
    return live.managed_by_hand(AWAY, 0).managed_by_hand(HOME, 0)


def is_matchups_own(before: Game, event: Event) -> bool:
    """Whether a play was drawn from the eleven outcomes: no order, decision or running play."""
    return event < OUTCOMES and before.state.order == Order.NONE


def chances_behind(before: Game, event: Event, seed: int) -> Floats:
    """A play's chances by Event: exact for the matchup's own outcomes, or else from replays."""
    if is_matchups_own(before, event):
        return before.chances()
    replays = (before.reseeded(seed, FIRST_OTHER + each).after() for each in range(REPLAYS))
    return np.bincount([game.state.move.event for game in replays], minlength=len(Event)) / REPLAYS
