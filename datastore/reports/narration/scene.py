"""One play with its men named, for those who put it into words."""

from random import Random
from typing import NamedTuple

from datastore.record.entries import Play
from datastore.record.scorebook import Scorebook
from datastore.reports.narration.names import Names
from engine import pools
from engine.baseball import Base, Event, Position
from engine.game.stats import Bat

BASES = ("", "first", "second", "third", "home")
NUMBERS = ("no", "one", "two", "three", "four")


class Runner(NamedTuple):
    name: str
    start: int
    end: int
    stole: bool
    was_caught: bool


class Scene:
    """Made before the scorebook has read the play."""

    def __init__(self, book: Scorebook, names: Names, play: Play, rng: Random) -> None:
        state, side = play.before, play.before.side
        self.play, self.event, self.ball, self._rng = play, play.event, play.ball, rng
        self.batter = names.brief(side, state.batter)
        self.pitcher = names.brief(1 - side, state.pitcher)
        self.runners = [
            Runner(names.brief(side, state.runners[a.start]), a.start, a.end, a.stole, a.was_caught)
            for a in play.advances
        ]
        self.leads_off = book.is_half_new
        self.pitch = book.turn.pitches[-1] if book.is_mid_count and book.turn.pitches else None
        self.fielder = None
        if play.ball and play.ball.fielder != Position.PITCHER:
            man = book.defense.fielder(play.ball.fielder)
            if man is not None and not pools.is_pool(book.defense.team.players[man].id):
                self.fielder = names.brief(1 - side, man)

    @property
    def is_caught(self) -> bool:
        is_in_air = Event.LINE_DRIVE <= self.event <= Event.POPUP
        return is_in_air and self.play.batter_end == Base.OUT

    def pick(self, *ways: str | bool | None) -> str:
        """One of the ways to say a thing, leaving out those that are false here."""
        return self._rng.choice([way for way in ways if isinstance(way, str) and way])

    def is_forced(self, runner: Runner) -> bool:
        """Whether there was a man on every base behind him."""
        return sum(other.start <= runner.start for other in self.runners) == runner.start


def wording_rng(book: Scorebook, running_plays: int) -> Random:
    """Seeded by the record, so that a game is told alike each time."""
    offense = book.offense
    turns = offense.total(Bat.PLATE_APPEARANCES)
    return Random(offense.team.wording_seed + 64 * turns + running_plays)


def listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def sentence(words: str) -> str:
    """With a full stop, which "Tatis Jr." already has."""
    return words.removesuffix(".") + "."
