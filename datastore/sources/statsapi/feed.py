"""A game's `feed/live`, reduced to the fields that the game log is made from."""

from datetime import date

from msgspec import field
from msgspec.structs import force_setattr

from datastore.sources.statsapi.responses import (
    Coded,
    Id,
    Measurement,
    PersonRef,
    Record,
    Small,
    Status,
    Venue,
    Year,
    decode,
)
from datastore.sources.statsapi.weather import WeatherReport


class Count(Record, frozen=True):
    """The balls, strikes and outs after the event or play that holds this."""

    balls: Small = 0
    strikes: Small = 0
    outs: Small = 0


class Coordinates(Record, frozen=True):
    p_x: Measurement | None = None
    p_z: Measurement | None = None
    pfx_x: Measurement | None = None
    pfx_z: Measurement | None = None
    coord_x: Measurement | None = None
    coord_y: Measurement | None = None


class Breaks(Record, frozen=True):
    break_horizontal: Measurement | None = None
    break_vertical_induced: Measurement | None = None
    spin_rate: Measurement | None = None


class PitchData(Record, frozen=True):
    start_speed: Measurement | None = None
    strike_zone_top: Measurement | None = None
    strike_zone_bottom: Measurement | None = None
    zone: Small | None = None
    coordinates: Coordinates = Coordinates()
    breaks: Breaks = Breaks()


class HitData(Record, frozen=True):
    launch_speed: Measurement | None = None
    launch_angle: Measurement | None = None
    total_distance: Measurement | None = None
    trajectory: str | None = None
    location: str | None = None
    coordinates: Coordinates = Coordinates()


class EventDetails(Record, frozen=True):
    event_type: str | None = None
    code: str | None = None
    call: Coded = Coded()
    type: Coded = Coded()


class PlayEvent(Record, frozen=True):
    """A pitch, a throw, or an action such as a steal or a substitution."""

    details: EventDetails = EventDetails()
    count: Count = Count()
    is_pitch: bool = False
    pitch_data: PitchData = PitchData()
    hit_data: HitData | None = None
    player: PersonRef | None = None
    position: Coded | None = None
    batting_order: Id | None = None

    @property
    def code(self) -> str:
        """The umpire's call. After a challenge, it and the count are the corrected ones."""
        return self.details.call.code or self.details.code or ""


class Movement(Record, frozen=True):
    start: str | None = None
    end: str | None = None
    is_out: bool | None = None


class LegDetails(Record, frozen=True):
    runner: PersonRef
    play_index: int
    event_type: str | None = None
    movement_reason: str | None = None
    responsible_pitcher: PersonRef | None = None
    earned: bool | None = None


class Credit(Record, frozen=True):
    credit: str = ""
    position: Coded = Coded()


class Leg(Record, frozen=True):
    """A runner's move from one base to another, or his out. He may have several on a play."""

    movement: Movement
    details: LegDetails
    credits: tuple[Credit, ...] = ()


class Result(Record, frozen=True):
    event_type: str = ""
    rbi: Small = 0
    away_score: Small = 0
    home_score: Small = 0


class About(Record, frozen=True):
    inning: Small
    is_top_inning: bool


class Matchup(Record, frozen=True):
    """The batter and pitcher who finished an at-bat, who need not have begun it."""

    batter: PersonRef
    pitcher: PersonRef
    bat_side: Coded = Coded()
    pitch_hand: Coded = Coded()


class AtBat(Record, frozen=True):
    """MLB's `atBat`: a plate appearance, or one that a third out on the bases cut short."""

    about: About
    matchup: Matchup
    result: Result = Result()
    count: Count = Count()
    events: tuple[PlayEvent, ...] = field(default=(), name="playEvents")
    legs: tuple[Leg, ...] = field(default=(), name="runners")


class Plays(Record, frozen=True):
    all_plays: tuple[AtBat, ...]


class BoxPlayer(Record, frozen=True):
    person: PersonRef
    batting_order: Id | None = None  # 600 started in the sixth slot, and 601 replaced him
    all_positions: tuple[Coded, ...] = ()


class BoxTeam(Record, frozen=True):
    players: dict[str, BoxPlayer]
    pitchers: tuple[Id, ...]


class BoxTeams(Record, frozen=True):
    away: BoxTeam
    home: BoxTeam


class Boxscore(Record, frozen=True):
    teams: BoxTeams


class TeamTotals(Record, frozen=True):
    runs: Small = 0


class Lines(Record, frozen=True):
    away: TeamTotals
    home: TeamTotals


class Linescore(Record, frozen=True):
    teams: Lines
    scheduled_innings: Small = 9


class Decisions(Record, frozen=True):
    winner: PersonRef | None = None
    loser: PersonRef | None = None
    save: PersonRef | None = None


class LiveData(Record, frozen=True):
    plays: Plays
    boxscore: Boxscore
    linescore: Linescore
    decisions: Decisions = Decisions()


class Game(Record, frozen=True):
    pk: Id
    type: str
    season: Year
    game_number: Small = 1


class Dates(Record, frozen=True):
    official_date: date = date.min  # of a suspended game, the day it began
    original_date: date | None = None  # all that feeds had until 2021

    def __post_init__(self) -> None:
        if self.official_date == date.min:
            if self.original_date is None:
                raise ValueError("it has no date")
            force_setattr(self, "official_date", self.original_date)


class Team(Record, frozen=True):
    id: Id
    abbreviation: str = ""
    franchise_name: str = ""
    team_name: str = ""


class Teams(Record, frozen=True):
    away: Team
    home: Team


class Person(Record, frozen=True):
    id: Id
    full_name: str = ""
    use_last_name: str = ""
    birth_date: date | None = None
    bat_side: Coded = Coded()
    pitch_hand: Coded = Coded()


class GameData(Record, frozen=True):
    game: Game
    datetime: Dates
    status: Status
    teams: Teams
    players: dict[str, Person]
    venue: Venue = Venue()
    weather: WeatherReport | None = None


class Feed(Record, frozen=True):
    about: GameData = field(name="gameData")
    live: LiveData = field(name="liveData")

    @property
    def name(self) -> str:
        teams, day = self.about.teams, self.about.datetime.official_date
        sides = f"{teams.away.abbreviation} at {teams.home.abbreviation}"
        return f"game {self.about.game.pk} ({sides}, {day})"

    def person(self, player: int) -> Person:
        return self.about.players.get(f"ID{player}") or Person(player)


def read_feed(content: bytes) -> Feed:
    return decode(content, Feed, "a game feed")
