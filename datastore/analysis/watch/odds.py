"""The chances of winning from any moment of a game, and those behind a play."""

import numpy as np

from engine.arrays import Floats
from engine.baseball import AWAY, HOME, OUTCOMES, Event
from engine.game.live import Play
from engine.game.state import Order
from engine.pitches.bulk import play_games
from engine.pitches.live import LiveGame

GAMES = 4_000
REPLAYS = 4_000
# The game on show is number 0 of its seed. No estimate may peek at that one's luck.
FIRST_OTHER = 1


def home_wins(live: LiveGame, seed: int, numbers: range) -> float:
    """In how many of those endings, a tie being half. The same numbers bring the same luck."""
    others = range(FIRST_OTHER + numbers.start, FIRST_OTHER + numbers.stop)
    wins = play_games(live, seed, others, box_scores=False, by_pitch=False).scores.wins
    return (len(numbers) + int(wins[HOME] - wins[AWAY])) / 2


def home_chance(live: LiveGame, seed: int) -> float:
    games = 1 if live.over else GAMES
    return home_wins(left_to_managers(live), seed, range(games)) / games


def left_to_managers(live: LiveGame) -> LiveGame:
    return live.managed_by_hand(AWAY, 0).managed_by_hand(HOME, 0)


def is_matchups_own(play: Play) -> bool:
    """Whether it was drawn from the eleven outcomes: no order, decision or running play."""
    return play.event < OUTCOMES and play.before.state.order == Order.NONE


def chances_behind(play: Play, seed: int) -> Floats:
    """By Event: exact for the matchup's own outcomes, or else the shares of many replays."""
    if is_matchups_own(play):
        return play.before.chances()
    replays = (play.before.reseeded(seed, FIRST_OTHER + each).after() for each in range(REPLAYS))
    return np.bincount([game.state.move.event for game in replays], minlength=len(Event)) / REPLAYS
