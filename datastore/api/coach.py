"""The one class through which Python sets up scenarios and asks about them."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import asdict, fields, replace
from datetime import date
from pathlib import Path
from typing import Literal, Unpack

import pandas as pd

from datastore.analysis.game.results import GameResults, game_results
from datastore.analysis.lineup.results import exact_results
from datastore.analysis.optimizer.check import DEFAULT_GAMES as CHECK_GAMES
from datastore.analysis.players.leaders import SORTS
from datastore.api.arguments import checked
from datastore.api.results import Odds, Result
from datastore.api.running import blocking, in_background
from datastore.files.result_table import plain
from datastore.pipeline.upgrade import UserLibrary
from datastore.queries import (
    decide,
    game,
    lineup,
    optimize,
    players,
    playoffs,
    replay,
    roster,
    series,
    standings,
    watch,
)
from datastore.queries.bets import AskedBets
from datastore.queries.caller import Caller
from datastore.queries.keywords import (
    GameKeywords,
    MatchupKeywords,
    Name,
    Names,
    RateKeywords,
    ReplayKeywords,
    RosterKeywords,
    SeasonKeywords,
)
from datastore.queries.matchup import matchup_scenario
from datastore.queries.settings import settings_of
from datastore.queries.teams import edited, game_scenario
from datastore.reports.players import entry_row
from datastore.scenarios import codes
from datastore.scenarios.opening import open_scenario
from engine.background import MAX_THREADS
from engine.baseball import AWAY, HOME
from engine.errors import BadInputError
from engine.scenario import Scenario

_log = logging.getLogger("benchcoach")


class Benchcoach:
    """Reads the seasons once. A scenario is a value to pass back in; its fields are internal.

    Keywords are the command line's options. Each question has a twin to await, as `game_async`.
    """

    @checked
    def __init__(self, *, threads: int | None = None) -> None:
        if threads is not None and not 1 <= threads <= MAX_THREADS:
            raise BadInputError(f"threads must be from 1 to {MAX_THREADS}, not {threads}")
        self._noticed: set[str] = set()
        self._library = UserLibrary(lambda step: self._notice(str(step)))
        self._caller = Caller(self._library, self._notice, threads)

    @checked
    def teams(
        self,
        away: str,
        home: str,
        *,
        day: date | str | None = None,
        **keywords: Unpack[GameKeywords],
    ) -> Scenario:
        """A game, by default with each team's likely lineup and best starter.

        A team may be of any year at hand, as "NYY@1961"; `season` is then the era they meet in.
        With a `day`, the clubs are as they stood that morning.
        """
        return game_scenario(self._caller, away, home, keywords, day=day)

    @checked
    def real_game(self, game: str | int, **keywords: Unpack[GameKeywords]) -> Scenario:
        """A game of `season` by its gamePk or Retrosheet id, with its real lineups and starters."""
        return game_scenario(self._caller, None, None, keywords, real_game=str(game))

    @checked
    def edit(
        self,
        scenario: Scenario,
        *,
        away: str | None = None,
        home: str | None = None,
        day: date | str | None = None,
        **keywords: Unpack[GameKeywords],
    ) -> Scenario:
        """A changed copy. A new team starts its side afresh, and a new day starts both."""
        return edited(self._caller, scenario, (away, home), day, keywords)

    @checked
    def matchup(
        self,
        team: str | None = None,
        *,
        scenario: Scenario | None = None,
        **keywords: Unpack[MatchupKeywords],
    ) -> Scenario:
        """One lineup against some pitching, by default MLB's average; or `scenario`, changed."""
        return matchup_scenario(self._caller, team, keywords, scenario)

    @checked
    def open(self, scenario: str | Path) -> Scenario:
        """Whatever --scenario takes: a file, a saved name or a code."""
        return open_scenario(self._library, str(scenario))

    @checked
    def code(self, scenario: Scenario) -> str:
        """One line of text that `open`, --scenario and the app read back."""
        return codes.encode(scenario)

    @checked
    def lineup_runs(self, scenario: Scenario) -> float:
        """The batting side's exact runs per 27 outs."""
        return float(exact_results(self._library, scenario).line.runs)

    @in_background
    async def odds_async(
        self, scenario: Scenario, *, games: int | None = 10_000, seed: int | None = 1
    ) -> Odds:
        """A game's main figures. `games` and `seed` replace the scenario's, unless None."""
        return _odds(await self._played(scenario, games, seed))

    @in_background
    async def odds_table_async(
        self, scenarios: Iterable[Scenario], *, games: int | None = 10_000, seed: int | None = 1
    ) -> pd.DataFrame:
        """A row for each scenario, in order: its teams, its starters and its `Odds`."""
        rows = []
        for scenario in scenarios:
            results = await self._played(scenario, games, seed)
            squads = results.prepared.squads
            names = [squad.team for squad in squads] + [squad.pitcher_names[0] for squad in squads]
            rows.append([*names, *asdict(_odds(results)).values()])
        who = ["away", "home", "away_pitcher", "home_pitcher"]
        return pd.DataFrame(rows, columns=[*who, *(each.name for each in fields(Odds))])

    @in_background
    async def game_async(
        self,
        scenario: Scenario,
        *,
        total: float | None = None,
        run_line: float | None = None,
        props: Sequence[str] = (),
        pitches: bool = False,
        worth: bool = False,
        box: int | None = None,
    ) -> Result:
        """Play a game many times, for its odds and prices and every player's line."""
        bets = AskedBets(total, run_line, props)
        _, answer = await game.game(
            self._caller, scenario, bets, pitches=pitches, worth=worth, box=box
        )
        return Result(answer)

    @in_background
    async def watch_async(self, scenario: Scenario) -> Result:
        """Play a game once, pitch by pitch, for its play-by-play and box score."""
        return Result(watch.recap(watch.watched(self._caller, scenario)))

    @in_background
    async def decide_async(self, scenario: Scenario) -> Result:
        """Weigh each manager's moves in the scenario's situation."""
        return Result(await decide.decide(self._caller, scenario))

    @in_background
    async def lineup_async(self, scenario: Scenario) -> Result:
        """Play the batting side for 27 outs, exactly and by simulation."""
        return Result(await lineup.lineup(self._caller, scenario))

    @in_background
    async def optimize_async(
        self,
        scenario: Scenario,
        *,
        lock: Sequence[int] = (),
        max_lefties: int | None = None,
        best_nine: bool = False,
        power: Literal["keep-average", "free"] | None = None,
        check_games: int = CHECK_GAMES,
    ) -> Result:
        """Find the batting side's best order. The best few then play `check_games`; 0 skips it."""
        if check_games:
            replace(scenario.settings, games=check_games)  # refuses a number out of range
        answer = await optimize.optimize(
            self._caller,
            scenario,
            lock=lock,
            max_lefties=max_lefties,
            best_nine=best_nine,
            power=power,
            check_games=check_games or None,
        )
        return Result(answer)

    @in_background
    async def series_async(
        self,
        a: str | None = None,
        b: str | None = None,
        *,
        best_of: int = 7,
        standing: str = "0-0",
        a_rotation: Names = (),
        b_rotation: Names = (),
        scenario: Scenario | None = None,
        **keywords: Unpack[SeasonKeywords],
    ) -> Result:
        """A postseason series in which `a`, or else the scenario's home team, has home field."""
        answer = await series.series(
            self._caller,
            a,
            b,
            scenario,
            keywords,
            best_of=best_of,
            standing=standing,
            a_rotation=a_rotation,
            b_rotation=b_rotation,
        )
        return Result(answer)

    @in_background
    async def standings_async(
        self,
        *,
        start: date | str | None = None,
        whole: bool = False,
        scenario: Scenario | None = None,
        **keywords: Unpack[SeasonKeywords],
    ) -> Result:
        """Each team's wins and playoff odds, keeping the real results before `start`."""
        if whole and start:
            raise BadInputError("give `start` or `whole`, not both")
        return Result(
            await standings.standings(self._caller, scenario, keywords, start=start, whole=whole)
        )

    @in_background
    async def playoffs_async(
        self,
        *,
        place: Sequence[str] = (),
        winner: Sequence[str] = (),
        scenario: Scenario | None = None,
        **keywords: Unpack[SeasonKeywords],
    ) -> Result:
        """A season's postseason bracket, with each club's chance of every round."""
        return Result(
            await playoffs.playoffs(self._caller, scenario, keywords, place=place, winner=winner)
        )

    @in_background
    async def roster_async(
        self, team: str, *, day: date | str | None = None, **keywords: Unpack[RosterKeywords]
    ) -> Result:
        """A club's lineups, rotation, bullpen and bench, and who is out."""
        return Result(roster.roster(self._caller, team, day, keywords))

    @in_background
    async def players_async(
        self,
        team: str | None = None,
        *,
        pitchers: bool = False,
        position: str | None = None,
        sort: str | None = None,
        reverse: bool = False,
        min_pa: int | None = None,
        **keywords: Unpack[RateKeywords],
    ) -> pd.DataFrame:
        """A row for each hitter or pitcher: real stats such as `hr`, projected as `proj_woba`."""
        found, _ = players.players(
            self._caller,
            keywords,
            team=team,
            pitchers=pitchers,
            position=position,
            sort=sort,
            reverse=reverse,
            min_pa=min_pa,
        )
        columns = ["id", "name", "team", "position", "bats", "throws", *SORTS[found.query.role]]
        return pd.DataFrame(list(map(entry_row, found.entries)), columns=columns)

    @in_background
    async def player_async(
        self,
        name: Name,
        *,
        pitching: bool = False,
        versus: Name | None = None,
        **keywords: Unpack[RateKeywords],
    ) -> Result:
        """A player's seasons, splits and percentiles, and why he is projected as he is."""
        other = None if versus is None else str(versus)
        return Result(
            players.player(self._caller, str(name), keywords, pitching=pitching, versus=other)
        )

    @in_background
    async def replay_async(
        self,
        game: str | int | Path,
        *,
        day: date | str | None = None,
        **keywords: Unpack[ReplayKeywords],
    ) -> Result:
        """A real game with win chances and graded moves, by its id, feed file, or team and `day`.

        A game that is not stored is fetched from MLB.
        """
        settings = settings_of(self._library, keywords)
        found = replay.find_game(self._library, str(game), None if day is None else str(day))
        timeline = await replay.timeline_of(self._caller, settings, found)
        return Result(replay.replay(replay.computed(timeline)))

    odds = blocking(odds_async)
    odds_table = blocking(odds_table_async)
    game = blocking(game_async)
    watch = blocking(watch_async)
    decide = blocking(decide_async)
    lineup = blocking(lineup_async)
    optimize = blocking(optimize_async)
    series = blocking(series_async)
    standings = blocking(standings_async)
    playoffs = blocking(playoffs_async)
    roster = blocking(roster_async)
    players = blocking(players_async)
    player = blocking(player_async)
    replay = blocking(replay_async)

    async def _played(self, scenario: Scenario, games: int | None, seed: int | None) -> GameResults:
        given = {"games": games, "seed": seed}
        scenario = scenario.with_settings(**{k: v for k, v in given.items() if v is not None})
        results = await game_results(self._library, scenario, threads=self._caller.threads)
        self._notice(*results.prepared.notices())
        return results

    def _notice(self, *lines: str) -> None:
        """Log each notice once, however many scenarios it is true of."""
        for line in lines:
            if line not in self._noticed:
                self._noticed.add(line)
                _log.warning(plain(line))


def _odds(results: GameResults) -> Odds:
    return Odds(results.win(HOME), results.win_error, results.runs(AWAY), results.runs(HOME))
