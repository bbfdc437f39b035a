"""The Scenario: everything the user has chosen, as one frozen value. Every edit makes a new one."""

import re
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import Any, Self

from engine.baseball import AWAY, POSITION_NAMES, SLOTS
from engine.errors import BadInputError
from engine.situation import Situation
from engine.weather import USUAL_WEATHER, Weather

MAX_GAMES = 10_000_000
MAX_PRIOR_PA = 100_000
MAX_SEED = 2**63 - 1
MAX_RESERVES = 40  # on a bench, or in a bullpen
MAX_MOVES = 2000  # roster moves in one scenario
MAX_TOMORROW = 100
MAX_BATTERS, DAYS_WORKED = 99, 3  # of a reliever's recent work
MAX_STEPS = 10  # standard deviations, on any slider
MAX_POINTS = 80  # added to a rating; ten are a standard deviation

HITTER_RATINGS = ("contact", "power", "eye", "speed", "fielding")
PITCHER_RATINGS = ("velocity", "movement", "control", "stamina")

MLB = "MLB"
NEUTRAL_PARK = "neutral"


class Plan(StrEnum):
    NINE = "nine"
    AVERAGE = "average"
    AVERAGE_MLB = "average-mlb"
    BULLPEN_DAY = "bullpen-day"
    OPENER = "opener"
    HOOK = "hook"


class Platoon(StrEnum):
    OWN = "own"
    LEAGUE = "league"
    OFF = "off"


class Role(StrEnum):
    CLOSER = "closer"
    SETUP = "setup"
    MIDDLE = "middle"
    LONG = "long"


def split_year(name: str) -> tuple[str, int | None]:
    """Take apart a team or a park of a given year, such as NYY@1961. Without one it is None."""
    found = re.fullmatch(r"(.+)@([0-9]{4})", name)
    return (found[1], int(found[2])) if found else (name, None)


def with_year(name: str, year: int | None) -> str:
    return f"{name}@{year}" if year else name


def club_seasons(teams: list[str], era: int) -> tuple[int, ...]:
    """The seasons of these teams, or none if no team is written with its year."""
    years = [split_year(team)[1] for team in teams]
    return tuple(sorted({year or era for year in years})) if any(years) else ()


def _check_range(name: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise BadInputError(f"{name} must be from {low:,} to {high:,}, not {value:,}")


@dataclass(frozen=True)
class Player:
    """A real player by his id, or a pool of them by one of `engine.pools`' ids."""

    id: str
    season: int | None = None  # None is the scenario's
    ratings: tuple[
        tuple[str, float], ...
    ] = ()  # what-if edits to his card: points added, by rating

    def _check_ratings(self, names: tuple[str, ...]) -> None:
        for name, points in self.ratings:
            if name not in names:
                raise BadInputError(f"no rating {name!r} for him; there are {', '.join(names)}")
            _check_range(f"points added to {name}", points, -MAX_POINTS, MAX_POINTS)


@dataclass(frozen=True)
class Hitter(Player):
    position: str = ""  # one of POSITION_NAMES
    power: float = 0.0  # standard deviations along the contact–power axis
    locked: bool = False

    def __post_init__(self) -> None:
        self._check_ratings(HITTER_RATINGS)
        _check_range("power", self.power, -MAX_STEPS, MAX_STEPS)
        if self.position not in POSITION_NAMES:
            raise BadInputError(f"no position {self.position!r}; use C, 1B, SS, LF, DH and so on")


@dataclass(frozen=True)
class Pitcher(Player):
    quality: float = 0.0  # standard deviations of talent, from Scrub (below 0) to Ace

    def __post_init__(self) -> None:
        self._check_ratings(PITCHER_RATINGS)
        _check_range("quality", self.quality, -MAX_STEPS, MAX_STEPS)


@dataclass(frozen=True)
class Reliever(Pitcher):
    role: Role | None = None  # None leaves it to how he was really used
    available: bool = True
    # Batters faced one, two and three days ago; None is as the season's records say.
    worked: tuple[int, ...] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.worked is not None and len(self.worked) != DAYS_WORKED:
            raise BadInputError(f"worked takes the batters faced on each of {DAYS_WORKED} days")
        for batters in self.worked or ():
            _check_range("batters faced in a day", batters, 0, MAX_BATTERS)


@dataclass(frozen=True)
class Pitching:
    starter: Pitcher
    plan: Plan = Plan.NINE
    follower: Pitcher | None = None  # after an opener; None is MLB-average bulk relief
    bullpen: str | None = None  # a team, or MLB; None is the starter's own team
    relievers: tuple[Reliever, ...] = ()  # a bullpen built by hand, which takes its place

    def __post_init__(self) -> None:
        _check_range("relievers", len(self.relievers), 0, MAX_RESERVES)


@dataclass(frozen=True)
class RosterMove:
    """A trade, a signing or a return from injury; or, with no team, a player taken out."""

    player: Player
    team: str | None = None


@dataclass(frozen=True)
class Side:
    team: str  # an abbreviation, perhaps with @YEAR
    lineup: tuple[Hitter, ...]
    pitching: Pitching
    bench: tuple[Hitter, ...] = ()
    origin: str = ""  # where the lineup came from, such as "most-used order"

    def __post_init__(self) -> None:
        if len(self.lineup) != SLOTS:
            raise BadInputError(f"a lineup needs {SLOTS} hitters, not {len(self.lineup)}")
        _check_range("hitters on the bench", len(self.bench), 0, MAX_RESERVES)

    def with_lineup(self, lineup: tuple[Hitter, ...], origin: str = "edited") -> Self:
        return replace(self, lineup=lineup, origin=origin)

    def with_hitter(self, slot: int, hitter: Hitter) -> Self:
        return self.with_lineup((*self.lineup[:slot], hitter, *self.lineup[slot + 1 :]))

    def with_hitter_moved(self, slot: int, to: int) -> Self:
        """Move one hitter to another slot; those in between shift by one."""
        lineup = list(self.lineup)
        lineup.insert(to, lineup.pop(slot))
        return self.with_lineup(tuple(lineup))

    def with_pitching(self, **changes: Any) -> Self:
        return replace(self, pitching=replace(self.pitching, **changes))


@dataclass(frozen=True)
class Settings:
    season: int
    model: str = "projected"
    prior_pa: float = 200
    platoon: Platoon = Platoon.OWN
    games: int = 10_000
    seed: int = 1
    effects_off: frozenset[str] = frozenset()  # by name
    park: str | None = None  # None is no park for a lineup, and the home team's for a game
    automatic_runner: bool | None = None  # None follows the season's rule
    designated_hitter: bool | None = None  # None follows the home club's rule
    postseason: bool = False
    generic_pitches: bool = False  # show types and speeds even for men with no tracking
    # The seasons of the two teams, if either has an @YEAR. The Scenario keeps this up to date.
    club_seasons: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        _check_range("games", self.games, 1, MAX_GAMES)
        _check_range("prior PA", self.prior_pa, 0, MAX_PRIOR_PA)
        _check_range("seed", self.seed, 0, MAX_SEED)


@dataclass(frozen=True)
class Scenario:
    away: Side
    home: Side
    settings: Settings
    batting: int = AWAY  # whose lineup the one-lineup analyses study
    day: date | None = None  # rosters are as of this day; None is the season's end
    real_game: str | None = None  # the stored game that it was loaded from
    max_lefties: int | None = None  # left-handed hitters in a row that the optimizer may bat
    moves: tuple[RosterMove, ...] = ()
    tomorrow: float = 0  # what the next game counts for beside this one
    situation: Situation | None = None  # where a game begins; None is the first pitch
    weather: Weather = USUAL_WEATHER  # in a full game

    def __post_init__(self) -> None:
        seasons = club_seasons([side.team for side in self.sides], self.settings.season)
        if seasons != self.settings.club_seasons:
            object.__setattr__(self, "settings", replace(self.settings, club_seasons=seasons))
        _check_range("the weight of tomorrow", self.tomorrow, 0, MAX_TOMORROW)
        _check_range("roster moves", len(self.moves), 0, MAX_MOVES)
        _check_range("batting side", self.batting, 0, 1)
        if self.max_lefties is not None:
            _check_range("the most left-handers in a row", self.max_lefties, 1, SLOTS - 1)

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.away, self.home

    @property
    def offense(self) -> Side:
        return self.sides[self.batting]

    @property
    def defense(self) -> Side:
        return self.sides[1 - self.batting]

    def with_side(self, index: int, side: Side) -> Self:
        return replace(self, away=side) if index == AWAY else replace(self, home=side)

    def with_offense(self, side: Side) -> Self:
        return self.with_side(self.batting, side)

    def with_defense(self, side: Side) -> Self:
        return self.with_side(1 - self.batting, side)

    def with_settings(self, **changes: Any) -> Self:
        return replace(self, settings=replace(self.settings, **changes))

    def with_park(self, park: str | None) -> Self:
        """Picking a park also switches its effect on."""
        off = self.settings.effects_off - ({"park"} if park else set())
        return self.with_settings(park=park or None, effects_off=off)

    def with_other_side_batting(self) -> Self:
        return replace(self, batting=1 - self.batting)

    def with_sides_swapped(self) -> Self:
        swapped = replace(self, away=self.home, home=self.away, batting=1 - self.batting)
        situation = self.situation and self.situation.with_teams_swapped()
        return replace(swapped, real_game=None, situation=situation)
