"""A season's people, joined by those whom only the imported projections know."""

from contextlib import suppress
from dataclasses import replace

from datastore.models.rates.imported.store import RELIEVER, STARTER, Projection, read_lines
from datastore.seasons.library import Library
from datastore.seasons.lookup import find_team
from datastore.seasons.people import Person, people_of
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.season import Season
from engine.errors import BadInputError
from engine.scenario import MLB

# A start is about this many relief outings long.
OUTINGS_IN_A_START = 5


def lines_of(library: Library, name: str) -> dict[tuple[str, str], list[Projection]]:
    """A set of projections' lines, grouped by player id and role."""
    return library.derived(_grouped, name)


def people_with(library: Library, name: str, year: int) -> dict[str, Person]:
    return library.derived(_people, name, year)


def latest_person(library: Library, player: str, year: int) -> Person | None:
    """A player as the season nearest to `year` has him; None if no season does."""
    return next(filter(None, (each.get(player) for each in library.derived(_rolls, year))), None)


def has_assumed_hand(library: Library, name: str, person: Person, role: str) -> bool:
    """Whether neither the projections nor any season at hand give a player's hand."""
    lines = lines_of(library, name).get((person.id, role), [])
    is_new = latest_person(library, person.id, person.season) is None
    return is_new and bool(lines) and not any(line.hand for line in lines)


def relief_share(line: Projection) -> float | None:
    """How much of a pitcher's line is relief work, if it says."""
    if line.usage:
        return {STARTER: 0, RELIEVER: 1}[line.usage]
    if not line.counts.get("G") or "GS" not in line.counts:
        return None
    relieving = max(line.counts["G"] - line.counts["GS"], 0)
    return relieving / (relieving + OUTINGS_IN_A_START * line.counts["GS"])


def team_in(season: Season, text: str) -> str:
    """The abbreviation of the team that a text names; empty if the season has no such team."""
    return season.derived(_team, text)


def _team(season: Season, text: str) -> str:
    with suppress(BadInputError):
        return find_team(season, text)
    return ""


def _rolls(library: Library, year: int) -> list[dict[str, Person]]:
    return [people_of(season) for season in library.by_nearness(year)]


def _grouped(library: Library, name: str) -> dict[tuple[str, str], list[Projection]]:
    grouped: dict[tuple[str, str], list[Projection]] = {}
    for line in sorted(read_lines(name), key=lambda line: (line.against, line.usage)):
        grouped.setdefault((line.id, line.role), []).append(line)
    return grouped


def _people(library: Library, name: str, year: int) -> dict[str, Person]:
    people = dict(people_of(library.season(year)))
    for (player, role), lines in lines_of(library, name).items():
        line = lines[0]
        person = people.get(player) or _newcomer(library, line, year)
        hand = next((each.hand for each in lines if each.hand), "")
        if hand and player not in people_of(library.season(year)):
            person = replace(person, bats=hand) if role == HITTER else replace(person, throws=hand)
        size = max(round(line.plate_appearances), 1)
        if role == HITTER:
            person = replace(person, hits=True, plate_appearances=person.plate_appearances or size)
        else:
            person = replace(person, pitches=True, batters_faced=person.batters_faced or size)
        people[player] = person
    return people


def _newcomer(library: Library, line: Projection, year: int) -> Person:
    """A player whom the season lacks. If nobody knows his hands, he is right-handed."""
    known = latest_person(library, line.id, year)
    known = known or Person(line.id, year, line.name, line.name.split(" ", 1)[-1])
    outs, starts = 3 * line.counts.get("IP", 0), line.counts.get("GS", 0)
    return Person(
        line.id,
        year,
        known.name,
        known.short_name,
        team=team_in(library.season(year), line.team) or MLB,
        position=line.position or known.position or "P" * (line.role == PITCHER),
        bats=line.bats or known.bats or "R",
        throws=line.throws or known.throws or "R",
        games_pitched=round(line.counts.get("G", starts)) if outs else 0,
        starts=round(starts) if outs else 0,
        outs=round(outs),
        outs_starting=round(outs * (1 - (relief_share(line) or 0))),
    )
