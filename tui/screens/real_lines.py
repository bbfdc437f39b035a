"""A player's real season in one short line, the same wherever he is picked."""

from datastore.analysis.players.actual import real_line
from datastore.clubs.directory import Directory
from datastore.seasons.people import Person
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.stat_lines import STATS
from engine.scenario import Hitter, Player
from tui.core.wording import styled

REAL_LINE = "Real season"  # as a column's heading
# Padded, so that the lines of a list fall into columns.
_FORMATS = {
    HITTER: "{pa:>3} PA {avg:>4}/{obp:>4}/{slg:>4} {hr:>2} HR",
    PITCHER: "{outs:>5} IP {era:>5} ERA {k:>3} K",
}


def line_in_role(directory: Directory, person: Person, role: str) -> str:
    """Write a line as "679 PA .331/.457/.688 53 HR". A pool has only its size."""
    if person.is_pool and role == HITTER:
        return f"{person.plate_appearances:>3,} PA"
    figures = real_line(directory.library, person, role)
    if not figures.get("pa" if role == HITTER else "bf"):
        return ""
    shown = {key: styled(figure, STATS[key].style) for key, figure in figures.items()}
    return _FORMATS[role].format_map(shown)


def line_of(directory: Directory, player: Player) -> str:
    """Write a scenario's Hitter's batting line, or anyone else's pitching line."""
    role = HITTER if isinstance(player, Hitter) else PITCHER
    return line_in_role(directory, directory.person(player), role)


def slash_line(directory: Directory, hitter: Hitter) -> str:
    """Write a hitter's real AVG/OBP/SLG alone, where there is no room for more."""
    figures = real_line(directory.library, directory.person(hitter), HITTER)
    rates = (styled(figures[key], STATS[key].style) for key in ("avg", "obp", "slg"))
    return "/".join(rates) if figures.get("pa") else ""
