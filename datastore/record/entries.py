"""What a game's record is made of: pitches, plays, substitutions and managers' signs.

A player is his index in his team's `players`. Whatever a source does not know is None, or is left
out. Saved games hold these structs as JSON, so a field keeps its name and a new one has a default.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from engine.baseball import AWAY, HOME, PLATE_EVENTS, SLOTS, Base, Call, Event, Position, Trajectory

SideIndex = Annotated[int, Meta(ge=AWAY, le=HOME)]
SlotIndex = Annotated[int, Meta(ge=0, lt=SLOTS)]

BALL_CALLS = (Call.BALL, Call.INTENTIONAL_BALL, Call.AUTOMATIC_BALL)


class State(Struct, frozen=True):
    """Where a game stands between two plays."""

    inning: int  # from 1
    side: SideIndex  # at bat
    outs: int
    score: tuple[int, int]
    runners: dict[int, int]  # the player on each occupied base
    batter: int
    pitcher: int


class Pitch(Struct, frozen=True, omit_defaults=True, tag="pitch"):
    """A pitch, or an automatic ball or strike. Measures are Statcast's, from the catcher's view."""

    number: int  # in the plate appearance, from 1
    balls: Annotated[int, Meta(ge=0, le=3)]  # before it
    strikes: Annotated[int, Meta(ge=0, le=2)]
    call: Call
    bats: int | None = None  # the side of the plate: LEFT or RIGHT
    in_zone: bool | None = None
    x: float | None = None  # feet toward first base
    z: float | None = None  # feet off the ground
    target_x: float | None = None
    target_z: float | None = None
    code: str | None = None  # of its type: "SL"
    name: str | None = None  # "slider"
    velocity: float | None = None  # mph
    horizontal_break: float | None = None  # inches
    vertical_break: float | None = None
    quality: float | None = None  # 0 is average

    @property
    def is_thrown(self) -> bool:
        return self.call not in (Call.AUTOMATIC_BALL, Call.AUTOMATIC_STRIKE)

    @property
    def next_count(self) -> tuple[int, int]:
        """Balls and strikes after it, if the plate appearance goes on."""
        if self.call in BALL_CALLS:
            return min(self.balls + 1, 3), self.strikes
        return self.balls, min(self.strikes + (self.call != Call.UNKNOWN), 2)


class BattedBall(Struct, frozen=True):
    trajectory: Trajectory
    fielder: Position  # who first handled it; NONE for a home run, or if unknown
    bunt: bool
    exit_velocity: float | None = None  # mph
    launch_angle: float | None = None
    spray: float | None = None  # degrees from center field; negative toward left
    distance: float | None = None  # feet


class Advance(Struct, frozen=True, omit_defaults=True):
    """What became of the runner on one base. One who holds ends where he started."""

    start: Base
    end: Base
    stole: bool = False
    was_caught: bool = False


class Charge(Struct, frozen=True):
    """Runs charged to a pitcher. A run can become earned on a later play than it scored on."""

    pitcher: int
    runs: int
    earned_runs: int


class Play(Struct, frozen=True, omit_defaults=True, tag="play"):
    """The end of a plate appearance, or a play of the running game in the middle of one."""

    before: State
    event: Event
    batter_end: Base  # NOBODY while his plate appearance goes on
    advances: tuple[Advance, ...] = ()  # one for each runner, the lead runner first
    rbi: int = 0
    charges: tuple[Charge, ...] = ()
    errors: tuple[Position, ...] = ()  # who made each; NONE if unknown
    reached_on_error: bool = False
    sacrifice_fly: bool = False
    double_play: bool = False
    ball: BattedBall | None = None
    unlisted_pitches: int = 0  # thrown since the last play, but known only by their number
    ends_game: bool = False

    @property
    def ends(self) -> list[Base]:
        """Where the batter and each runner ended."""
        return [self.batter_end, *(advance.end for advance in self.advances)]

    @property
    def ruling(self) -> tuple[int, ...]:
        """What a review or a scorer might change, as opposed to the play's measurements."""
        return self.event, len(self.errors), *self.ends

    @property
    def outs_made(self) -> int:
        return self.ends.count(Base.OUT)

    @property
    def runs(self) -> int:
        return self.ends.count(Base.HOME)

    @property
    def left_on(self) -> int:
        return sum(Base.OUT < end < Base.HOME for end in self.ends)

    @property
    def bases_hit(self) -> int:
        return self.event - Event.SINGLE + 1 if Event.SINGLE <= self.event <= Event.HOME_RUN else 0

    @property
    def is_plate_appearance(self) -> bool:
        return self.event < PLATE_EVENTS

    @property
    def ends_half(self) -> bool:
        return self.ends_game or self.before.outs + self.outs_made >= 3


class Substitution(Struct, frozen=True, tag="substitution"):
    """A player enters the game, or moves to another position. At PITCHER, he takes the mound."""

    side: SideIndex
    player: int
    slot: SlotIndex | None  # None for a pitcher who does not bat
    position: Position  # PINCH_HITTER and PINCH_RUNNER included


class AutomaticRunner(Struct, frozen=True, tag="automatic runner"):
    """The runner who starts an extra half-inning on second base."""

    player: int


class Tactic(StrEnum):
    WALK = "walk"
    BUNT = "bunt"
    STEAL = "steal"


class Sign(Struct, frozen=True, tag="sign"):
    """A manager's order for the next play."""

    tactic: Tactic


class Gap(Struct, frozen=True, tag="gap"):
    """A real game's source lacks some half-innings. The record resumes as this one begins."""

    inning: Annotated[int, Meta(ge=1, lt=100)]
    side: SideIndex
    score: tuple[int, int]
    up: SlotIndex


Entry = Pitch | Play | Substitution | AutomaticRunner | Sign | Gap
