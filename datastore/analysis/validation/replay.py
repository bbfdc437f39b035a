"""Every real game of a season, played many times from its lineups and that day's rosters."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Self

import numpy as np

from datastore.analysis.game.results import GameResults
from datastore.clubs.real_games import RealGame, scenario_of
from datastore.seasons.library import Library
from datastore.simulation.prepared_game import prepare
from engine.arrays import Floats
from engine.background import Progress, in_chunks, no_progress
from engine.game.bulk import play_games
from engine.game.setup import STARTER
from engine.game.state import first_pitch
from engine.game.state_counts import StateCounts
from engine.game.stats import BATTING_STATS, PITCHING_STATS, Pit
from engine.game.tally import Scores
from engine.records import add_record
from engine.scenario import Settings

GAMES_A_CHUNK = 10
SEASONS_OF_SAVES = 50


@dataclass(eq=False)
class Replayed:
    """Lines and wins add up each real game's averages, so they are on the scale of one season."""

    scores: Scores = field(default_factory=Scores.zeros)
    state_counts: StateCounts = field(default_factory=StateCounts.zeros)
    wins: Counter[str] = field(default_factory=Counter)
    # By team and pitcher: [season]. Who leads a team in saves is partly chance, which an average of
    # replays would hide, so each of these seasons takes one result of each game.
    saves: dict[tuple[str, str], Floats] = field(
        default_factory=lambda: defaultdict(partial(np.zeros, SEASONS_OF_SAVES))
    )
    hitters: dict[str, Floats] = field(
        default_factory=lambda: defaultdict(partial(np.zeros, BATTING_STATS))
    )
    # By pitcher, and whether he started
    pitchers: dict[tuple[str, bool], Floats] = field(
        default_factory=lambda: defaultdict(partial(np.zeros, PITCHING_STATS))
    )

    @property
    def run_expectancy(self) -> Floats:
        """By base-out state: the mean runs to the end of the half, in innings 1 to 8."""
        return self.state_counts.runs_to_come / np.maximum(self.state_counts.early_visits, 1)

    def add_game(self, results: GameResults, random: np.random.Generator) -> None:
        tally = results.tally
        add_record(self.scores, tally.scores)
        batting, pitching = tally.means(tally.batting), tally.means(tally.pitching)
        for side, squad in enumerate(results.prepared.squads):
            self.wins.update({squad.team: results.win(side)})
            for hitter, line in zip(squad.hitters, batting[side], strict=False):
                self.hitters[hitter.id] += line
            chances = pitching[side, : len(squad.pitchers), Pit.SAVES]
            savers = np.searchsorted(chances.cumsum(), random.random(SEASONS_OF_SAVES), "right")
            for index, pitcher in enumerate(squad.pitchers):
                self.pitchers[pitcher.id, index == STARTER] += pitching[side, index]
                self.saves[squad.team, pitcher.id] += savers == index

    def add(self, other: Self) -> None:
        add_record(self.scores, other.scores)
        add_record(self.state_counts, other.state_counts)
        self.wins.update(other.wins)
        for saver, saves in other.saves.items():
            self.saves[saver] += saves
        for hitter, line in other.hitters.items():
            self.hitters[hitter] += line
        for pitcher, line in other.pitchers.items():
            self.pitchers[pitcher] += line


async def replay(
    library: Library,
    settings: Settings,
    games: Sequence[RealGame],
    *,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> Replayed:
    """Play each game `settings.games` times, on random numbers of its own."""

    def play(span: range) -> Replayed:
        replayed = Replayed()
        for index in span:
            prepared = prepare(library, scenario_of(library, settings, games[index]))
            numbers = range(index * settings.games, (index + 1) * settings.games)
            tally = play_games(
                prepared.setup,
                first_pitch(prepared.setup),
                settings.seed,
                numbers,
                state_counts=replayed.state_counts,
            )
            random = np.random.default_rng([settings.seed, index])
            replayed.add_game(GameResults(prepared, tally), random)
        return replayed

    total = Replayed()
    async for part in in_chunks(
        play, len(games), GAMES_A_CHUNK, threads=threads, progress=progress
    ):
        total.add(part)
    return total
