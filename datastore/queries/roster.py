"""A club: its lineups, rotation, bullpen, bench and who is out."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from datastore.clubs.club import Club
from datastore.clubs.directory import Directory
from datastore.clubs.league import Clubs
from datastore.clubs.team_years import find_club, typed_year
from datastore.clubs.warnings import lineup_warnings
from datastore.queries.caller import Answer, Caller
from datastore.queries.keywords import RosterKeywords
from datastore.queries.settings import (
    all_moves,
    settings_in,
)
from datastore.reports.club import club_sections
from datastore.seasons.days import day_in, year_in
from engine.errors import BadInputError
from engine.scenario import MLB, Hitter, Player


def roster(caller: Caller, team: str, day: date | str | None, given: RosterKeywords) -> Answer:
    library = caller.library
    year = typed_year(team)[1] or (year_in(day) if given.get("season") is None else None)
    settings = settings_in(library, given, year)
    morning = None if day is None else day_in(settings.season, str(day))
    code = find_club(library, team, settings.season)
    if code == MLB:
        raise BadInputError("MLB has no roster; name a team")
    made = all_moves(caller, given, Clubs(library, settings, morning), [code])
    clubs = Clubs(library, settings, morning, made)
    club = clubs[code]
    caller.notice(
        *dict.fromkeys(each for hand in "RL" for each in lineup_warnings(club.side(against=hand)))
    )
    when = f" on {morning:%B} {morning.day}" if morning else ""
    return Answer(
        _document(clubs.directory, club),
        [each.table for each in club_sections(library, settings, club) if each.table.rows],
        heading=[f"{settings.season} {club.name}{when}", f"Who is available: {club.availability}"],
    )


def _document(directory: Directory, club: Club) -> dict[str, Any]:
    def entry(player: Player) -> dict[str, Any]:
        position = (
            player.position if isinstance(player, Hitter) else directory.person(player).position
        )
        return {"id": player.id, "name": directory.name(player), "position": position}

    def pitchers(men: Sequence[Player]) -> list[dict[str, Any]]:
        return [entry(man) | {"position": "P", "rest": club.rest(man)} for man in men]

    return {
        "team": club.code,
        "season": club.season.year,
        "day": club.day,
        "availability": club.availability,
        "lineups": {hand: list(map(entry, club.lineup(hand))) for hand in "LR"},
        "rotation": pitchers(club.rotation),
        "bullpen": pitchers(club.bullpen),
        "bench": list(map(entry, club.bench(club.lineup("R")))),
        "out": [entry(man) | {"reason": reason} for man, reason in club.out],
    }
