"""The 27-out simulation. It only counts moves and scores; every stat follows from those."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple, Self

import numpy as np

from engine import luck
from engine.arrays import Floats, Ints
from engine.background import Progress, in_chunks, no_progress
from engine.baseball import GAME_OUTS, SLOTS
from engine.compiled import kernel, step
from engine.league import League
from engine.lineup.chain import check_chances, out_chance, stints_by_outs
from engine.lineup.draws import Draws, draw_play, draws_of
from engine.lineup.stats import RUN_BINS, Batting

_BATTERS_PER_CHUNK = 1_500_000


class Tally(NamedTuple):
    """Whole numbers, so chunks add up to the same in any order."""

    made: Ints  # [slot, move]
    scores: Ints  # [runs]: games
    squared_runs: Ints  # [1]

    @classmethod
    def empty(cls, league: League) -> "Tally":
        shapes = (SLOTS, len(league.moves)), RUN_BINS, 1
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
        batting = Batting.of(league, tally.made / games)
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
        tally = Tally.empty(league)
        _play_games(draws, stints, seed, span.start, span.stop, tally)
        return tally

    total, chunk = Tally.empty(league), games_per_chunk(chances)
    async for tally in in_chunks(play, games, chunk, threads=threads, progress=progress):
        total.add(tally)
    return Simulated.of(league, total)


@kernel
def _play_games(draws: Draws, stints: Ints, seed: int, start: int, stop: int, tally: Tally) -> None:
    for game in range(start, stop):
        record_score(tally, _play_game(draws, stints, luck.stream(seed, game, 0), tally.made))


@step
def _play_game(draws: Draws, stints: Ints, key: np.uint64, made: Ints) -> int:
    runs = outs = state = slot = batter = attempt = 0
    stint = stints[0]
    while outs < GAME_OUTS:
        play = draw_play(draws, stint, slot, state, luck.bits(key, batter, attempt))
        made[slot, play.move] += 1
        runs += play.runs
        outs += play.outs_made
        state = play.next_state
        if play.on_the_bases:
            attempt += 1
            if play.outs_made and outs % 3 == 0:
                stint = stints[outs]
        else:
            batter, attempt, stint = batter + 1, 0, stints[outs]
            slot = slot + 1 if slot < SLOTS - 1 else 0
    return runs


@step
def record_score(tally: Tally, runs: int) -> None:
    tally.scores[min(runs, RUN_BINS - 1)] += 1
    tally.squared_runs[0] += runs * runs
