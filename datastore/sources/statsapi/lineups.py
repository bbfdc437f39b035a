"""Who is in the game for one side, and where."""

from dataclasses import dataclass

from datastore.sources.statsapi.codes import POSITIONS
from datastore.sources.statsapi.feed import BoxPlayer, BoxTeam
from engine.baseball import SLOTS, Position
from engine.errors import BadInputError

NO_SLOT = -1


@dataclass(frozen=True)
class Entry:
    player: int
    slot: int
    position: Position


def slot_of(batting_order: int | None) -> int:
    slot = (batting_order or 0) // 100 - 1
    return slot if 0 <= slot < SLOTS else NO_SLOT


class Lineup:
    """One side's batting order and fielders. In a suspended game a man can be in both sides'."""

    def __init__(self, box: BoxTeam) -> None:
        self.slots = {p.person.id: slot_of(p.batting_order) for p in box.players.values()}
        self.starters = _starters(box)
        self.order: dict[int, Entry] = {}
        self.fielders: dict[Position, int] = {}
        for entry in self.starters:
            self.enter(entry)

    @property
    def pitcher(self) -> int:
        return self.fielders[Position.PITCHER]

    def enter(self, entry: Entry) -> None:
        self.fielders[entry.position] = entry.player
        if entry.slot != NO_SLOT:
            self.order[entry.slot] = entry
            self.slots[entry.player] = entry.slot

    def settle(self, slot: int) -> None:
        """End a pinch hitter's role after his plate appearance; for the DH, he becomes the DH."""
        entry = self.order[slot]
        if entry.position == Position.PINCH_HITTER:
            designated = self.starters[slot].position == Position.DESIGNATED_HITTER
            position = Position.DESIGNATED_HITTER if designated else Position.NONE
            self.order[slot] = Entry(entry.player, slot, position)


def _starters(box: BoxTeam) -> list[Entry]:
    """The starters, from each player's own slot; the team's list is the final lineup."""
    nine = sorted(
        (p for p in box.players.values() if p.batting_order and p.batting_order % 100 == 0),
        key=lambda player: player.batting_order or 0,
    )
    if [slot_of(player.batting_order) for player in nine] != list(range(SLOTS)) or not box.pitchers:
        raise BadInputError("its box score lacks a starting lineup")
    pitcher = box.pitchers[0]
    entries = [Entry(p.person.id, slot, _first_position(p, pitcher)) for slot, p in enumerate(nine)]
    if not any(entry.position == Position.PITCHER for entry in entries):
        entries.append(Entry(pitcher, NO_SLOT, Position.PITCHER))
    return entries


def _first_position(player: BoxPlayer, pitcher: int) -> Position:
    played = [POSITIONS.get(position.code, Position.NONE) for position in player.all_positions]
    if player.person.id == pitcher and Position.DESIGNATED_HITTER in played:
        return Position.DESIGNATED_HITTER
    return played[0] if played else Position.NONE
