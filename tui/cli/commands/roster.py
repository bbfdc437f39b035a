import re
from collections.abc import Sequence
from typing import Any

from datastore.clubs.club import Club
from datastore.clubs.directory import Directory
from datastore.clubs.league import Clubs
from datastore.clubs.team_years import find_club, typed_year
from datastore.clubs.warnings import lineup_warnings
from datastore.reports.club import club_sections
from engine.errors import BadInputError
from engine.scenario import MLB, Hitter, Player
from tui.cli.library import user_library
from tui.cli.moves import NO_MOVES, MoveOptions
from tui.cli.output import TABLES, Output, notice
from tui.cli.rate_options import DEFAULT_RATE_OPTIONS, RateOptions
from tui.core.days import day_in


def command(
    team: str,
    *,
    day: str | None = None,
    moves: MoveOptions = NO_MOVES,
    options: RateOptions = DEFAULT_RATE_OPTIONS,
    output: Output = TABLES,
) -> None:
    """Show a club: its lineup against each hand, rotation, bullpen, bench and who is out.

    Args:
        team: An abbreviation or a name, with @YEAR for another season.
        day: The club on that morning, as 2025-07-04 or 07-04, with whose turn it is and each
            pitcher's rest. Default: as it is now, or as it finished the season.
    """
    library = user_library()
    dated = re.match(r"\s*([0-9]{4})\D", day or "")
    year = typed_year(team)[1] or (int(dated[1]) if dated and options.season is None else None)
    settings = options.settings(library, year)
    morning = None if day is None else day_in(settings.season, day)
    code = find_club(library, team, settings.season)
    if code == MLB:
        raise BadInputError("MLB has no roster; name a team")
    made = moves.all_moves(Clubs(library, settings, morning), [code])
    clubs = Clubs(library, settings, morning, made)
    club = clubs[code]
    notice(
        *dict.fromkeys(each for hand in "RL" for each in lineup_warnings(club.side(against=hand)))
    )
    when = f" on {morning:%B} {morning.day}" if morning else ""
    output.show(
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
