"""The 27-out simulation. It only counts moves and scores; every stat follows from those."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple, Self

import numpy as np

from engine import rng
from engine.arrays import Floats, Ints
from engine.background import Progress, in_chunks, no_progress
from engine.baseball import GAME_OUTS, PLATE_EVENTS, SLOTS
from engine.jit.decorators import kernel, step
from engine.league import League
from engine.lineup.chain import check_chances, out_chance, stints_by_outs
from engine.lineup.draws import Draws, draws_of, first_guess, search_from
from engine.lineup.stats import RUN_BINS, Batting
from engine.records import Record, Records, UInt32

_BATTERS_PER_CHUNK = 3_000_000
_GAMES_AT_ONCE = 16


class _Game(Record):
    """One of the games that take turns."""

    key: np.uint64
    bits: np.uint64
    guess: np.uint64
    runs: UInt32
    outs: UInt32
    turn: UInt32
    stint: UInt32
    batter: UInt32
    attempt: UInt32


class Tally(NamedTuple):
    """Counts over games. They are whole numbers, so chunks add up alike in any order."""

    made: Ints  # by a Play's counter
    scores: Ints  # [runs]: games
    squared_runs: Ints  # [1]

    @classmethod
    def empty(cls, league: League) -> "Tally":
        shapes = SLOTS * len(league.moves), RUN_BINS, 1
        return cls(*(np.zeros(shape, np.int64) for shape in shapes))

    def add(self, other: "Tally") -> None:
        for mine, theirs in zip(self, other, strict=True):
            mine += theirs


@dataclass(frozen=True)
class Simulated:
    games: int
    batting: Batting
    distribution: tuple[float, ...]  # shares of games by runs; the last is that many or more
    runs_se: float

    @classmethod
    def of(cls, league: League, tally: Tally) -> Self:
        games = int(tally.scores.sum())
        batting = Batting.of(league, tally.made.reshape(SLOTS, -1) / games)
        variance = max(0.0, tally.squared_runs[0] / games - batting.line.runs**2)
        runs_se = sqrt(variance / max(games - 1, 1))
        return cls(games, batting, tuple((tally.scores / games).tolist()), runs_se)


def games_per_chunk(chances: Floats) -> int:
    return int(_BATTERS_PER_CHUNK * out_chance(chances).mean(axis=-1).min() / GAME_OUTS)


async def simulate(
    league: League,
    chances: Floats,
    changes: Sequence[int] = (),
    *,
    games: int,
    seed: int,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> Simulated:
    """Play games 0 to `games` - 1 of this seed."""
    check_chances(chances, len(changes) + 1, SLOTS)
    draws, stints = draws_of(league, chances), stints_by_outs(changes)

    def play(span: range) -> Tally:
        tally, in_turn = Tally.empty(league), _Game.many(min(_GAMES_AT_ONCE, len(span)))
        _play_games(in_turn, draws, stints, seed, span.start, span.stop, tally)
        return tally

    total, chunk = Tally.empty(league), games_per_chunk(chances)
    async for tally in in_chunks(play, games, chunk, threads=threads, progress=progress):
        total.add(tally)
    return Simulated.of(league, total)


@kernel
def _play_games(
    games: Records[_Game],
    draws: Draws,
    stints: Ints,
    seed: int,
    start: int,
    stop: int,
    tally: Tally,
) -> None:
    """Interleave several games, so the processor plays one while another waits on memory."""
    for index in range(len(games)):
        _begin(games[index], rng.stream(seed, start + index, 0), stints)
    under_way, upcoming = len(games), start + len(games)
    while under_way:
        for index in range(len(games)):
            _draw(games[index], draws)
        for index in range(len(games)):
            game = games[index]
            if game.outs >= GAME_OUTS:
                continue
            _play(game, draws, stints, tally.made)
            if game.outs >= GAME_OUTS:
                record_score(tally, game.runs)
                if upcoming < stop:
                    _begin(game, rng.stream(seed, upcoming, 0), stints)
                    upcoming += 1
                else:
                    under_way -= 1


@step
def _begin(game: _Game, key: np.uint64, stints: Ints) -> None:
    game.key, game.stint = key, stints[0]
    game.runs = game.outs = game.turn = game.batter = game.attempt = 0


@step
def _draw(game: _Game, draws: Draws) -> None:
    """Do the part of a play that has no branch for the processor to guess wrong."""
    game.bits = rng.bits(game.key, game.batter, game.attempt)
    game.guess = first_guess(draws, game.stint, game.turn, game.bits)


@step
def _play(game: _Game, draws: Draws, stints: Ints, made: Ints) -> None:
    play = search_from(draws, game.guess, game.bits)
    made[play.counter] += 1
    game.runs += play.runs
    game.outs += play.outs_made
    game.turn = play.next_turn
    if play.event >= PLATE_EVENTS:
        game.attempt += 1
        if play.outs_made and game.outs % 3 == 0:
            game.stint = stints[game.outs]
    else:
        game.batter += 1
        game.attempt = 0
        game.stint = stints[game.outs]


@step
def record_score(tally: Tally, runs: int) -> None:
    tally.scores[min(runs, RUN_BINS - 1)] += 1
    tally.squared_runs[0] += runs * runs
