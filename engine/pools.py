"""Ids for pools of players, which stand wherever a player's id can."""

from engine.scenario import MLB

# Pitching
AVERAGE = MLB
AVERAGE_RHP = "RHP"
AVERAGE_LHP = "LHP"
BULK_RELIEF = "MLB:bulk"
POSITION_PLAYERS = "MLB:position-players"
# Hitting
PITCHERS = "MLB:pitchers"
# Either
REPLACEMENT = "MLB:replacement"


def spot(team: str, slot: int) -> str:
    """The pool of everyone who batted in a team's slot, which is counted from 0."""
    return f"{team}:{slot + 1}"


def bullpen(team: str) -> str:
    """The pool of everyone who pitched for a team without starting the game."""
    return f"{team}:bullpen"


def is_pool(player: str) -> bool:
    return ":" in player or player in (AVERAGE, AVERAGE_RHP, AVERAGE_LHP)
