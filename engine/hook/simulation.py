"""The 27-out simulation with the starter left in until the modeled manager takes him out."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from engine import rng
from engine.arrays import Floats, Ints
from engine.background import Progress, in_chunks, no_progress
from engine.baseball import GAME_OUTS, PLATE_EVENTS, SLOTS
from engine.hook.outing import Outing, note_play
from engine.hook.trees import Hook, is_pulled
from engine.jit.decorators import kernel, step
from engine.league import League
from engine.lineup.chain import BASES, check_chances
from engine.lineup.draws import Draws, draw_play, draws_of
from engine.lineup.exact import Exits
from engine.lineup.simulation import Simulated, Tally, games_per_chunk, record_score
from engine.records import Records

# A table of this many equally likely values stands for a distribution.
QUANTILES = 64
MOST_PITCHES = 200
_STARTER, _BULLPEN = 0, 1
# Purposes of random numbers; those below are the attempts at a plate appearance.
_HOOK, _PITCHES, _SUPPORT = 64, 65, 66
_SLOWER_THAN_PLAIN = 5


class Start(NamedTuple):
    """What a start needs besides the hitters' chances."""

    hook: Hook
    pitch_counts: Ints  # [plate event, quantile]
    support: Ints  # [quantile]: his own team's runs in an inning
    at_home: bool


@dataclass(frozen=True)
class Starts:
    """How long the starter lasted."""

    exits: Exits
    by_pitches: tuple[int, ...]  # games; the last is MOST_PITCHES or more

    @classmethod
    def of(cls, lengths: Ints) -> Self:
        return cls(Exits.of(lengths.sum(axis=1)), tuple(lengths.sum(axis=0).tolist()))

    @property
    def outs(self) -> float:
        return self.exits.mean

    @property
    def pitches(self) -> float:
        return float(np.average(np.arange(MOST_PITCHES + 1), weights=self.by_pitches))


@dataclass(frozen=True)
class Hooked:
    simulated: Simulated
    starts: Starts


def sample_starts(league: League, chances: Floats, start: Start, games: int, seed: int) -> Starts:
    """Sample the starter's lengths quickly, stopping each game when he leaves it."""
    check_chances(chances, 1, SLOTS)
    _, lengths = _play(league, draws_of(league, chances), start, seed, range(games), finish=False)
    return Starts.of(lengths)


async def simulate_with_hook(
    league: League,
    chances: Floats,
    start: Start,
    *,
    games: int,
    seed: int,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> Hooked:
    """Play games 0 to `games` - 1; `chances` are [starter or bullpen, slot, outcome]."""
    check_chances(chances, 2, SLOTS)
    draws, chunk = draws_of(league, chances), games_per_chunk(chances) // _SLOWER_THAN_PLAIN

    def play(span: range) -> tuple[Tally, Ints]:
        return _play(league, draws, start, seed, span, finish=True)

    total, all_lengths = play(range(0))
    async for tally, lengths in in_chunks(play, games, chunk, threads=threads, progress=progress):
        total.add(tally)
        all_lengths += lengths
    return Hooked(Simulated.of(league, total), Starts.of(all_lengths))


def _play(
    league: League, draws: Draws, start: Start, seed: int, games: range, *, finish: bool
) -> tuple[Tally, Ints]:
    tally, lengths = Tally.empty(league), np.zeros((GAME_OUTS + 1, MOST_PITCHES + 1), np.int64)
    _play_games(draws, start, seed, games.start, games.stop, finish, tally, lengths, Outing.many(2))
    return tally, lengths


@kernel
def _play_games(
    draws: Draws,
    start: Start,
    seed: int,
    first: int,
    stop: int,
    finish: bool,
    tally: Tally,
    lengths: Ints,
    outings: Records[Outing],
) -> None:
    for game in range(first, stop):
        outings[0] = outings[1]  # a fresh one
        outing = outings[0]
        runs = _play_game(draws, start, outing, rng.stream(seed, game, 0), finish, tally.made)
        record_score(tally, runs)
        lengths[outing.outs, min(outing.pitches, MOST_PITCHES)] += 1


@step
def _play_game(
    draws: Draws, start: Start, outing: Outing, key: np.uint64, finish: bool, made: Ints
) -> int:
    stint, runs, outs, turn, batter, attempt = _STARTER, 0, 0, 0, 0, 0
    support = 0 if start.at_home else _draw(start.support, key, 0, _SUPPORT)
    while outs < GAME_OUTS and (finish or stint == _STARTER):
        play = draw_play(draws, stint, turn, rng.bits(key, batter, attempt))
        made[play.counter] += 1
        runs, outs, turn = runs + int(play.runs), outs + int(play.outs_made), int(play.next_turn)
        batted, inning_over = play.event < PLATE_EVENTS, play.outs_made > 0 and outs % 3 == 0
        if stint == _STARTER:
            pitches = _draw(start.pitch_counts[play.event], key, batter, _PITCHES) if batted else 0
            note_play(outing, play.event, pitches, play.outs_made, play.runs, inning_over)
            if inning_over:
                support += _draw(start.support, key, outs, _SUPPORT)
            if batted or inning_over:
                draw, lead = rng.uniform(key, batter, _HOOK), support - runs
                if is_pulled(start.hook, outing, outs // 3 + 1, outs % 3, turn % BASES, lead, draw):
                    stint = _BULLPEN
        batter, attempt = (batter + 1, 0) if batted else (batter, attempt + 1)
    return runs


@step
def _draw(quantiles: Ints, key: np.uint64, moment: int, purpose: int) -> int:
    return int(quantiles[rng.bits(key, moment, purpose) % np.uint64(QUANTILES)])
