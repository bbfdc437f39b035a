"""Changes to a Side that keep its positions and its bench in order."""

from dataclasses import replace

from engine.scenario import Hitter, Player, Side


def with_substitute(side: Side, slot: int, hitter: Hitter) -> Side:
    """He takes over the slot's position. If he comes off the bench, the other man goes there."""
    leaving = side.lineup[slot]
    bench = [each for each in side.bench if not same_man(each, hitter)]
    entering = replace(hitter, position=leaving.position or hitter.position, locked=leaving.locked)
    changed = side.with_hitter(slot, entering)
    if len(bench) < len(side.bench) and not any(same_man(leaving, h) for h in changed.lineup):
        bench.append(replace(leaving, locked=False))
    return replace(changed, bench=tuple(bench))


def with_clones(side: Side, slot: int) -> Side:
    """He takes every unlocked slot. The bench goes, or the manager would bat it for him."""
    hitter = replace(side.lineup[slot], locked=False)
    lineup = tuple(each if each.locked else hitter for each in side.lineup)
    return replace(side.with_lineup(lineup), bench=())


def with_position(side: Side, slot: int, position: str) -> Side:
    """Whoever was playing there takes his place in the field."""
    lineup = list(side.lineup)
    positions = [hitter.position for hitter in lineup]
    if position in positions:
        other = positions.index(position)
        lineup[other] = replace(lineup[other], position=positions[slot])
    lineup[slot] = replace(lineup[slot], position=position)
    return side.with_lineup(tuple(lineup))


def same_man(one: Player, other: Player) -> bool:
    return (one.id, one.season) == (other.id, other.season)
