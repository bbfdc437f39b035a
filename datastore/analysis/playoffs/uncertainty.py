"""How far a club's true strength is from its projection, from `scripts/tune_standings.py`."""

# The standard deviation, in the log odds of winning a game, over 2022 to 2025 and without each.
TALENT_ERROR = 0.185
LEFT_OUT = {2022: 0.17, 2023: 0.185, 2024: 0.205, 2025: 0.18}


def talent_error(year: int) -> float:
    """Return a figure that owes nothing to that season, so that it can be scored fairly."""
    return LEFT_OUT.get(year, TALENT_ERROR)
