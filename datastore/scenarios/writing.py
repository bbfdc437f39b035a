"""From a Scenario to the text of its file."""

from typing import Any

from datastore.clubs.directory import Directory
from datastore.effects.catalogue import effects_chosen
from datastore.scenarios.document import (
    Document,
    HitterEntry,
    PitcherEntry,
    RelieverEntry,
    SettingsTable,
    SideTable,
    as_toml,
)
from datastore.seasons.library import Library
from engine.baseball import HOME
from engine.scenario import Player, Scenario, Side


def to_toml(library: Library, scenario: Scenario) -> str:
    settings = scenario.settings
    directory = Directory.of(library, settings)
    chosen: dict[str, Any] = vars(settings) | {"effects": effects_chosen(settings)}
    del chosen["effects_off"]
    return as_toml(
        Document(
            batting="home" if scenario.batting == HOME else "away",
            day=scenario.day,
            real_game=scenario.real_game,
            max_lefties=scenario.max_lefties,
            settings=SettingsTable(**chosen),
            away=_side(directory, scenario.away),
            home=_side(directory, scenario.home),
        )
    )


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
