"""The state of a game between plays: the lineups, the runners and the count."""

from dataclasses import dataclass, field
from typing import NamedTuple

from datastore.sources.retrosheet.notation import Notation, UnreadableError
from datastore.sources.retrosheet.people import Person
from datastore.sources.retrosheet.sequences import pitches_thrown
from datastore.sources.rules import HITTERS_COUNTS
from engine.baseball import SLOTS, Base, Position

_BASE_NAMES = ("home", "first", "second", "third")
# For each state of the bases, where the batter and runners end if nobody moves.
_HOLDING = [
    [Base.NOBODY, *(base if bases << 1 >> base & 1 else Base.NOBODY for base in (1, 2, 3))]
    for bases in range(8)
]


class Lineup:
    """One side's batting order and fielders."""

    def __init__(self) -> None:
        self.order: list[Person | None] = [None] * SLOTS
        self.positions = [int(Position.NONE)] * SLOTS
        self.pitcher: Person | None = None
        self.fielders = [""] * 8  # catcher to right field
        self.designated_slot: int | None = None

    def enter(self, person: Person, slot: int, position: int) -> None:
        if slot >= 0:
            self.order[slot], self.positions[slot] = person, position
        if position == Position.PITCHER:
            self.pitcher = person
        elif position <= Position.RIGHT_FIELD:
            self.fielders[position - Position.CATCHER] = person.player
        if position == Position.DESIGNATED_HITTER:
            self.designated_slot = slot
        elif position <= Position.RIGHT_FIELD and slot == self.designated_slot:
            self.designated_slot = None

    def slot_of(self, person: Person) -> int:
        """A player's lineup slot, found by who he is since men sometimes bat out of turn."""
        if person not in self.order:
            raise UnreadableError(f"{person.retrosheet[:20]!r} is not in the batting order")
        return self.order.index(person)

    def settle(self, slot: int) -> None:
        """End a pinch hitter's or runner's role; in the DH's slot, he becomes the DH."""
        if self.positions[slot] >= Position.PINCH_HITTER:
            designated = slot == self.designated_slot
            self.positions[slot] = Position.DESIGNATED_HITTER if designated else Position.NONE


class Runner(NamedTuple):
    player: str
    slot: int
    pitcher: str  # who is charged if he scores


NOBODY = Runner("", -1, "")


class Bases:
    """The runners and outs of a half-inning."""

    def __init__(self) -> None:
        self.men = [NOBODY] * 4  # by base; 0 is the batter's place
        self.outs = 0

    @property
    def occupied(self) -> int:
        _, first, second, third = self.men
        return (first is not NOBODY) | (second is not NOBODY) << 1 | (third is not NOBODY) << 2

    def pinch_run(self, player: str, slot: int) -> None:
        self.men = [man._replace(player=player) if man.slot == slot else man for man in self.men]

    def charge(self, base: int, pitcher: str) -> None:
        self.men[base] = self._man_on(base)._replace(pitcher=pitcher)

    def advance(self, play: Notation, batter: Runner) -> list[int]:
        """Move everyone, and return where the batter and each runner ended."""
        if self.outs >= 3:
            raise UnreadableError("a play follows the third out")
        self.men[0] = batter
        ends = list(_HOLDING[self.occupied])
        for base, end in play.ends.items():
            self._man_on(base)
            ends[base] = end
        if self.outs + ends.count(Base.OUT) > 3:
            raise UnreadableError("the play makes a fourth out")
        self.outs += ends.count(Base.OUT)
        if play.fielders_choice_outs:
            self._reassign_responsibility(play.fielders_choice_outs)
        after = [NOBODY] * 4
        for man, base in zip(self.men, ends, strict=True):
            if base in (1, 2, 3) and self.outs < 3:
                if after[base] is not NOBODY:
                    raise UnreadableError(f"the play leaves two runners on {_BASE_NAMES[base]}")
                after[base] = man
        self.men = after
        return ends

    def _reassign_responsibility(self, fielders_choice_outs: int) -> None:
        """Rule 9.16(g): a fielder's choice does not clear the pitcher who put the runner on.

        Each man behind the retired runner becomes the charge of the pitcher of the man ahead.
        """
        lead_first = [base for base in (3, 2, 1, 0) if self.men[base] is not NOBODY]
        pitchers = [self.men[base].pitcher for base in lead_first]
        survivors = [base for base in lead_first if not fielders_choice_outs >> base & 1]
        for base, pitcher in zip(survivors, pitchers, strict=False):
            self.charge(base, pitcher)

    def _man_on(self, base: int) -> Runner:
        if self.men[base] is NOBODY:
            raise UnreadableError(f"there is no runner on {_BASE_NAMES[base]}")
        return self.men[base]


@dataclass(slots=True)
class Appearance:
    """A plate appearance in progress. Each of its records repeats the pitches so far."""

    count: str = ""
    letters: bytes = b""
    _segments: list[tuple[str, str, slice]] = field(default_factory=list)
    uncounted: int = 0  # thrown since the last play
    charged_with_walk: Person | None = None
    charged_with_strikeout: Person | None = None

    def pitch(self, letters: bytes, batter: Person, pitcher: Person) -> None:
        """Take a record's pitch sequence, which may extend, correct or omit the earlier pitches."""
        seen = len(self.letters)
        if len(letters) > seen:
            self._segments.append((batter.player, pitcher.player, slice(seen, len(letters))))
            self.uncounted += pitches_thrown(letters[seen:])
        if len(letters) >= seen:
            self.letters = letters

    def segments(self) -> list[tuple[str, str, bytes]]:
        """The pitch sequence, split wherever the batter or the pitcher changed."""
        return [(batter, pitcher, self.letters[span]) for batter, pitcher, span in self._segments]

    def pitches_since_last_play(self) -> int:
        thrown, self.uncounted = self.uncounted, 0
        return thrown

    def relieve(self, pitcher: Person | None) -> None:
        if self.count in HITTERS_COUNTS:
            self.charged_with_walk = self.charged_with_walk or pitcher

    def pinch_hit_for(self, batter: Person | None) -> None:
        """Rule 9.15(b): a batter who leaves with two strikes is charged with a strikeout."""
        if self.count.endswith("2"):
            self.charged_with_strikeout = self.charged_with_strikeout or batter
