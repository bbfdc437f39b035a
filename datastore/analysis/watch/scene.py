"""The facts of one play, gathered for those who put it into words."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Self

from datastore.analysis.watch.names import Names
from engine.baseball import Base, Event
from engine.game.live import Game, Play
from engine.game.transitions import Move
from engine.pitches.live import BattedBall, Pitch

BASES = ("", "first", "second", "third", "home")
NUMBERS = ("no", "one", "two", "three", "four")


class Runner(NamedTuple):
    name: str
    start: int
    end: int
    stole: bool
    was_caught: bool


@dataclass(frozen=True)
class Scene:
    event: Event
    batter: str
    batter_end: int
    pitcher: str
    fielder: str | None
    runners: list[Runner]  # the leading one first
    outs: int  # before it
    outs_made: int
    runs: int
    errors: int
    reached_on_error: bool
    sacrifice_fly: bool
    double_play: bool
    leads_off: bool
    ends_half: bool
    pitch: Pitch | None
    ball: BattedBall | None
    dice: Random

    @classmethod
    def of(cls, names: Names, play: Play, pitch: Pitch | None, ball: BattedBall | None) -> Self:
        game, after = play.before, play.after
        move = dict(zip(Move.names, play.move.item(), strict=True))
        side, ends = int(game.state.side), move["ends"].tolist()
        stolen, caught = move["stolen"] << 1, move["caught"] << 1
        return cls(
            event=Event(move["event"]),
            batter=names.hitter(game, side, game.batter),
            batter_end=ends[0],
            pitcher=names.pitcher(1 - side, game.pitcher),
            fielder=names.fielder(game, ball.fielder) if ball and ball.fielder else None,
            runners=[
                Runner(
                    names.hitter(game, side, hitter),
                    base,
                    ends[base],
                    stole=bool(stolen >> base & 1),
                    was_caught=bool(caught >> base & 1),
                )
                for base, hitter in reversed(game.runners.items())
            ],
            outs=game.outs,
            outs_made=move["outs_made"],
            runs=move["runs"],
            errors=move["errors"],
            reached_on_error=move["reached_on_error"],
            sacrifice_fly=move["sacrifice_fly"],
            double_play=move["double_play"],
            leads_off=bool(game.state.new_inning),
            ends_half=after.over or bool(after.state.new_inning),
            pitch=pitch,
            ball=ball,
            dice=dice_for(game),
        )

    @property
    def bases_hit(self) -> int:
        return self.event - Event.SINGLE + 1 if Event.SINGLE <= self.event <= Event.HOME_RUN else 0

    @property
    def is_caught(self) -> bool:
        return Event.LINE_DRIVE <= self.event <= Event.POPUP and self.batter_end == Base.OUT

    def pick(self, *ways: str | bool | None) -> str:
        """One of the ways to say a thing, leaving out those that are false here."""
        return self.dice.choice([way for way in ways if isinstance(way, str) and way])

    def is_forced(self, runner: Runner) -> bool:
        """Whether there was a man on every base behind him."""
        return sum(other.start <= runner.start for other in self.runners) == runner.start


def dice_for(game: Game) -> Random:
    """Words follow the game's own luck, so that a replay is told alike."""
    team = game.offense
    return Random(int(team.rng_key) + 64 * int(team.plate_appearances) + int(team.running_plays))


def listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def sentence(words: str) -> str:
    """One full stop serves "Tatis Jr." too."""
    return words.removesuffix(".") + "."
