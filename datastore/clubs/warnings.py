"""What is odd about a scenario's sides, though it may be played."""

from collections.abc import Iterator

from datastore.clubs.directory import Directory
from engine import pools
from engine.baseball import POSITION_NAMES, Position
from engine.scenario import MLB, Player, Scenario, Side

FIELD = POSITION_NAMES[Position.CATCHER : Position.DESIGNATED_HITTER]


def lineup_warnings(side: Side) -> list[str]:
    """Of positions that nobody plays, and of those filled from replacement level."""
    warnings, real = [], {each.id for each in side.lineup if not pools.is_pool(each.id)}
    # Pools, and nine of one man, are studies of hitting that never meant to take the field.
    is_team = len(real) > 1 and all(each.position for each in side.lineup)
    positions = {hitter.position for hitter in side.lineup}
    if is_team and (uncovered := [place for place in FIELD if place not in positions]):
        warnings.append(f"{side.team} has nobody at {', '.join(uncovered)}.")
    filled = [each.position for each in side.lineup if each.id == pools.REPLACEMENT]
    if filled and all(filled):
        warnings.append(f"{side.team} fills {', '.join(filled)} from replacement level.")
    return warnings


def game_warnings(directory: Directory, scenario: Scenario) -> list[str]:
    """Both lineups' warnings, a starter at replacement level, and any man who is on both teams."""
    warnings = [warning for side in scenario.sides for warning in lineup_warnings(side)]
    for side in scenario.sides:
        if side.pitching.starter.id == pools.REPLACEMENT and side.team != MLB:
            warnings.append(f"{side.team} starts a replacement-level pitcher.")
    away, home = (
        [Player(man.id, man.season) for man in players_of(side) if not pools.is_pool(man.id)]
        for side in scenario.sides
    )
    if scenario.away.team == scenario.home.team:
        warnings += [f"{scenario.home.team} plays itself."] * bool(set(away) & set(home))
    elif both := [directory.name(man) for man in dict.fromkeys(away) if man in home]:
        warnings.append(f"On both teams: {', '.join(both)}.")
    return warnings


def players_of(side: Side) -> Iterator[Player]:
    pitching = side.pitching
    yield from (*side.lineup, *side.bench, pitching.starter, *pitching.relievers)
    if pitching.follower:
        yield pitching.follower
