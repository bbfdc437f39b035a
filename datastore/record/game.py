"""One game, simulated or real: who could play, who started, and all that has happened."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, field

from datastore.record.entries import Entry, SideIndex, SlotIndex, State
from engine.baseball import INNINGS, SLOTS, Position


class Participant(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str  # as shown: "Fernando Tatis Jr."
    short_name: str  # "Tatis Jr."
    season: int | None = None  # if he plays by another season's line
    bats: str = ""  # L, R or S
    throws: str = ""


class Starter(Struct, frozen=True):
    player: int
    position: Position


class TeamRecord(Struct):
    code: str  # "NYY"
    nickname: str
    players: list[Participant]  # a man who bats and pitches is listed once
    lineup: Annotated[tuple[Starter, ...], Meta(min_length=SLOTS, max_length=SLOTS)]  # starting
    pitcher: int  # who starts


class Decision(StrEnum):
    WIN = "win"
    LOSS = "loss"
    SAVE = "save"


class Start(Struct, frozen=True):
    """Where a record takes up a game that is under way. Its teams' starters are the men in then."""

    state: State
    count: tuple[int, int]
    up: tuple[SlotIndex, SlotIndex]  # by side, as are the pitch counts
    pitch_counts: tuple[int, int]


class GameRecord(Struct):
    """It grows as the game goes on. A `Scorebook` works out everything that follows from it."""

    season: int
    teams: tuple[TeamRecord, TeamRecord]  # the one that bats first, then the other
    scheduled_innings: int = INNINGS
    entries: list[Entry] = field(default_factory=list)
    decisions: dict[Decision, tuple[SideIndex, int]] = field(default_factory=dict)  # side, player
    origin: str = ""  # of a game that began as a real one: "Oct 25, 2024, World Series"
    start: Start | None = None  # None is the first pitch
