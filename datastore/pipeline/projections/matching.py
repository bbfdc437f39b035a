"""Finds out who each row of a projections file is."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from datastore.models.rates.imported.people import team_in
from datastore.models.rates.imported.store import Projection
from datastore.pipeline.projections.reading import Row
from datastore.seasons.library import Library
from datastore.seasons.names import fold, without_suffix
from datastore.seasons.people import Person, aliases_of, people_of
from datastore.seasons.pooling import HITTER
from datastore.seasons.season import Season
from engine.errors import BadInputError


@dataclass
class Matched:
    lines: list[Projection] = field(default_factory=list)  # each with its id
    unmatched: list[Row] = field(default_factory=list)  # kept, as new players
    ambiguous: list[tuple[Row, list[Person]]] = field(default_factory=list)  # left out


def match_rows(library: Library, year: int, rows: Sequence[Row]) -> Matched:
    """By MLBAM id, or else by name and team: in that season first, then in the nearest others."""
    seasons, matched = list(library.by_nearness(year)), Matched()
    namesakes = Counter(map(_name_key, rows))
    places: dict[tuple[str, ...], str] = {}
    for row in rows:
        found = _candidates(seasons, row)
        if not row.line.id and (len(found) > 1 or namesakes[_name_key(row)] > 1):
            team = team_in(library.season(year), row.line.team)
            teammates = [person for person in found if person.team == team]
            if found and len(teammates) != 1:
                matched.ambiguous.append((row, found))
                continue
            found = teammates
        if not found:
            matched.unmatched.append(row)
        line = replace(row.line, id=found[0].id if found else row.line.id or _new_id(row))
        if line.key in places:
            raise BadInputError(
                f"{row.where}: {line.name} is also at {places[line.key]}; "
                "import each split with --vs and each role with --role"
            )
        places[line.key] = row.where
        matched.lines.append(line)
    return matched


def _candidates(seasons: list[Season], row: Row) -> list[Person]:
    for season in seasons:
        if row.line.id:
            known = aliases_of(season).get(row.line.id)
            found = [people_of(season)[known]] if known else []
        else:
            by_name = season.derived(_by_name, row.line.role)
            found = [each for name in row.spellings for each in by_name.get(_plain(name), [])]
        if found:
            return list(dict.fromkeys(found))
    return []


def _by_name(season: Season, role: str) -> dict[str, list[Person]]:
    found: dict[str, list[Person]] = {}
    for person in people_of(season).values():
        if not person.is_pool and (person.hits if role == HITTER else person.pitches):
            found.setdefault(_plain(person.name), []).append(person)
    return found


def _plain(name: str) -> str:
    return without_suffix(fold(name))


def _name_key(row: Row) -> tuple[str, ...]:
    return _plain(row.line.name), *row.line.key[1:]


def _new_id(row: Row) -> str:
    return "-".join(
        re.findall(r"\w+", f"new {row.line.name} {row.tag or row.line.team}".casefold())
    )
