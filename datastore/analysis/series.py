"""A postseason series between a scenario's two clubs. Its home team has home field."""

import asyncio
import re
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import NamedTuple, Self

import numpy as np

from datastore.analysis.game.win_chances import play_each
from datastore.clubs.league import clubs_of
from datastore.clubs.pairings import is_untouched
from datastore.scenarios.game_results import GameResult
from datastore.seasons.alignment import HOME_PATTERNS
from datastore.seasons.library import Library
from datastore.simulation.one_game import note_result, play_once, seed_of
from datastore.simulation.prepared_game import prepare
from datastore.simulation.runner import ScheduleEntry, ScheduleRunner
from engine.arrays import Floats
from engine.background import Progress, no_progress
from engine.errors import BadInputError
from engine.scenario import Pitcher, Scenario

# Each game is played after this many different runs of the games before it, for their bullpens.
HISTORIES = 8
Rotation = tuple[Pitcher, ...]


@dataclass(frozen=True)
class Series:
    """Pairs are of the club with home field and then the other."""

    best_of: int = 7
    wins: tuple[int, int] = (0, 0)
    rotations: tuple[Rotation, Rotation] = ((), ())  # an empty one is the club's own
    watched: tuple[GameResult, ...] = ()  # those of the games so far whose pitchers are known

    def __post_init__(self) -> None:
        if self.best_of not in HOME_PATTERNS:
            raise BadInputError(f"a series is the best of 1, 3, 5 or 7, not {self.best_of}")
        if min(self.wins) < 0 or max(self.wins) > self.needed or sum(self.wins) > self.best_of:
            raise BadInputError(
                f"a best of {self.best_of} can't stand {self.wins[0]}-{self.wins[1]}"
            )

    @property
    def needed(self) -> int:
        return self.best_of // 2 + 1

    @property
    def is_over(self) -> bool:
        return max(self.wins) == self.needed

    def after(self, result: GameResult, first: str) -> Self:
        """Return the series after one more game; `first` is the club with home field."""
        wins = (
            self.wins[0] + (result.winner == first),
            self.wins[1] + (result.winner not in (first, "")),
        )
        return replace(self, wins=wins, watched=(*self.watched, result))


class SeriesGame(NamedTuple):
    game: int  # from 1
    home: str
    pitchers: tuple[Pitcher, Pitcher]
    starters: tuple[str, str]  # their names
    win: float  # the chance for the club with home field, if it is played
    played: float


class SeriesOdds(NamedTuple):
    teams: tuple[str, str]
    series: Series
    endings: dict[tuple[int, int], float]  # the chance of each final standing
    games: list[SeriesGame]  # those still to come

    @property
    def win(self) -> float:
        return sum(chance for (won, lost), chance in self.endings.items() if won > lost)

    @property
    def lengths(self) -> dict[int, float]:
        lengths = range(self.series.needed, self.series.best_of + 1)
        return {
            games: sum(p for wins, p in self.endings.items() if sum(wins) == games)
            for games in lengths
        }


async def series_odds(
    library: Library,
    scenario: Scenario,
    series: Series,
    *,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> SeriesOdds:
    """Play each game still to come `settings.games` times in all."""
    each = scenario.with_settings(games=-(-scenario.settings.games // HISTORIES))
    histories = await asyncio.to_thread(
        lambda: [_history(library, each, series, number) for number in range(HISTORIES)]
    )
    scenarios = [game for history in histories for game in history]
    played = await play_each(
        library, scenarios, range(len(scenarios)), threads=threads, progress=progress
    )
    teams = (scenario.home.team, scenario.away.team)
    name = clubs_of(library, scenario).directory.name
    hosts = np.array([game.home.team == teams[0] for game in histories[0]], bool)
    home_win = played.home_win.reshape(HISTORIES, len(hosts)).mean(axis=0)
    chances = np.where(hosts, home_win, 1 - home_win)
    endings, reached = series_endings(series, chances)
    games = []
    for index, game in enumerate(histories[0]):
        first, second = (side.pitching.starter for side in game.sides[:: -1 if hosts[index] else 1])
        number = sum(series.wins) + index + 1
        games.append(
            SeriesGame(
                number,
                game.home.team,
                (first, second),
                (name(first), name(second)),
                float(chances[index]),
                reached[index],
            )
        )
    return SeriesOdds(teams, series, endings, games)


def series_endings(
    series: Series, chances: Floats
) -> tuple[dict[tuple[int, int], float], list[float]]:
    """From each coming game's chance, return those of each ending and of reaching each game."""
    standings, reached = {series.wins: 1.0}, []
    for chance in chances.tolist():
        going_on = {
            wins: standings.pop(wins) for wins in list(standings) if max(wins) < series.needed
        }
        reached.append(sum(going_on.values()))
        for (won, lost), share in going_on.items():
            for wins, step in (((won + 1, lost), chance), ((won, lost + 1), 1 - chance)):
                standings[wins] = standings.get(wins, 0) + share * step
    return standings, reached


def read_standing(text: str) -> tuple[int, int]:
    if not (wins := re.fullmatch(r"\s*([0-9])\s*[-–:]\s*([0-9])\s*", text)):
        raise BadInputError(f"a standing is two numbers of wins, like 2-1, not {text[:20]!r}")
    return int(wins[1]), int(wins[2])


def next_game(
    library: Library, scenario: Scenario, series: Series
) -> tuple[ScheduleEntry, Scenario]:
    """Set up the series' next game to watch, with what the game after it counts for."""
    runner, (entry, *later) = _runner(library, scenario, series)
    game = runner.scenario(entry).with_settings(
        seed=seed_of(scenario.settings.seed, len(series.watched))
    )
    # Each later game decides the series as often as this one does, so tomorrow counts in full.
    is_tomorrow = bool(later) and (later[0].day - entry.day).days == 1
    return entry, replace(game, tomorrow=float(is_tomorrow), moves=scenario.moves)


def _history(library: Library, scenario: Scenario, series: Series, number: int) -> list[Scenario]:
    """Play the rest of the series once, every game of it, and return how each was set up."""
    runner, entries = _runner(library, scenario, series)
    games = []
    for index, entry in enumerate(() if series.is_over else entries):
        games.append(runner.scenario(entry))
        note_result(
            runner, play_once(prepare(library, games[-1]), entry, number * len(entries) + index)
        )
    return games


def _runner(
    library: Library, scenario: Scenario, series: Series
) -> tuple[ScheduleRunner, list[ScheduleEntry]]:
    """Return a runner that has noted the games so far, and the games that may follow."""
    first, second = scenario.home.team, scenario.away.team
    if first == second:
        raise BadInputError("a series needs two different clubs")
    clubs = clubs_of(library, scenario)
    runner = ScheduleRunner(
        replace(scenario.settings, park=None),
        lambda *_: clubs,
        dict(zip((first, second), series.rotations, strict=True)),
        {side.team: side for side in scenario.sides if not is_untouched(side)},
    )
    entries = series_entries(
        HOME_PATTERNS[series.best_of], date(scenario.settings.season, 10, 1), first, second
    )
    watched = {result.day: result for result in series.watched}
    for entry in entries[: sum(series.wins)]:
        if entry.day in watched:
            note_result(runner, watched[entry.day])
        else:
            runner.note_starters(entry)
    return runner, entries[sum(series.wins) :]


def series_entries(pattern: str, opening: date, first: str, second: str) -> list[ScheduleEntry]:
    """List every game that a series may need; `first` is the club with home field."""
    sides = {"H": (second, first), "A": (first, second)}
    return [
        ScheduleEntry(opening + timedelta(days), *sides[host], postseason=True)
        for days, host in enumerate(pattern)
        if host in sides
    ]
