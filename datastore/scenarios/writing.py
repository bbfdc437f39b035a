"""From a Scenario to the text of its file."""

from dataclasses import asdict
from typing import Any

from datastore.clubs.directory import Directory
from datastore.clubs.move_text import OUT
from datastore.clubs.situation_text import situation_text
from datastore.clubs.weather_text import weather_texts
from datastore.effects.catalogue import effects_chosen
from datastore.scenarios.document import (
    Document,
    HitterEntry,
    MoveEntry,
    PitcherEntry,
    RelieverEntry,
    SettingsTable,
    SideTable,
    SituationTable,
    WeatherTable,
    as_toml,
)
from datastore.seasons.library import Library
from engine.baseball import HOME
from engine.scenario import Player, RosterMove, Scenario, Settings, Side, split_year, with_year


def to_toml(library: Library, scenario: Scenario) -> str:
    settings = scenario.settings
    directory = Directory.of(library, settings)
    chosen: dict[str, Any] = asdict(settings) | {"effects": effects_chosen(settings)}
    del chosen["effects_off"], chosen["club_seasons"]
    return as_toml(
        Document(
            batting="home" if scenario.batting == HOME else "away",
            day=scenario.day,
            real_game=scenario.real_game,
            max_lefties=scenario.max_lefties,
            tomorrow=scenario.tomorrow or None,
            moves=[_move(directory, move, settings) for move in scenario.moves],
            settings=SettingsTable(**chosen),
            situation=_situation(library, scenario),
            weather=_weather(scenario),
            away=_side(directory, scenario.away),
            home=_side(directory, scenario.home),
        )
    )


def _situation(library: Library, scenario: Scenario) -> SituationTable | None:
    texts = situation_text(library, scenario)
    values = {key: int(text) if text.isdecimal() else text for key, text in texts.items()}
    return SituationTable(**values) if values else None


def _weather(scenario: Scenario) -> WeatherTable | None:
    texts = weather_texts(scenario.weather)
    values: dict[str, Any] = {key: int(x) if x.isdecimal() else x for key, x in texts.items()}
    return WeatherTable(**values) if values else None


def _move(directory: Directory, move: RosterMove, settings: Settings) -> MoveEntry:
    player, team = move.player, move.team
    if team and settings.club_seasons:
        code, year = split_year(team)
        team = with_year(code, year or settings.season)
    return MoveEntry(directory.person(player).name, player.id, player.season, to=team or OUT)


def _side(directory: Directory, side: Side) -> SideTable:
    def fields(player: Player) -> dict[str, Any]:
        changed = {
            name: value
            for name, value in vars(player).items()
            # msgspec leaves out a default float only if it is the very same object.
            if value or name not in ("power", "quality")
        }
        return changed | {"name": directory.person(player).name, "ratings": dict(player.ratings)}

    pitching = side.pitching
    return SideTable(
        side.team,
        side.origin or None,
        [HitterEntry(**fields(hitter)) for hitter in side.lineup],
        [HitterEntry(**fields(hitter)) for hitter in side.bench],
        PitcherEntry(**fields(pitching.starter)),
        pitching.plan,
        PitcherEntry(**fields(pitching.follower)) if pitching.follower else None,
        pitching.bullpen,
        [RelieverEntry(**fields(reliever)) for reliever in pitching.relievers],
    )
