"""The keywords that set up a scenario. Each is the command line's option of the same name."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, TypedDict

Name = str | int  # a player's name or id
Names = str | Sequence[Name]  # in one string, they are parted by semicolons
PlanName = Literal["nine", "average", "average-mlb", "bullpen-day", "opener", "hook"]


class ModelKeywords(TypedDict, total=False):
    model: str
    prior_pa: float
    platoon: Literal["own", "league", "off"]


class RateKeywords(ModelKeywords, total=False):
    season: int | None


class ReplayKeywords(ModelKeywords, total=False):
    effects: str | Sequence[str]
    seed: int


class SettingsKeywords(RateKeywords, ReplayKeywords, total=False):
    park: str
    games: int


class MoveKeywords(TypedDict, total=False):
    moves: Mapping[str, str] | Sequence[str] | str
    moves_file: str | Path
    projected_rosters: bool


class RosterKeywords(RateKeywords, MoveKeywords, total=False):
    pass


class SeasonKeywords(SettingsKeywords, MoveKeywords, total=False):
    pass


class SituationKeywords(TypedDict, total=False):
    inning: str
    score: str | tuple[int, int]
    outs: int | str
    bases: str | int | Sequence[int]
    runners: Names | int
    count: str | tuple[int, int]
    up: Name
    pitcher: Name
    pitch_count: int | str
    used: Names
    other_up: Name
    other_pitcher: Name
    other_pitch_count: int | str


class WeatherKeywords(TypedDict, total=False):
    temperature: float | str
    wind: str
    roof: str


class GameKeywords(SeasonKeywords, SituationKeywords, WeatherKeywords, total=False):
    away_hitters: Names
    home_hitters: Names
    away_pitcher: Name
    home_pitcher: Name
    plan: PlanName
    automatic_runner: bool
    dh: bool


class MatchupKeywords(SeasonKeywords, total=False):
    order: Literal["spots", "most-used", "recent", "likely"]
    hitters: Names
    pitcher: Name
    quality: float
    plan: PlanName
    follower: Name
    bullpen: str
    relievers: Names


def names_in(names: Names) -> list[str]:
    each = names.split(";") if isinstance(names, str) else map(str, names)
    return [name.strip() for name in each if name.strip()]
