"""Every club as a scenario has it: of any year, on its day, after MLB's rosters and its moves."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import cached_property

from datastore.clubs.club import Club, as_of
from datastore.clubs.directory import Directory, stand_in
from datastore.clubs.talent import Talent
from datastore.clubs.transactions import Absence, Arrival, Transactions
from datastore.files.wording import short_day
from datastore.models.rosters.depth_chart import DepthChart
from datastore.models.rosters.listed import Rosters, RosterSpot, listed_rosters
from datastore.models.rosters.staff import Staff
from datastore.seasons.library import Library
from datastore.seasons.people import Person, aliases_of
from datastore.seasons.season import Season
from engine.scenario import MLB, Player, RosterMove, Scenario, Settings, split_year, with_year

LEAGUES_KEPT = 8


class Clubs:
    """`clubs["NYY"]` is that team in the settings' season, and `clubs["NYY@1961"]` in another."""

    def __init__(
        self,
        library: Library,
        settings: Settings,
        day: date | None = None,
        moves: tuple[RosterMove, ...] = (),
    ) -> None:
        self.library, self.settings, self.day, self.moves = library, settings, day, moves
        self.directory = Directory.of(library, settings)
        self._clubs: dict[str, Club] = {}

    def __getitem__(self, team: str) -> Club:
        if team not in self._clubs:
            code, year = self.team_year(team)
            season = self.library.season(year)
            day = self.day if self.day and self.day.year == year else None
            moved = Transactions() if code == MLB else self._transactions(season, code, day)
            self._clubs[team] = Club(season, team, day, self.settings.season, moved, self.library)
        return self._clubs[team]

    def team_year(self, team: str) -> tuple[str, int]:
        code, year = split_year(team)
        return code, year or self.settings.season

    def team_of(self, person: Person) -> str:
        """The team that a player last played for, as a key to these clubs."""
        return with_year(person.team, self.directory.other_season(person))

    def throws(self, pitcher: Player) -> str:
        return self.directory.person(pitcher).throws

    @cached_property
    def talent(self) -> Talent:
        return Talent(self.library, self.settings)

    def _transactions(self, season: Season, code: str, day: date | None) -> Transactions:
        rosters = listed_rosters(season, day)
        if not (rosters or self.moves):
            return Transactions()
        day = as_of(season, day)
        chart, staff = DepthChart(season, code, day), Staff(season, code, day)
        members = {*(chart.ids[man] for man in chart.members), *staff.members}
        playing = members - {*(chart.ids[man] for man in chart.missing()), *staff.missing}
        moved = Transactions()
        if rosters and code in rosters.teams:
            moved = self._as_listed(season, code, rosters, members, playing)
        for move in self.moves:
            person = self.directory.person(move.player)
            is_member = person.season == season.year and person.id in members
            was_here = is_member or _includes(moved, move.player)
            is_coming = move.team is not None and self.team_year(move.team) == (code, season.year)
            is_playing = is_member and person.id in playing - moved.gone
            if (is_coming and not is_playing) or (was_here and not is_coming):
                moved = _without(moved, move.player, person, is_member)
                if is_coming:
                    arrivals = (*moved.arrivals, self._arrival(move.player, person))
                    gone = moved.gone - {person.id} if is_member else moved.gone
                    moved = replace(moved, arrivals=arrivals, gone=gone)
                elif move.team is None:
                    moved = replace(moved, out=(Absence(move.player, "taken out"), *moved.out))
        return moved

    def _as_listed(
        self, season: Season, code: str, rosters: Rosters, members: set[str], playing: set[str]
    ) -> Transactions:
        arrivals, out, active = [], [], set()
        for listed in rosters.teams[code]:
            player, person = self._listed_player(season, listed)
            if listed.injured_list:
                out.append(Absence(player, f"{listed.injured_list}-day injured list"))
                continue
            active.add(player.id)
            if player.id not in playing:
                arrivals.append(self._arrival(player, person))
        source = f"MLB's active roster of {short_day(rosters.day)}"
        return Transactions(frozenset(members - active), tuple(arrivals), tuple(out), source, True)

    def _listed_player(self, season: Season, listed: RosterSpot) -> tuple[Player, Person]:
        """He plays by the nearest season that knows him, or else at replacement level."""
        pitches = listed.position == "P"
        player = next(
            self._lines_of(listed.id, season.year),
            Player(stand_in(listed.name, listed.throws if pitches else listed.bats)),
        )
        person = self.directory.person(player)
        if person.is_pool:
            person = replace(person, position=listed.position, hits=not pitches, pitches=pitches)
        return player, person

    def _lines_of(self, mlbam: str, year: int) -> Iterator[Player]:
        for season in self.library.by_nearness(year):
            if player := aliases_of(season).get(mlbam):
                yield Player(player, None if season.year == self.settings.season else season.year)

    def _arrival(self, player: Player, person: Person) -> Arrival:
        return Arrival(player, person, self.library.season(person.season), self.talent)


def clubs_of(library: Library, scenario: Scenario) -> Clubs:
    """A shared instance, so that each club is worked out once for many edits."""
    settings = scenario.settings
    essentials = Settings(settings.season, settings.model, club_seasons=settings.club_seasons)
    return library.recent(Clubs, LEAGUES_KEPT)(essentials, scenario.day, scenario.moves)


def club_of(library: Library, scenario: Scenario, team: str) -> Club:
    """A team as the scenario has it."""
    return clubs_of(library, scenario)[team]


def _includes(moved: Transactions, player: Player) -> bool:
    return player in [*(man.player for man in moved.arrivals), *(man.player for man in moved.out)]


def _without(moved: Transactions, player: Player, person: Person, is_member: bool) -> Transactions:
    return replace(
        moved,
        gone=moved.gone | {person.id} if is_member else moved.gone,
        arrivals=tuple(each for each in moved.arrivals if each.player != player),
        out=tuple(each for each in moved.out if each.player != player),
        moves_relievers=moved.moves_relievers or (person.pitches and not person.is_starter),
    )
