"""Days within a season, as people type them."""

import re
from contextlib import suppress
from datetime import date

from engine.errors import BadInputError


def day_in(year: int, text: str) -> date:
    """Read a day of that year, written as 2025-06-26 or 06-26."""
    if match := re.fullmatch(rf"(?:{year}[-/.])?([0-9]{{1,2}})[-/.]([0-9]{{1,2}})", text.strip()):
        with suppress(ValueError):
            return date(year, int(match[1]), int(match[2]))
    raise BadInputError(f"no day {text!r} in {year}; write it like {year}-06-26 or 06-26")


def year_in(day: date | str | None) -> int | None:
    """The year of a day that is written with one."""
    found = re.match(r"\s*([0-9]{4})\D", str(day))
    return int(found[1]) if found else None
