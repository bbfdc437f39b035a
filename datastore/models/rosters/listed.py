"""MLB's own active rosters and injured lists, as the last sync of a season under way found them."""

from datetime import date
from pathlib import Path

import msgspec

from datastore.files.disk import write_atomically
from datastore.files.versions import Format
from datastore.seasons.layout import downloads_folder
from datastore.seasons.season import Season
from engine.errors import BenchcoachError

FORMAT = Format()


class RosterSpot(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str  # MLBAM's
    name: str
    position: str = ""
    bats: str = ""
    throws: str = ""
    injured_list: int = 0  # its length in days; 0 for an active player


class Rosters(msgspec.Struct, frozen=True):
    day: date
    teams: dict[str, list[RosterSpot]]
    version: int = FORMAT.version


def rosters_path(year: int) -> Path:
    return downloads_folder(year) / "rosters.json"


def store_rosters(year: int, rosters: Rosters) -> None:
    write_atomically(rosters_path(year), msgspec.json.encode(rosters))


def listed_rosters(season: Season, day: date | None) -> Rosters | None:
    """MLB's rosters, unless `day` is before them or the season has games after them."""
    rosters = season.derived(_stored)
    if rosters and season.summary.last_day <= rosters.day <= (day or date.max):
        return rosters
    return None


def _stored(season: Season) -> Rosters | None:
    path = rosters_path(season.year)
    if season.summary.source != "mlb" or not path.exists():
        return None
    try:
        return msgspec.convert(FORMAT.decode(path.read_bytes(), path), Rosters)
    except (OSError, ValueError) as error:
        raise BenchcoachError(f"{path} is damaged; run `benchcoach sync {season.year}`") from error
