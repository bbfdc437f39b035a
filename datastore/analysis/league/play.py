"""Starts a league, and plays it on from its stored results."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, timedelta
from functools import cached_property

import numpy as np
import pandas as pd

from datastore.analysis.playoffs.bracket import BYE, rounds_of
from datastore.analysis.playoffs.odds import Bracket, bracket_of, field_of
from datastore.analysis.series import series_entries
from datastore.analysis.standings.schedule import entries_of, schedule_of
from datastore.scenarios import codes
from datastore.scenarios.game_results import GameResult
from datastore.scenarios.leagues import LeagueClub, LeagueFile, LeagueSetup
from datastore.seasons.alignment import divisions_of, postseason_of
from datastore.seasons.library import Library
from datastore.seasons.people import team_names
from datastore.simulation.one_game import note_result, play_once, seed_of
from datastore.simulation.prepared_game import prepare
from datastore.simulation.rosters_by_day import clubs_by_day
from datastore.simulation.runner import ScheduleEntry, ScheduleRunner
from engine.arrays import Bools, Ints
from engine.scenario import Scenario

DAYS_BETWEEN_ROUNDS = 1


def league_setup(library: Library, scenario: Scenario, own_club: str = "") -> LeagueSetup:
    """Set up the scenario's season from opening day, with its settings and roster moves."""
    season = library.season(scenario.settings.season)
    names = team_names(season)
    clubs = {team: LeagueClub(names[team], *group) for team, group in divisions_of(season).items()}
    schedule = [
        (each.day, each.away, each.home, each.park) for each in entries_of(schedule_of(season))
    ]
    return LeagueSetup(
        season.year, codes.encode(scenario.with_settings(park=None)), clubs, schedule, own_club
    )


class OwnLeague:
    """An open league. All that it plays follows from its stored results, wherever it paused."""

    def __init__(self, library: Library, file: LeagueFile) -> None:
        self.library, self.file = library, file
        self.setup, self.results = file.setup(), file.results()
        self._noted = 0
        self._awaiting: list[str] = []  # the clubs of the postseason round under way or the next

    @property
    def regular_season(self) -> list[GameResult]:
        return self.results[: len(self.setup.schedule)]

    @property
    def last_day(self) -> date:
        """The regular season's last day."""
        return self.setup.schedule[-1][0]

    def next_entry(self) -> ScheduleEntry | None:
        """Return the next game to be played, or None once there is a champion."""
        if len(self.results) < len(self.setup.schedule):
            return ScheduleEntry(*self.setup.schedule[len(self.results)])
        return min(self._postseason_to_come(), default=None)

    def games_due(self, through: date) -> int:
        """Count the regular season's games that are still to be played by the end of that day."""
        return sum(day <= through for day, *_ in self.setup.schedule[len(self.results) :])

    def is_alive(self, team: str) -> bool:
        """Say whether a club is sure of another game."""
        ahead = self.setup.schedule[len(self.results) :] or self._postseason_to_come()
        return any(team in game[1:3] for game in ahead) or team in self._awaiting

    def next_game(self, entry: ScheduleEntry) -> Scenario:
        """Set the next game up to be edited and watched, with what the following day counts for."""
        game = self._scenario(entry)
        tomorrow = entry.day + timedelta(1)
        plays_tomorrow = entry.postseason or any(
            day == tomorrow and self.setup.own_club in teams for day, *teams in self.setup.schedule
        )
        game = game.with_settings(seed=seed_of(game.settings.seed, len(self.results)))
        return replace(
            game,
            tomorrow=float(plays_tomorrow),
            moves=self._base.moves,
            batting=int(entry.home == self.setup.own_club),
        )

    def play(self, through: date, stop_for: str = "") -> Iterator[date]:
        """Play to the end of a day, or up to a club's next game, yielding each day once stored."""

        def is_due(entry: ScheduleEntry | None, day: date) -> bool:
            return (
                entry is not None and entry.day <= day and stop_for not in (entry.away, entry.home)
            )

        while (entry := self.next_entry()) and is_due(entry, through):
            first, day = len(self.results), entry.day
            with self._storing(first):
                while entry and is_due(entry, day):
                    prepared = prepare(self.library, self._scenario(entry))
                    self.results.append(play_once(prepared, entry, len(self.results)))
                    entry = self.next_entry()
            yield day

    def add(self, result: GameResult) -> None:
        """Store the result of the next game, which the user has played."""
        with self._storing(len(self.results)):
            self.results.append(result)

    @contextmanager
    def _storing(self, first: int) -> Iterator[None]:
        """Store the results added within, or else go back to those that are stored."""
        try:
            yield
            self.file.add(first, self.results[first:])
        except BaseException:
            self.results[first:], self._noted = self.file.results(first), 0
            raise

    def _scenario(self, entry: ScheduleEntry) -> Scenario:
        if not self._noted:
            settings = self._base.settings
            self._runner = ScheduleRunner(
                settings, clubs_by_day(self.library, settings, self._base.moves)
            )
        for result in self.results[self._noted :]:
            note_result(self._runner, result)
        self._noted = len(self.results)
        return self._runner.scenario(entry)

    @cached_property
    def _base(self) -> Scenario:
        return codes.decode(self.setup.code)

    @cached_property
    def _scores(self) -> pd.DataFrame:
        """The whole regular season's scores; read only once it is over."""
        rows = [
            (game.away.team, game.home.team, game.away.runs, game.home.runs)
            for game in self.regular_season
        ]
        return pd.DataFrame(rows, columns=["away", "home", "away_runs", "home_runs"])

    def _postseason_to_come(self) -> list[ScheduleEntry]:
        """List the next game of each series of the round under way."""
        season = self.library.season(self.setup.season)
        rules = postseason_of(self.setup.season)
        seed = self._base.settings.seed
        bracket = self.file.read("bracket", Bracket)
        if bracket is None:
            self.file.keep("bracket", bracket := bracket_of(season, self._scores, seed))
        teams, played = bracket.teams, self.results[len(self.setup.schedule) :]
        opening, to_come = self.last_day + timedelta(1), list[ScheduleEntry]()

        def play(number: int, hosts: Ints, visitors: Ints) -> Bools:
            nonlocal opening
            series, host_won = rules.rounds[number], np.zeros(hosts.shape, bool)
            opening += timedelta(DAYS_BETWEEN_ROUNDS)
            for index in np.flatnonzero((hosts != BYE) & (visitors != BYE)):
                pair = teams[hosts[0, index]], teams[visitors[0, index]]
                wins = Counter(
                    game.winner for game in played if {game.away.team, game.home.team} == set(pair)
                )
                host_won[0, index] = wins[pair[0]] > wins[pair[1]]
                if 2 * max(wins[pair[0]], wins[pair[1]]) <= len(series.hosts):
                    to_come.append(
                        series_entries(series.pattern, opening, *pair)[
                            wins[pair[0]] + wins[pair[1]]
                        ]
                    )
            opening += timedelta(len(series.pattern))
            return host_won

        field = field_of(season, bracket, self._scores)
        for clubs in rounds_of(field, rules, play, np.random.default_rng(seed)):
            if to_come:
                self._awaiting = [teams[club] for club in clubs[0] if club != BYE]
                break
        return to_come
