"""Changes to a Side that keep its positions and its bench in order."""

from dataclasses import replace

from engine.scenario import Hitter, Player, Side


def with_substitute(side: Side, slot: int, hitter: Hitter) -> Side:
    """Puts a hitter in a slot, at its position. One from the bench swaps with the starter."""
    leaving = side.lineup[slot]
    bench = [each for each in side.bench if not same_man(each, hitter)]
    entering = replace(hitter, position=leaving.position or hitter.position, locked=leaving.locked)
    changed = side.with_hitter(slot, entering)
    if len(bench) < len(side.bench) and not any(same_man(leaving, h) for h in changed.lineup):
        bench.append(replace(leaving, locked=False))
    return replace(changed, bench=tuple(bench))


def with_clones(side: Side, slot: int) -> Side:
    """Puts one hitter in every unlocked slot, and empties the bench so that none is hit for."""
    hitter = replace(side.lineup[slot], locked=False)
    lineup = tuple(each if each.locked else hitter for each in side.lineup)
    return replace(side.with_lineup(lineup), bench=())


def with_position(side: Side, slot: int, position: str) -> Side:
    """Moves a hitter to a position; whoever played there takes the one that he left."""
    lineup = list(side.lineup)
    positions = [hitter.position for hitter in lineup]
    if position in positions:
        other = positions.index(position)
        lineup[other] = replace(lineup[other], position=positions[slot])
    lineup[slot] = replace(lineup[slot], position=position)
    return side.with_lineup(tuple(lineup))


def same_man(one: Player, other: Player) -> bool:
    return (one.id, one.season) == (other.id, other.season)
