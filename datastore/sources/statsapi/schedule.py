"""The schedule: which games have been played, and who is to play on a day."""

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


class Named(Record, frozen=True):
    id: Id
    full_name: str = ""
    primary_position: Coded = Coded()
    bat_side: Coded = Coded()
    pitch_hand: Coded = Coded()


class Team(Record, frozen=True):
    id: Id = 0


class Entrant(Record, frozen=True):
    team: Team = Team()
    probable_pitcher: Named | None = None
    score: Small | None = None


class Entrants(Record, frozen=True):
    away: Entrant = Entrant()
    home: Entrant = Entrant()


class Lineups(Record, frozen=True):
    """In batting order, once posted."""

    away_players: tuple[Named, ...] = ()
    home_players: tuple[Named, ...] = ()


class Listing(Record, frozen=True):
    game_pk: Id
    status: Status = Status()
    teams: Entrants = Entrants()
    game_type: str = REGULAR_SEASON
    game_date: datetime | None = None
    official_date: date | None = None
    game_number: Small = 1
    venue: Venue = Venue()
    lineups: Lineups = Lineups()


class _Day(Record, frozen=True):
    games: tuple[Listing, ...] = ()


class _Schedule(Record, frozen=True):
    dates: tuple[_Day, ...]


class _People(Record, frozen=True):
    people: tuple[Named, ...]


def read_people(content: bytes) -> tuple[Named, ...]:
    return decode(content, _People, "a list of people").people


def read_schedule(content: bytes) -> list[Listing]:
    return [game for day in decode(content, _Schedule, "a schedule").dates for game in day.games]


def played_games(listings: list[Listing]) -> list[int]:
    """Postponed and suspended games are listed twice: go by status first, and only then by id."""
    played = (game for game in listings if game.status.played and game.game_type == REGULAR_SEASON)
    return list(dict.fromkeys(game.game_pk for game in played))
