"""One day's games from MLB's schedule, with probable starters, posted lineups and weather."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta, timezone

from datastore.sources.availability import FIRST_SEASON
from datastore.sources.client import MLB, Client, connect
from datastore.sources.franchises import Franchise, franchises_of
from datastore.sources.statsapi.schedule import (
    ListedPlayer,
    ListedTeam,
    Listing,
    read_people,
    read_schedule,
)
from engine.baseball import SLOTS
from engine.errors import BadInputError, BenchcoachError

ATTEMPTS = 3  # someone is waiting
NEAR_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}
# A day of baseball ends at 6 a.m. in New York, when the last West Coast game is long over.
BASEBALL_CLOCK = timezone(timedelta(hours=-10))
OFF_SEASON = ((11, 6), (2, 19))


class NoGamesError(BenchcoachError):
    pass


@dataclass(frozen=True)
class ScheduledSide:
    club: Franchise
    starter: ListedPlayer | None  # None until he is announced
    lineup: tuple[ListedPlayer, ...]  # empty until it is posted


@dataclass(frozen=True)
class ScheduledGame:
    day: date
    away: ScheduledSide
    home: ScheduledSide
    listing: Listing
    people: dict[int, ListedPlayer] = field(compare=False)  # with their hands, if MLB would say

    @property
    def title(self) -> str:
        note = f" (game {self.listing.game_number})" if self.listing.game_number > 1 else ""
        if self.listing.resumed_from:
            note = " (resumed)"
        return f"{self.away.club.team} at {self.home.club.team}{note}"

    @property
    def state(self) -> str:
        """The local starting time, or else what became of the game."""
        status, start, teams = self.listing.status, self.listing.game_date, self.listing.teams
        if status.played and None not in (teams.away.score, teams.home.score):
            return f"Final {teams.away.score}–{teams.home.score}"
        if status.coded_game_state in ("S", "P") and start and not status.start_time_tbd:
            return f"{start.astimezone():%H:%M}"
        return status.detailed_state

    @property
    def starters(self) -> str:
        sides = (self.away, self.home)
        return " vs ".join(side.starter.full_name if side.starter else "TBA" for side in sides)

    @property
    def lineups(self) -> str:
        posted = [side.club.team for side in (self.away, self.home) if side.lineup]
        return "posted" if len(posted) == 2 else f"{posted[0]} only" if posted else "not posted"


def baseball_today() -> date:
    """The day whose games are being played now, wherever in the world this machine's clock is."""
    return datetime.now(BASEBALL_CLOCK).date()


def parse_day(text: str) -> date:
    """Read a day's name or a date, which must be year first since 04/05 is ambiguous."""
    today, word = baseball_today(), text.strip().lower() or "today"
    if word in NEAR_DAYS:
        return today + timedelta(NEAR_DAYS[word])
    with suppress(ValueError):
        day = datetime.strptime(word.replace("/", "-").replace(".", "-"), "%Y-%m-%d").date()
        if FIRST_SEASON <= day.year <= today.year + 1:
            return day
    raise BadInputError(f"no day {text!r}; use {', '.join(NEAR_DAYS)} or a date like {today}")


async def games_on(day: date) -> list[ScheduledGame]:
    """Fetch a day's games between major league clubs; raises NoGamesError if there are none."""
    clubs = franchises_of(day.year)
    async with connect(MLB) as client:
        path = f"/api/v1/schedule?sportId=1&date={day}&hydrate=probablePitcher,lineups,weather"
        listings = {
            game.game_pk: game
            for game in await client.get(path, read_schedule, attempts=ATTEMPTS)
            if game.teams.away.team.id in clubs and game.teams.home.team.id in clubs
        }.values()
        if not listings:
            raise NoGamesError(_why_no_games(day))
        people = await _people(client, {man.id for game in listings for man in _players_in(game)})

    def side(listed: ListedTeam, lineup: tuple[ListedPlayer, ...]) -> ScheduledSide:
        nine = lineup if len(lineup) == SLOTS else ()
        return ScheduledSide(clubs[listed.team.id], listed.probable_pitcher, nine)

    return [
        ScheduledGame(
            day,
            side(game.teams.away, game.lineups.away_players),
            side(game.teams.home, game.lineups.home_players),
            game,
            people,
        )
        for game in listings
    ]


def _players_in(game: Listing) -> Iterator[ListedPlayer]:
    yield from filter(None, (game.teams.away.probable_pitcher, game.teams.home.probable_pitcher))
    yield from game.lineups.away_players + game.lineups.home_players


async def _people(client: Client, ids: set[int]) -> dict[int, ListedPlayer]:
    """Fetch players' hands, which the schedule lacks. Only rookies need them, so it may fail."""
    if ids:
        with suppress(BenchcoachError):
            path = f"/api/v1/people?personIds={','.join(map(str, sorted(ids)))}"
            return {man.id: man for man in await client.get(path, read_people, attempts=1)}
    return {}


def _why_no_games(day: date) -> str:
    begins, ends = OFF_SEASON
    if not ends < (day.month, day.day) < begins:
        return f"no games on {day}: it is the off-season; try a day from April to October"
    return f"no major league games on {day}; try another day"
