"""Counts over many games, in a fixed amount of memory."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.arrays import Floats, Ints
from engine.baseball import AWAY, HOME, INNINGS
from engine.game.setup import MAX_HITTERS, NOBODY, Setup, TeamSetup
from engine.game.state import GameState, TeamState
from engine.game.stats import BATTING_STATS, PITCHING_STATS, Pit
from engine.jit.decorators import routine, step
from engine.jit.simd import SIMD_WIDTH, add_into
from engine.jit.vectors import load, nonzero_bits, one_hot, store
from engine.records import Int64, Record, add_record, array

MAX_RUNS = 63  # a side's, in `finals`; more count as this many
MAX_COUNT = 254  # likewise, in a histogram
EXCESS = MAX_COUNT + 1  # the row that sums what was over, so that means stay exact
TEAM_ROW = -1
FIRST_FIVE = 5  # innings


class Scores(Record):
    """Totals over games. An axis of 2 is the side."""

    games: Int64
    extra_innings: Int64
    wins: Ints = array(np.int64, 2)
    runs: Ints = array(np.int64, 2)
    errors: Ints = array(np.int64, 2)
    left_on_base: Ints = array(np.int64, 2)
    pinch_hitters: Ints = array(np.int64, 2)
    line_score: Ints = array(np.int64, 2, INNINGS + 1)  # the last is all extra innings
    margins: Ints = array(np.int64, 2 * MAX_RUNS + 1)  # home less away, from -MAX_RUNS
    totals: Ints = array(np.int64, 2 * MAX_RUNS + 1)
    finals: Ints = array(np.int64, MAX_RUNS + 1, MAX_RUNS + 1)  # [away, home]
    first_inning: Ints = array(np.int64, MAX_RUNS + 1, MAX_RUNS + 1)  # likewise, the score after it
    first_five: Ints = array(np.int64, MAX_RUNS + 1, MAX_RUNS + 1)


# A hitter's counts are nearly always under eight. So his latest games are counted in one word for
# each stat, with a byte for each count, which lets the processor count several stats at once.
SMALL_COUNTS, RECENT_GAMES = 8, 255


class RecentLines(Record):
    """One side's latest batting lines, not yet moved into the histograms."""

    words: Ints = array(np.uint64, MAX_HITTERS, BATTING_STATS + 1)  # padded to whole vectors


@dataclass(frozen=True, eq=False)
class Tally:
    scores: Scores
    # [side, player or TEAM_ROW, count, stat] -> games that he played with that count
    batting: Ints
    pitching: Ints

    @classmethod
    def empty(cls, setup: Setup, box_scores: bool) -> Self:
        def histograms(players: Ints, stats: int) -> Ints:
            rows = players.max() + 1 if box_scores else 0
            return np.zeros((2, rows, EXCESS + 1, stats), np.uint32)

        return cls(
            Scores.zeros(),
            histograms(setup.teams["hitter_count"], BATTING_STATS),
            histograms(setup.teams["pitcher_count"], PITCHING_STATS),
        )

    def add(self, other: Self) -> None:
        add_record(self.scores, other.scores)
        self.batting[...] += other.batting
        self.pitching[...] += other.pitching

    def means(self, histograms: Ints) -> Floats:
        """Turn [..., count, stat] histograms into [..., stat] means per game."""
        return np.append(np.arange(EXCESS), 1.0) @ histograms.astype(float) / self.scores.games

    def shares(self, histograms: Ints) -> Floats:
        """Turn a player's histograms into [stat, count] shares of games; sitting out is a 0."""
        shares = histograms[:EXCESS].T / self.scores.games
        shares[:, 0] = 1 - shares[:, 1:].sum(axis=1)
        return shares


@step
def count_score(scores: Scores, setup: Setup, game: GameState) -> None:
    away, home = game.teams[AWAY].runs, game.teams[HOME].runs
    scores.games += 1
    scores.extra_innings += game.inning > setup.innings
    scores.wins[AWAY] += away > home
    scores.wins[HOME] += home > away
    scores.margins[min(max(home - away, -MAX_RUNS), MAX_RUNS) + MAX_RUNS] += 1
    scores.totals[min(away + home, 2 * MAX_RUNS)] += 1
    scores.finals[min(away, MAX_RUNS), min(home, MAX_RUNS)] += 1
    visitors, hosts = game.teams[AWAY], game.teams[HOME]
    scores.first_inning[_runs_through(visitors, 1), _runs_through(hosts, 1)] += 1
    scores.first_five[_runs_through(visitors, FIRST_FIVE), _runs_through(hosts, FIRST_FIVE)] += 1
    for side in range(2):
        team = game.teams[side]
        scores.runs[side] += team.runs
        scores.errors[side] += team.errors
        scores.left_on_base[side] += team.left_on_base
        scores.pinch_hitters[side] += team.pinch_hitters
        in_extras = team.runs
        for inning in range(INNINGS):
            scores.line_score[side, inning] += team.line_score[inning]
            in_extras -= team.line_score[inning]
        scores.line_score[side, INNINGS] += in_extras


@routine
def _runs_through(team: TeamState, innings: int) -> int:
    runs = 0
    for inning in range(innings):
        runs += team.line_score[inning]
    return min(runs, MAX_RUNS)


@routine
def count_box_score(
    batting: Ints, pitching: Ints, recent: RecentLines, roster: TeamSetup, team: TeamState
) -> None:
    """Add one side's lines. Those of the first hitter and pitcher are left holding its totals."""
    for hitter in range(roster.hitter_count):
        if team.entered_slot[hitter] != NOBODY:
            _count_hitter(batting[hitter], recent.words[hitter], team.batting[hitter])
            if hitter > 0:
                _add_line(team.batting[0], team.batting[hitter], BATTING_STATS)
    # No count can be over the limit unless one of these is.
    is_safe = 4 * team.plate_appearances <= MAX_COUNT
    _count_line(batting[TEAM_ROW], team.batting[0], BATTING_STATS, is_safe)
    for appearance in range(team.pitchers_used):
        line = team.pitching[team.staff[appearance]]
        _count_line(pitching[team.staff[appearance]], line, PITCHING_STATS, _is_safe(line))
        if appearance > 0:
            _add_line(team.pitching[0], line, PITCHING_STATS)
    _count_line(pitching[TEAM_ROW], team.pitching[0], PITCHING_STATS, _is_safe(team.pitching[0]))


@step
def _count_hitter(histograms: Ints, words: Ints, line: Ints) -> None:
    is_long = nonzero_bits(load(line, SIMD_WIDTH) & -SMALL_COUNTS) > 0
    for stat in range(SIMD_WIDTH, BATTING_STATS):
        is_long |= line[stat] >= SMALL_COUNTS
    if is_long:
        _count_long_line(histograms, line)
        return
    store(words, load(words, SIMD_WIDTH) + one_hot(load(line, SIMD_WIDTH) * 8))
    for stat in range(SIMD_WIDTH, BATTING_STATS):
        words[stat] += np.uint64(1) << np.uint64(8 * line[stat])


@routine
def move_recent(batting: Ints, recent: RecentLines) -> None:
    """Move the recent lines into the histograms, before a byte can overflow."""
    for hitter in range(len(batting) - 1):
        for stat in range(BATTING_STATS):
            word, recent.words[hitter, stat] = recent.words[hitter, stat], 0
            for count in range(SMALL_COUNTS):
                batting[hitter, count, stat] += np.uint8(word >> np.uint64(8 * count))


@step
def _is_safe(line: Ints) -> bool:
    return max(line[Pit.PITCHES], 3 * line[Pit.BATTERS]) <= MAX_COUNT


@step
def _add_line(total: Ints, line: Ints, stats: int) -> None:
    add_into(total, line)
    for stat in range(SIMD_WIDTH, stats):
        total[stat] += line[stat]


@step
def _count_line(histograms: Ints, line: Ints, stats: int, is_safe: bool) -> None:
    if not is_safe:
        _count_long_line(histograms, line)
        return
    for stat in range(stats):
        histograms.flat[np.uint8(line[stat]) * stats + stat] += 1


@routine
def _count_long_line(histograms: Ints, line: Ints) -> None:
    for stat, count in enumerate(line):
        histograms[min(count, MAX_COUNT), stat] += 1
        histograms[EXCESS, stat] += max(count - MAX_COUNT, 0)
