"""One play with its men named, for those who put it into words."""

from collections import Counter
from random import Random
from typing import NamedTuple

import msgspec

from datastore.record.entries import Entry, Play
from datastore.record.scorebook import Scorebook
from datastore.reports.narration.names import Names
from engine import pools
from engine.baseball import Base, Event, Position

BASES = ("", "first", "second", "third", "home")
NUMBERS = ("no", "one", "two", "three", "four")
ORDINALS = (
    "",
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
)
FIELDERS = (
    *("a fielder", "the pitcher", "the catcher", "the first baseman", "the second baseman"),
    *("the third baseman", "the shortstop", "the left fielder", "the center fielder"),
    "the right fielder",
)


class Wording:
    """Chooses among ways to say a thing: one of those that this game has used least."""

    def __init__(self) -> None:
        self._rng = Random()
        self._used: Counter[tuple[object, int, int]] = Counter()

    def turn_to(self, entry: Entry) -> None:
        """Break ties by the entry being told, so that a game is told alike each time."""
        self._rng.seed(msgspec.json.encode(entry))

    def pick(self, topic: object, *ways: str | bool | None) -> str:
        """One of the ways, leaving out those that are false here."""
        true = {(topic, len(ways), at): way for at, way in enumerate(ways) if way}
        least = min(self._used[key] for key in true)
        key = self._rng.choice([key for key in true if self._used[key] == least])
        self._used[key] += 1
        return str(true[key])


class NamedRunner(NamedTuple):
    name: str
    start: int
    end: int
    stole: bool
    was_caught: bool


class Scene:
    """Made before the scorebook has read the play."""

    def __init__(self, book: Scorebook, names: Names, play: Play, words: Wording) -> None:
        state, side = play.before, play.before.side
        self.play, self.event, self.ball, self._words = play, play.event, play.ball, words
        self.batter = names.brief(side, state.batter)
        self.pitcher = names.brief(1 - side, state.pitcher)
        self.runners = [
            NamedRunner(
                names.brief(side, state.runners[a.start]), a.start, a.end, a.stole, a.was_caught
            )
            for a in play.advances
        ]
        self.is_real = bool(book.record.origin)
        self.leads_off = book.is_half_new
        self.pitch = book.turn.pitches[-1] if book.is_mid_count and book.turn.pitches else None
        men = {position: book.defense.fielder(position) for position in Position}
        self.fielders = {
            position: names.brief(1 - side, man)
            for position, man in men.items()
            if man is not None and not pools.is_pool(book.defense.team.players[man].id)
        }
        self.untold_errors = list(play.errors)

    def fielder(self, position: Position) -> str:
        """His name, or else his position's."""
        return self.fielders.get(position) or FIELDERS[position]

    def error(self) -> str:
        """The next error that has not been told: "an error by Volpe"."""
        article = "another" if 0 < len(self.untold_errors) < len(self.play.errors) else "an"
        position = self.untold_errors.pop(0) if self.untold_errors else Position.NONE
        return f"{article} error" + f" by {self.fielder(position)}" * bool(position)

    @property
    def is_caught(self) -> bool:
        is_in_air = Event.LINE_DRIVE <= self.event <= Event.POPUP
        return is_in_air and self.play.batter_end == Base.OUT

    def pick(self, *ways: str | bool | None) -> str:
        """One of the ways to say a thing, leaving out those that are false here."""
        return self._words.pick(self.event, *ways)

    def is_forced(self, runner: NamedRunner) -> bool:
        """Whether there was a man on every base behind him."""
        return sum(other.start <= runner.start for other in self.runners) == runner.start


def listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def sentence(words: str) -> str:
    """With a full stop, which "Tatis Jr." already has."""
    return words.removesuffix(".") + "."
