"""The shape of a scenario file. Nearly everything may be left out."""

import tomllib
from datetime import date
from typing import Any, Literal

import msgspec
import tomli_w

from datastore.scenarios.mistakes import in_plain_words, not_toml
from datastore.scenarios.versions import FORMAT
from engine.errors import BadInputError
from engine.scenario import Plan, Platoon, Role

# Fields whose values are words from a fixed list, read in any letter case.
_WORDS = {"batting", "model", "plan", "platoon", "role", "effects"}


class _Table(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    pass


class PlayerEntry(_Table):
    name: str = ""
    id: str | int = ""
    season: int | None = None
    ratings: dict[str, float] = {}


class HitterEntry(PlayerEntry):
    position: str | None = None
    power: float = 0.0
    locked: bool = False


class PitcherEntry(PlayerEntry):
    quality: float = 0.0


class RelieverEntry(PitcherEntry):
    role: Role | None = None
    available: bool = True
    worked: tuple[int, ...] | None = None


class MoveEntry(PlayerEntry, kw_only=True):
    to: str  # a team, or "out"


class SideTable(_Table):
    team: str
    origin: str | None = None
    lineup: list[HitterEntry | str | int] | None = None
    bench: list[HitterEntry | str | int] | None = None
    starter: PitcherEntry | str | int | None = None
    plan: Plan | None = None
    follower: PitcherEntry | str | int | None = None
    bullpen: str | None = None
    relievers: list[RelieverEntry | str | int] = []


class SettingsTable(_Table):
    season: int | None = None
    model: str | None = None
    prior_pa: float | None = None
    platoon: Platoon | None = None
    games: int | None = None
    seed: int | None = None
    effects: list[str] | str | None = None
    park: str | None = None
    automatic_runner: bool | None = None
    designated_hitter: bool | None = None
    postseason: bool = False
    generic_pitches: bool = False


Written = str | int | list[str | int]


class SituationTable(_Table):
    """Its keys and their values are those of `datastore.clubs.situation_text`."""

    inning: Written = ""
    score: Written = ""
    outs: Written = ""
    bases: Written = ""
    runners: Written = ""
    count: Written = ""
    away_up: Written = ""
    away_pitcher: Written = ""
    away_pitch_count: Written = ""
    away_batters_faced: Written = ""
    away_used: Written = ""
    home_up: Written = ""
    home_pitcher: Written = ""
    home_pitch_count: Written = ""
    home_batters_faced: Written = ""
    home_used: Written = ""

    def texts(self) -> dict[str, str]:
        separators = {"score": "-", "count": "-"}
        return {
            key: str(value)
            if not isinstance(value, list)
            else separators.get(key, ";").join(map(str, value)) or "none" * (key == "bases")
            for key, value in msgspec.structs.asdict(self).items()
        }


class WeatherTable(_Table):
    """Its values are those of `datastore.clubs.weather_text`."""

    temperature: int | float | str = ""
    wind: int | str = ""
    roof: str = ""


class Document(_Table, kw_only=True):
    batting: Literal["away", "home"] | None = None
    day: date | None = None
    real_game: str | None = None
    max_lefties: int | None = None
    tomorrow: float | None = None
    moves: list[MoveEntry | str] = []
    settings: SettingsTable = msgspec.field(default_factory=SettingsTable)
    situation: SituationTable | None = None
    weather: WeatherTable | None = None
    away: SideTable
    home: SideTable


def parse(text: str) -> Document:
    try:
        fields = _tidy(tomllib.loads(text))
        version = msgspec.convert(fields.pop("version", FORMAT.version), int, strict=False)
        return msgspec.convert(FORMAT.upgraded(fields, version, "it"), Document, strict=False)
    except msgspec.ValidationError as error:
        raise BadInputError(in_plain_words(error)) from error
    except (ValueError, RecursionError) as error:
        raise BadInputError(not_toml(text, error)) from error


def as_toml(document: Document) -> str:
    """Write a scenario with one player to a line, so that moving a line moves a hitter."""
    fields = {"version": FORMAT.version} | msgspec.to_builtins(document, builtin_types=[date])
    names = "settings", "situation", "weather", "away", "home"
    tables = {name: fields.pop(name) for name in names if name in fields}
    lines = [_pair(*pair) for pair in fields.items()]
    for name, table in tables.items():
        lines += ["", f"[{name}]", *(_pair(*pair) for pair in table.items())]
    return "\n".join(lines) + "\n"


def _pair(key: str, value: Any) -> str:
    if isinstance(value, dict):
        return f"{key} = {_inline(value)}"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "\n".join([f"{key} = [", *(f"    {_inline(each)}," for each in value), "]"])
    if isinstance(value, list | tuple):
        return f"{key} = {msgspec.json.format(msgspec.json.encode(value), indent=0).decode()}"
    return tomli_w.dumps({key: value}).rstrip("\n")


def _inline(table: dict[str, Any]) -> str:
    return "{ " + ", ".join(_pair(*pair) for pair in table.items()) + " }"


def _tidy(value: Any, key: str = "") -> Any:
    """Put the keys, and the words from fixed lists, in lower case."""
    if isinstance(value, dict):
        names = [name.lower().replace("-", "_") for name in value]
        if len(set(names)) < len(names):
            raise BadInputError(f"{max(names, key=names.count)} is given twice")
        return {name: _tidy(each, name) for name, each in zip(names, value.values(), strict=True)}
    if isinstance(value, list):
        return [_tidy(each, key) for each in value]
    return value.strip().lower() if isinstance(value, str) and key in _WORDS else value
