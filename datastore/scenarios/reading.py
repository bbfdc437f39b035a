"""From a scenario file to a Scenario, finding the players and filling in what is left out."""

from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

import msgspec

from datastore.clubs.club import Club
from datastore.clubs.directory import Directory
from datastore.effects.catalogue import ALL, effects_off
from datastore.files.delimited import text_of
from datastore.scenarios.checks import check_playable
from datastore.scenarios.document import (
    HitterEntry,
    PitcherEntry,
    PlayerEntry,
    RelieverEntry,
    SettingsTable,
    SideTable,
    parse,
)
from datastore.seasons.library import Library
from datastore.seasons.lookup import find_park, find_team
from datastore.seasons.names import fold
from datastore.seasons.people import Person
from datastore.seasons.pooling import HITTER, PITCHER
from engine.baseball import AWAY, HOME
from engine.errors import BadInputError
from engine.scenario import (
    Hitter,
    Pitcher,
    Pitching,
    Player,
    Reliever,
    Scenario,
    Settings,
    Side,
)

MAX_FILE_BYTES = 200_000


def read_scenario(library: Library, path: Path) -> Scenario:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise BadInputError(f"a scenario file can be at most {MAX_FILE_BYTES:,} bytes")
        return from_toml(library, text_of(content))
    except OSError as error:
        raise BadInputError(f"can't read {path}: {error.strerror}") from error
    except BadInputError as error:
        raise BadInputError(f"{path.name}: {error}") from error


def from_toml(library: Library, text: str) -> Scenario:
    document = parse(text)
    settings = _settings(library, document.settings)
    reader = _Reader(library, settings, document.day)
    away, home = reader.pitching(document.away), reader.pitching(document.home)
    scenario = Scenario(
        reader.side(document.away, away, facing=home),
        reader.side(document.home, home, facing=away),
        settings,
        HOME if document.batting == "home" else AWAY,
        document.day,
        document.real_game,
        document.max_lefties,
    )
    check_playable(library, scenario)
    return scenario


def _settings(library: Library, table: SettingsTable) -> Settings:
    given = {
        name: value for name, value in msgspec.structs.asdict(table).items() if value is not None
    }
    year = given.pop("season") if "season" in given else library.default_year()
    given["effects_off"] = effects_off(given.pop("effects", ALL))
    if park := given.pop("park", "").strip():
        given["park"] = find_park(library.season(year), park)
    return Settings(year, **given)


class _Reader:
    def __init__(self, library: Library, settings: Settings, day: date | None) -> None:
        self.season = library.season(settings.season)
        self.directory = Directory.of(library, settings)
        self.day = day

    def side(self, table: SideTable, pitching: Pitching, facing: Pitching) -> Side:
        club = Club(self.season, find_team(self.season, table.team), self.day)
        if table.lineup is None:
            hand = self.directory.person(facing.starter).throws
            side = club.side(against=hand)
            lineup, origin = side.lineup, side.origin
        else:
            lineup, origin = tuple(map(self.hitter, table.lineup)), table.origin or ""
        side = club.side_with(lineup, pitching, origin)
        if table.bench is None:
            return side
        return replace(side, bench=tuple(map(self.hitter, table.bench)))

    def pitching(self, table: SideTable) -> Pitching:
        usual = Club(self.season, find_team(self.season, table.team), self.day).side().pitching
        return Pitching(
            usual.starter if table.starter is None else self.pitcher(table.starter),
            table.plan or usual.plan,
            None if table.follower is None else self.pitcher(table.follower),
            None if table.bullpen is None else find_team(self.season, table.bullpen),
            tuple(map(self.reliever, table.relievers)),
        )

    def hitter(self, given: HitterEntry | str | int) -> Hitter:
        entry = given if isinstance(given, HitterEntry) else HitterEntry(str(given))
        hitter = Hitter(**self._player(entry, HITTER), power=entry.power, locked=entry.locked)
        usual = self.directory.person(hitter).position
        return replace(hitter, position=usual if entry.position is None else entry.position.upper())

    def pitcher(self, given: PitcherEntry | str | int) -> Pitcher:
        entry = given if isinstance(given, PitcherEntry) else PitcherEntry(str(given))
        return Pitcher(**self._player(entry, PITCHER), quality=entry.quality)

    def reliever(self, given: RelieverEntry | str | int) -> Reliever:
        entry = given if isinstance(given, RelieverEntry) else RelieverEntry(str(given))
        return Reliever(**vars(self.pitcher(entry)), role=entry.role, available=entry.available)

    def _player(self, entry: PlayerEntry, role: str) -> dict[str, Any]:
        person = self._person(entry, role)
        return {
            "id": person.id,
            "season": self.directory.other_season(person),
            "ratings": tuple(entry.ratings.items()),
        }

    def _person(self, entry: PlayerEntry, role: str) -> Person:
        """Find an entry's player. Where name and id disagree, the name was typed over and wins."""
        by_id, name = Player(str(entry.id), entry.season), fold(entry.name)
        if entry.id and not entry.name:
            return self.directory.person(by_id)
        holder = self.directory.person(by_id) if entry.id and self.directory.knows(by_id) else None
        if holder and fold(holder.name) == name:
            return holder
        year = f"@{entry.season}" if entry.season and "@" not in entry.name else ""
        try:
            return self.directory.find(entry.name + year, role)
        except BadInputError:
            # Sources differ on first names: Mike, Michael.
            if holder and name.endswith(fold(holder.short_name)):
                return holder
            raise
