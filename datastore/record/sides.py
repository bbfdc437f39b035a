"""What the two sides, and the halves in which they bat, are called. Each is by AWAY or HOME."""

SIDE_NAMES = ("away", "home")
HALF_NAMES = ("top", "bottom")


def half_named(inning: int, side: int) -> str:
    """Name a half-inning, as "Bottom 8"."""
    return f"{HALF_NAMES[side].capitalize()} {inning}"
