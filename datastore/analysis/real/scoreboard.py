"""A day's games with their scores and our win chances: from MLB, or from what is stored."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from functools import partial

import msgspec
from msgspec import Struct

from datastore.analysis.game.results import GameResults, game_results
from datastore.analysis.real.finding import Wanted, at_hand, stored_games
from datastore.analysis.real.following import FollowedGame
from datastore.analysis.real.scenario import real_scenario
from datastore.analysis.real.timeline import Timeline
from datastore.analysis.watch.odds import home_chance
from datastore.clubs.real_games import RealGame, real_games, scenario_of
from datastore.files.disk import write_atomically
from datastore.files.folders import data_folder
from datastore.pipeline.sync.day import ScheduledGame, games_on
from datastore.pipeline.sync.day_scenario import scheduled_scenario
from datastore.record.scorebook import Scorebook
from datastore.seasons.library import Library
from datastore.seasons.people import people_of
from datastore.simulation.prepared_game import prepare
from datastore.sources.client import MLB, connect
from datastore.sources.statsapi.live import Phase, phase_of
from engine.baseball import AWAY, HOME, INNINGS
from engine.errors import BadInputError, BenchcoachError
from engine.scenario import Scenario, Settings

VERSION = 1
GAMES = 10_000
_PRICES_KEPT = 200


class DayGame(Struct):
    game_pk: int | None
    game_number: int
    away: str
    home: str
    starters: tuple[str, str]
    phase: Phase
    status: str  # the local starting time, or MLB's words for it
    score: tuple[int, int] | None = None
    inning: tuple[int, int, int] | None = None  # its number, the side at bat, and the outs
    before: float | None = None  # the home team's chance at the first pitch
    now: float | None = None
    total: float | None = None  # these two are also as of the first pitch
    scoreless_first: float | None = None
    is_likely: bool = False  # a lineup or a starter is yet to be posted


class Day(Struct):
    date: date
    games: list[DayGame]
    fetched: datetime | None = None  # None for a day of a stored season
    version: int = VERSION

    def wanted(self, game: DayGame) -> Wanted:
        return Wanted(game.game_pk, self.date, game.home, game.game_number)

    @property
    def can_change(self) -> bool:
        return any(game.phase <= Phase.UNDER_WAY for game in self.games)


class Scoreboard:
    """Unless it `keeps`, as for a guest, it neither reads nor writes the last day fetched."""

    def __init__(self, library: Library, settings: Settings, keeps: bool = True) -> None:
        self.library, self.settings, self._keeps = library, settings, keeps
        self._followed: dict[int, FollowedGame] = {}
        self._scenarios: dict[Wanted, Callable[[], Scenario]] = {}

    def stored(self, day: date) -> Day | None:
        """That day of a season or postseason at hand, if it had games."""
        games = [game for game in stored_games(self.library, day.year) if game.date == day]
        for game in games:
            set_up = partial(stored_scenario, self.library, self.settings, game)
            self._scenarios[Wanted.of(game)] = set_up
        return Day(day, list(map(self._stored_game, games))) if games else None

    def stored_days(self) -> list[date]:
        years = sorted({*self.library.years(), *self.library.postseason_years()})
        return sorted({game.date for year in years for game in stored_games(self.library, year)})

    def last_stored(self) -> Day:
        """The last day fetched, or the last of the seasons at hand if that is later."""
        year = max(*self.library.years(), *self.library.postseason_years(), 0)
        last = max(game.date for game in stored_games(self.library, year))
        kept = self._kept()
        day = kept if kept and kept.date > last else self.stored(last)
        assert day
        return day

    async def fetch(self, day: date) -> Day:
        scheduled = await games_on(day)
        listed = {game.listing.game_pk for game in scheduled}
        self._followed = {pk: each for pk, each in self._followed.items() if pk in listed}
        fetched = Day(day, list(map(_listed_game, scheduled)), datetime.now().astimezone())
        for game, listing in zip(fetched.games, scheduled, strict=True):
            self._scenarios[fetched.wanted(game)] = partial(self._scheduled, listing)
        return fetched

    def followed(self, game_pk: int) -> FollowedGame:
        """The one follower of a game, so that no feed is polled twice as often as it allows."""
        if game_pk not in self._followed:
            self._followed[game_pk] = FollowedGame(
                self.library, self.settings, game_pk, self._keeps
            )
        return self._followed[game_pk]

    async def price(self, day: Day, *, is_fresh: bool) -> AsyncIterator[DayGame]:
        """Fill in each game's chances, and yield it. Feeds are fetched only for a fresh day."""
        under_way = [game for game in day.games if game.phase == Phase.UNDER_WAY and is_fresh]
        if under_way:
            async with connect(MLB) as client:
                for game in under_way:
                    with suppress(BenchcoachError):  # the schedule's score stands in for it
                        timeline = await self.followed(game.game_pk or 0).now(client)
                        await asyncio.to_thread(_bring_up_to_date, game, timeline)
                        yield game
        for game in day.games:
            if game.before is None and game.phase != Phase.CALLED_OFF:
                with suppress(BenchcoachError):
                    await asyncio.to_thread(self._price_before, game, day.wanted(game))
                    yield game
        if is_fresh and self._keeps:
            with suppress(BenchcoachError):
                write_atomically(data_folder() / "day.json", msgspec.json.encode(day))

    async def results(self, wanted: Wanted) -> GameResults:
        """The simulations behind a game's prices, with every player's lines."""
        if wanted not in self._scenarios:
            raise BadInputError("this game's lineups are not stored; its prices need MLB")
        scenario = await asyncio.to_thread(self._scenarios[wanted])
        return await game_results(self.library, scenario.with_settings(games=GAMES))

    def _price_before(self, game: DayGame, wanted: Wanted) -> None:
        if scenario := self._scenarios.get(wanted):
            priced = self.library.recent(_before_the_game, _PRICES_KEPT)
            prices = priced(scenario().with_settings(games=GAMES))
            game.before, game.total, game.scoreless_first = prices

    def _scheduled(self, game: ScheduledGame) -> Scenario:
        return scheduled_scenario(self.library, game, self.settings).scenario

    def _stored_game(self, game: RealGame) -> DayGame:
        people = people_of(self.library.nearest(game.date.year))
        away, home = (
            people[man].name if man in people else "?"
            for man in (game.away_starter, game.home_starter)
        )
        status = "Final" + f"/{game.innings}" * (game.innings != INNINGS)
        teams, score = (game.away, game.home), (game.away_runs, game.home_runs)
        pk = Wanted.of(game).game_pk
        return DayGame(pk, game.game_number, *teams, (away, home), Phase.PLAYED, status, score)

    def _kept(self) -> Day | None:
        with suppress(OSError, ValueError):
            if self._keeps:
                day = msgspec.json.decode((data_folder() / "day.json").read_bytes(), type=Day)
                return day if day.version == VERSION else None
        return None


def stored_scenario(library: Library, settings: Settings, game: RealGame) -> Scenario:
    """A game of a season or a postseason at hand, before its first pitch."""
    year = game.date.year
    if year in library.years() and game.game in real_games(library.season(year)):
        return scenario_of(library, replace(settings, season=year), game)
    source = at_hand(library, Wanted.of(game))
    assert source
    return real_scenario(library, settings, source).scenario


def _listed_game(game: ScheduledGame) -> DayGame:
    listing, phase = game.listing, phase_of(game.listing.status)
    away, home = (
        side.starter.full_name if side.starter else "TBA" for side in (game.away, game.home)
    )
    runs = listing.teams.away.score, listing.teams.home.score
    has_score = phase not in (Phase.TO_COME, Phase.CALLED_OFF)
    is_waiting = listing.status.detailed_state in ("Scheduled", "Pre-Game")
    return DayGame(
        listing.game_pk,
        listing.game_number,
        game.away.club.team,
        game.home.club.team,
        (away, home),
        phase,
        "Final"
        if phase == Phase.PLAYED
        else game.state
        if is_waiting
        else listing.status.detailed_state,
        (runs[AWAY] or 0, runs[HOME] or 0) if has_score else None,
        is_likely=not all(side.lineup and side.starter for side in (game.away, game.home)),
    )


def _bring_up_to_date(game: DayGame, timeline: Timeline) -> None:
    book, source = Scorebook.of(timeline.record), timeline.source
    game.phase, game.status, game.score = source.phase, source.status, book.state.score
    if not book.is_over:
        game.inning = book.state.inning, book.state.side, book.state.outs
        game.now = home_chance(timeline.moments[-1], timeline.prepared.scenario.settings.seed)


def _before_the_game(library: Library, scenario: Scenario) -> tuple[float, float, float]:
    """The home team's chance, the even total, and the chance of a scoreless first inning."""
    prepared = prepare(library, scenario)
    tally = prepared.play(range(scenario.settings.games), box_scores=False)
    results = GameResults(prepared, tally)
    return results.win(HOME), results.total.line, float(results.per_game("first_inning")[0, 0])
