"""Finds players by id or name, in any season at hand, and says whose line each one plays by."""

import re
from dataclasses import replace
from functools import lru_cache

from datastore.models.rates.imported.people import has_assumed_hand, people_with
from datastore.models.rates.imported.store import imported_names
from datastore.seasons.library import Library
from datastore.seasons.names import named, ranked
from datastore.seasons.people import Person, aliases_of, people_of
from datastore.seasons.pooling import HITTER, PITCHER
from engine import pools
from engine.errors import BadInputError
from engine.scenario import Hitter, Pitcher, Player, Settings, split_year, with_year

MAX_NAME_LENGTH = 200
SUGGESTIONS = 3
# A pool with fewer plate appearances than this is taken from the nearest season that has more.
POOL_SAMPLE = 400
BORROWED_POOLS = (pools.PITCHERS, pools.POSITION_PLAYERS, pools.REPLACEMENT, pools.BULK_RELIEF)
STAND_IN = "stand-in:"
ANYONE = "player"  # as a role: a hitter or a pitcher
PEOPLE_KEPT = 8192


def stand_in(name: str, hand: str = "") -> str:
    """The id of a named player whom no season knows; he plays at replacement level."""
    return f"{STAND_IN}{hand}:{name}"


class Directory:
    def __init__(
        self, library: Library, year: int, model: str, club_seasons: tuple[int, ...] = ()
    ) -> None:
        """Players of the `club_seasons` need no @YEAR, and are shown without one."""
        self.library = library
        self._seasons = club_seasons or (year,)
        self.year = year
        self.model = model.lower()
        self._is_imported = self.model in imported_names(library.projections)
        self._by_id = lru_cache(PEOPLE_KEPT)(self._looked_up)

    @staticmethod
    def of(library: Library, settings: Settings) -> "Directory":
        return library.derived(Directory, settings.season, settings.model, settings.club_seasons)

    def of_team(self, team: str) -> "Directory":
        """The same directory, in which a name without a year is of that team's season."""
        year = split_year(team)[1] or self.year
        return self.library.derived(Directory, self.year, self.model, (year,))

    def people(self, year: int) -> dict[str, Person]:
        if year == self.year and self._is_imported:
            return people_with(self.library, self.model, year)
        return people_of(self.library.season(year))

    def person(self, player: Player) -> Person:
        year = player.season or self.year
        if found := self._by_id(player.id, year):
            return found
        raise BadInputError(f"no player {player.id!r} in {year}")

    def knows(self, player: Player) -> bool:
        year = player.season or self.year
        return year in self.library.years() and self._by_id(player.id, year) is not None

    def name(self, player: Player, *, short: bool = False) -> str:
        """A player's name, with his year if it isn't his club's and a star if he is edited."""
        person = self.person(player)
        year = "" if person.season in (self.year, *self._seasons) else f" {person.season}"
        star = "*" if player.ratings else ""
        return (person.short_name if short else person.name) + year + star

    def team_label(self, person: Person) -> str:
        """A player's last team, with its year where the scenario's teams are of several."""
        return with_year(person.team, person.season if len(self._seasons) > 1 else None)

    def is_of(self, person: Person, team: str) -> bool:
        code, year = split_year(team)
        return (person.team, person.season) == (code, year or self.year)

    def spelling(self, player: Player) -> str:
        """Text that finds this hitter again: his name, or his id if the name would not do."""
        person = self.person(player)
        namesakes = self._named(person.name, person.season, HITTER)
        by_name = not person.is_pool and namesakes == [person]
        year = f"@{person.season}" if {person.season} != {self.year, *self._seasons} else ""
        return (person.name if by_name else person.id) + year

    def hitter(self, text: str) -> Hitter:
        person = self.find(text, HITTER)
        return Hitter(person.id, self.other_season(person), position=person.position)

    def pitcher(self, text: str) -> Pitcher:
        person = self.find(text, PITCHER)
        return Pitcher(person.id, self.other_season(person))

    def other_season(self, person: Person) -> int | None:
        return None if person.season == self.year else person.season

    def find(self, text: str, role: str) -> Person:
        """The one player whom a name or id, with an optional @YEAR, stands for."""
        name, years = self._split_year(text)
        by_id = [
            each for year in years if (each := self._by_id(name, year)) and _can_be(each, role)
        ]
        found = by_id[-1:] if by_id and by_id[-1].is_pool else by_id
        found = found or [each for year in years for each in self._named(name, year, role)]
        if len(found) == 1:
            return found[0]
        if found:
            choices = ", ".join(self._described(each, len(years) > 1) for each in found[:6])
            advice = "give the full name, team or id" + ", with @YEAR" * (len(years) > 1)
            raise BadInputError(f"{name!r} could be {choices}; {advice}")
        hint = self._advice(name, years, role)
        raise BadInputError(f"no {role} {name!r} in {' or '.join(map(str, years))}; {hint}")

    def search(self, text: str, role: str) -> list[Person]:
        """Likely matches for part of a name or a team, best first; "@1998" looks in that season."""
        name, years = self._split_year(re.sub(r"@\d{0,3}$", "", text))
        exact = [
            each for year in years if (each := self._by_id(name, year)) and _can_be(each, role)
        ]
        return list(dict.fromkeys([*exact, *ranked(name, self._all_candidates(years, role))]))

    def batting_line(self, player: Player) -> Person:
        """The player whose rates a hitter bats with: himself, or a pool if he has no sample."""
        person = self.person(player)
        if not person.hits:
            return self._pool(pools.PITCHERS, person.season, HITTER)
        return self._own_line(person, HITTER)

    def pitching_line(self, player: Player) -> Person:
        person = self.person(player)
        if not person.pitches:
            return self._pool(pools.POSITION_PLAYERS, person.season, PITCHER)
        return self._own_line(person, PITCHER)

    def stand_in_notice(self, player: Player, role: str) -> str | None:
        """A notice that a player uses a pool's rates or an assumed hand; None if neither."""
        person = self.person(player)
        if self._is_imported and has_assumed_hand(self.library, self.model, person, role):
            verb, column = ("bat", "Bats") if role == HITTER else ("throw", "Throws")
            return (
                f"{person.name} is assumed to {verb} right-handed; {self.model} gives no {column}."
            )
        line = self.batting_line(player) if role == HITTER else self.pitching_line(player)
        if line.id == person.id:
            return None
        manner = {
            pools.PITCHERS: f"hits as pitchers did in {line.season}",
            pools.POSITION_PLAYERS: f"pitches as position players did in {line.season}",
        }.get(line.id, f"has no {person.season} line and plays at replacement level")
        return f"{person.name} {manner}."

    def _own_line(self, person: Person, role: str) -> Person:
        if person.id in BORROWED_POOLS:
            return self._pool(person.id, person.season, role)
        if _sample(person, role) == 0:
            return self._pool(pools.REPLACEMENT, person.season, role)
        return person

    def _pool(self, pool: str, year: int, role: str) -> Person:
        for season in self.library.by_nearness(year):
            if _sample(people_of(season)[pool], role) >= POOL_SAMPLE:
                return people_of(season)[pool]
        return self.people(year)[pool]

    def _looked_up(self, player: str, year: int) -> Person | None:
        people = self.people(year)
        if player in people:
            return people[player]
        if player.startswith(STAND_IN):
            hand, _, name = player.removeprefix(STAND_IN).partition(":")
            rookie = Person(player, year, name, name.split(" ", 1)[-1], hits=True, pitches=True)
            return replace(rookie, bats=hand, throws=hand.replace("S", ""))
        if re.fullmatch(r"\d+|[a-z-]{5}\d{3}", player):
            # Another season may hold both of his ids where this one has just the other.
            for season in self.library.by_nearness(year):
                canonical = aliases_of(season).get(player)
                if canonical in people:
                    return people[canonical]
        team, colon, rest = player.partition(":")
        return people.get(team.upper() + colon + rest.lower())

    def _candidates(self, year: int, role: str) -> list[Person]:
        """The players of a role, most used first; then its pools; then everyone else."""
        people = [each for each in self.people(year).values() if _can_be(each, role)]
        return sorted(
            people,
            key=lambda each: (
                not _plays(each, role),
                each.is_pool,
                0 if each.is_pool else -_sample(each, role),
            ),
        )

    def _all_candidates(self, years: tuple[int, ...], role: str) -> list[Person]:
        return [person for year in years for person in self._candidates(year, role)]

    def _described(self, person: Person, with_season: bool) -> str:
        return f"{person.name}{f'@{person.season}' * with_season} ({person.team}, id {person.id})"

    def _named(self, name: str, year: int, role: str) -> list[Person]:
        found = named(name, self._candidates(year, role))
        found = [person for person in found if _plays(person, role)] or found
        # Imported projections bring thousands of minor leaguers, who must not hide the regulars.
        played = people_of(self.library.season(year))
        return [person for person in found if person.id in played] or found

    def _advice(self, name: str, years: tuple[int, ...], role: str) -> str:
        """What to type for a name that a season lacks: another year, or a near spelling."""
        for season in self.library.by_nearness(years[0]):
            found = [each for each in self._named(name, season.year, role) if _plays(each, role)]
            if len(found) == 1:
                return f'{season.year} has him: give "{found[0].name}@{season.year}"'
        candidates = self._all_candidates(years, role) if name else []
        near = ranked(name, [each for each in candidates if _plays(each, role)])
        near = near or ranked(name, candidates)
        names = " or ".join(dict.fromkeys(each.name for each in near[:SUGGESTIONS]))
        return f"did you mean {names}?" if near else "no other season at hand has him either"

    def _split_year(self, text: str) -> tuple[str, tuple[int, ...]]:
        if len(text) > MAX_NAME_LENGTH:
            raise BadInputError(f"a player's name can be at most {MAX_NAME_LENGTH} characters")
        if match := re.fullmatch(r"(.*)@\s*([0-9]{4})", text.strip()):
            return match[1].strip(), (int(match[2]),)
        return text.strip(), self._seasons


def _plays(person: Person, role: str) -> bool:
    if role == ANYONE:
        return not person.is_pool
    return person.hits if role == HITTER else person.pitches


def _can_be(person: Person, role: str) -> bool:
    """Any real player can hit or pitch; a pool does only what it is a pool of."""
    return _plays(person, role) or not person.is_pool


def _sample(person: Person, role: str) -> int:
    if role == ANYONE:
        return person.plate_appearances + person.batters_faced
    return person.plate_appearances if role == HITTER else person.batters_faced
