"""The schedule: which games have been played, and who is to play on a day."""

from collections.abc import Collection
from datetime import date, datetime

from datastore.sources.statsapi.responses import (
    REGULAR_SEASON,
    Coded,
    Id,
    Record,
    Small,
    Status,
    Venue,
    decode,
)
from datastore.sources.statsapi.weather import WeatherReport


class ListedPlayer(Record, frozen=True):
    id: Id
    full_name: str = ""
    primary_position: Coded = Coded()
    bat_side: Coded = Coded()
    pitch_hand: Coded = Coded()


class Team(Record, frozen=True):
    id: Id = 0


class ListedTeam(Record, frozen=True):
    team: Team = Team()
    probable_pitcher: ListedPlayer | None = None
    score: Small | None = None


class ListedTeams(Record, frozen=True):
    away: ListedTeam = ListedTeam()
    home: ListedTeam = ListedTeam()


class Lineups(Record, frozen=True):
    """Both starting lineups in batting order; each is empty until it is posted."""

    away_players: tuple[ListedPlayer, ...] = ()
    home_players: tuple[ListedPlayer, ...] = ()


class Listing(Record, frozen=True):
    game_pk: Id
    status: Status = Status()
    teams: ListedTeams = ListedTeams()
    game_type: str = REGULAR_SEASON
    game_date: datetime | None = None
    official_date: date | None = None
    game_number: Small = 1
    resumed_from: datetime | None = None  # when it began, if this is the rest of a suspended game
    venue: Venue = Venue()
    weather: WeatherReport | None = None
    lineups: Lineups = Lineups()


class _Day(Record, frozen=True):
    games: tuple[Listing, ...] = ()


class _Schedule(Record, frozen=True):
    dates: tuple[_Day, ...]


class _People(Record, frozen=True):
    people: tuple[ListedPlayer, ...]


def read_people(content: bytes) -> tuple[ListedPlayer, ...]:
    return decode(content, _People, "a list of people").people


def read_schedule(content: bytes) -> list[Listing]:
    return [game for day in decode(content, _Schedule, "a schedule").dates for game in day.games]


def played_games(listings: list[Listing], types: Collection[str] = (REGULAR_SEASON,)) -> list[int]:
    """The ids of completed games of those types, once each though some are listed twice."""
    played = (game for game in listings if game.status.played and game.game_type in types)
    return list(dict.fromkeys(game.game_pk for game in played))
