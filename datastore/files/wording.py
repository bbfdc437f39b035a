"""Counts, rates, days and quotations, worded alike in every message and report."""

from datetime import date

QUOTED_LENGTH = 40


def counted(number: int, one: str, many: str = "") -> str:
    """Write "1 game" or "2,430 games". `many` is a plural that takes more than an s."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def rate(value: float) -> str:
    """Write a rate as baseball does: ".312"."""
    return f"{value:.3f}".removeprefix("0")


def short_day(day: date) -> str:
    """Write a day as "Jul 4"."""
    return f"{day:%b} {day.day}"


def long_day(day: date) -> str:
    """Write a day as "Friday, July 4, 2025"."""
    return f"{day:%A, %B} {day.day}, {day.year}"


def capitalised(text: str) -> str:
    """Raise the first letter alone, where `str.capitalize` would turn MLB into Mlb."""
    return text[:1].upper() + text[1:]


def quoted(text: str) -> str:
    """Quote the start of what a user typed, for an error message."""
    return repr(text[:QUOTED_LENGTH])
