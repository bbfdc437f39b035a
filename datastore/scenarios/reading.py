"""From a scenario file to a Scenario, finding the players and filling in what is left out."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from datastore.clubs.directory import ANYONE, Directory
from datastore.clubs.league import Clubs
from datastore.clubs.move_text import MoveReader
from datastore.clubs.pairings import has_dh
from datastore.clubs.situation_text import with_situation
from datastore.clubs.team_years import find_park_of, written_club
from datastore.clubs.weather_text import with_typed
from datastore.effects.catalogue import ALL, effects_off
from datastore.files.text import reading_text
from datastore.scenarios.checks import check_playable
from datastore.scenarios.document import (
    HitterEntry,
    MoveEntry,
    PitcherEntry,
    PlayerEntry,
    RelieverEntry,
    SettingsTable,
    SideTable,
    parse,
)
from datastore.seasons.library import Library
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
    RosterMove,
    Scenario,
    Settings,
    Side,
    club_seasons,
)

MAX_FILE_BYTES = 200_000


def read_scenario(library: Library, path: Path) -> Scenario:
    with reading_text(path, MAX_FILE_BYTES, "a scenario file") as text:
        return from_toml(library, text)


def from_toml(library: Library, text: str) -> Scenario:
    document = parse(text)
    settings = _settings(library, document.settings)
    tables = document.away, document.home
    teams = [written_club(library, table.team, settings.season) for table in tables]
    settings = replace(settings, club_seasons=club_seasons(teams, settings.season))
    moves = _moves(Clubs(library, settings, document.day), teams, document.moves)
    clubs = Clubs(library, settings, document.day, moves)
    visitors, hosts = (_Reader(clubs, team) for team in teams)
    away, home = visitors.pitching(document.away), hosts.pitching(document.home)
    dh = has_dh(settings, hosts.club)
    scenario = Scenario(
        visitors.side(document.away, away, facing=home, dh=dh),
        hosts.side(document.home, home, facing=away, dh=dh),
        settings,
        HOME if document.batting == "home" else AWAY,
        document.day,
        document.real_game,
        document.max_lefties,
        moves,
        document.tomorrow or 0,
    )
    if document.weather:
        typed = map(str, msgspec.structs.astuple(document.weather))
        scenario = replace(scenario, weather=with_typed(scenario.weather, *typed))
    check_playable(library, scenario)
    if document.situation:
        return with_situation(library, scenario, document.situation.texts())
    return scenario


def _settings(library: Library, table: SettingsTable) -> Settings:
    given = {
        name: value for name, value in msgspec.structs.asdict(table).items() if value is not None
    }
    year = given.pop("season") if "season" in given else library.default_year()
    given["effects_off"] = effects_off(given.pop("effects", ALL))
    if park := given.pop("park", "").strip():
        given["park"] = find_park_of(library, park, year)
    return Settings(year, **given)


def _moves(
    clubs: Clubs, teams: list[str], entries: list[MoveEntry | str]
) -> tuple[RosterMove, ...]:
    reader, directory = MoveReader(clubs, teams), clubs.directory
    for entry in entries:
        if isinstance(entry, str):
            reader.read(entry)
        else:
            person = _person(directory, entry, ANYONE)
            reader.add_player(Player(person.id, directory.other_season(person)), entry.to)
    return reader.moves


class _Reader:
    """Reads one side's table."""

    def __init__(self, clubs: Clubs, team: str) -> None:
        self.clubs, self.club = clubs, clubs[team]
        self.directory = clubs.directory.of_team(team)

    def side(self, table: SideTable, pitching: Pitching, facing: Pitching, dh: bool) -> Side:
        club = self.club
        if table.lineup is None:
            hand = self.directory.person(facing.starter).throws
            side = club.side(against=hand, dh=dh)
            lineup, origin = side.lineup, side.origin
        else:
            lineup, origin = tuple(map(self.hitter, table.lineup)), table.origin or ""
        side = club.side_with(lineup, pitching, origin)
        if table.bench is None:
            return side
        return replace(side, bench=tuple(map(self.hitter, table.bench)))

    def pitching(self, table: SideTable) -> Pitching:
        usual, clubs = self.club.pitching(), self.clubs
        if table.starter is not None:
            starter = self.pitcher(table.starter)
            is_ours = self.club.carries(starter)
            usual = self.club.pitching(starter) if is_ours else Pitching(starter, usual.plan)
        if table.bullpen is not None:
            bullpen = written_club(clubs.library, table.bullpen, clubs.settings.season)
            usual = replace(usual, bullpen=bullpen, relievers=())
        return replace(
            usual,
            plan=table.plan or usual.plan,
            follower=None if table.follower is None else self.pitcher(table.follower),
            relievers=tuple(map(self.reliever, table.relievers)) or usual.relievers,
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
        return Reliever(
            **vars(self.pitcher(entry)),
            role=entry.role,
            available=entry.available,
            worked=entry.worked,
        )

    def _player(self, entry: PlayerEntry, role: str) -> dict[str, Any]:
        person = _person(self.directory, entry, role)
        return {
            "id": person.id,
            "season": self.directory.other_season(person),
            "ratings": tuple(entry.ratings.items()),
        }


def _person(directory: Directory, entry: PlayerEntry, role: str) -> Person:
    """Find an entry's player. Where name and id disagree, the name was typed over and wins."""
    by_id, name = Player(str(entry.id), entry.season), fold(entry.name)
    if entry.id and not entry.name:
        return directory.person(by_id)
    holder = directory.person(by_id) if entry.id and directory.knows(by_id) else None
    if holder and fold(holder.name) == name:
        return holder
    year = f"@{entry.season}" if entry.season and "@" not in entry.name else ""
    try:
        return directory.find(entry.name + year, role)
    except BadInputError:
        # Sources differ on first names: Mike, Michael.
        if holder and name.endswith(fold(holder.short_name)):
            return holder
        raise
