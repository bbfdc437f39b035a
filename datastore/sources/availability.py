"""Which seasons can be had and from where, by the calendar alone."""

from collections.abc import Collection
from datetime import date
from enum import StrEnum

from engine.errors import BadInputError

FIRST_SEASON = 1871
FIRST_TRACKED_SEASON = 2015
# Retrosheet adds older seasons as it pieces them together, so it is asked for any year.
RETROSHEET_SURELY_HAS = 1920
# Since 2023 every team has played by this day.
OPENED_BY = (3, 31)


class Source(StrEnum):
    MLB = "mlb"
    RETROSHEET = "retrosheet"


def usual_source(year: int) -> Source:
    """The default source is MLB since pitch tracking began, and the quicker Retrosheet before."""
    return Source.MLB if year >= FIRST_TRACKED_SEASON else Source.RETROSHEET


def newest_season(today: date) -> int:
    return today.year - ((today.month, today.day) < OPENED_BY)


def newer_season(years: Collection[int], today: date) -> int | None:
    """The season that has begun since the newest of those at hand, if one has."""
    newest = newest_season(today)
    return newest if newest > max(years, default=0) else None


def check_year(year: int, today: date) -> None:
    if not FIRST_SEASON <= year <= today.year:
        raise BadInputError(f"no season {year}; give a year from {FIRST_SEASON} to {today.year}")
