"""The vocabulary that every layer shares: events, bases, hands, positions and pitch calls."""

from enum import IntEnum

SLOTS = 9
INNINGS = 9
GAME_OUTS = 27

AWAY, HOME = 0, 1
LEFT, RIGHT = 0, 1
HAND_LETTERS = "LR"

# A base-out state is outs * 8 + bases, with first base as bit 0 and third as bit 2.
STATES = 24
INNING_OVER = 24
COUNTS = 12  # of balls and strikes, numbered balls * 3 + strikes


class Event(IntEnum):
    """What a play was. The first eleven are the outcomes that players' rates are made of."""

    STRIKEOUT = 0
    WALK = 1
    HIT_BY_PITCH = 2
    SINGLE = 3
    DOUBLE = 4
    TRIPLE = 5
    HOME_RUN = 6
    # Balls in play that were not hits, errors and fielder's choices included.
    GROUND_BALL = 7
    LINE_DRIVE = 8
    FLY_BALL = 9
    POPUP = 10
    # Plate appearances that a manager or a catcher decided.
    INTENTIONAL_WALK = 11
    SACRIFICE_BUNT = 12
    INTERFERENCE = 13
    # The running game: the batter stays at the plate.
    STOLEN_BASE = 14
    CAUGHT_STEALING = 15
    PICKOFF = 16
    WILD_PITCH = 17
    PASSED_BALL = 18
    BALK = 19
    INDIFFERENCE = 20
    OTHER_ADVANCE = 21
    FOUL_ERROR = 22


OUTCOMES = 11
HITS = slice(Event.SINGLE, Event.HOME_RUN + 1)
PLATE_EVENTS = 14
OUTCOME_NAMES = ("K", "BB", "HBP", "1B", "2B", "3B", "HR", "GB", "LD", "FB", "PU")
OUTCOME_WORDS = (
    *("Strikeout", "Walk", "Hit by pitch", "Single", "Double", "Triple", "Home run"),
    *("Ground ball", "Line drive", "Fly ball", "Popup"),
)
PLATE_EVENT_NAMES = (*OUTCOME_NAMES, "IBB", "SH", "CI")


class Base(IntEnum):
    """Where a man ends a play."""

    NOBODY = -1
    OUT = 0
    FIRST = 1
    SECOND = 2
    THIRD = 3
    HOME = 4


class Position(IntEnum):
    """Scorekeepers' numbers, continued past the nine fielders."""

    NONE = 0
    PITCHER = 1
    CATCHER = 2
    FIRST_BASE = 3
    SECOND_BASE = 4
    THIRD_BASE = 5
    SHORTSTOP = 6
    LEFT_FIELD = 7
    CENTER_FIELD = 8
    RIGHT_FIELD = 9
    DESIGNATED_HITTER = 10
    PINCH_HITTER = 11
    PINCH_RUNNER = 12


POSITION_NAMES = ("", "P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH", "PH", "PR")


class Trajectory(IntEnum):
    UNKNOWN = 0
    GROUND_BALL = 1
    LINE_DRIVE = 2
    FLY_BALL = 3
    POPUP = 4


class Call(IntEnum):
    """What became of a pitch. The automatic ones change the count with no ball thrown."""

    BALL = 0
    CALLED_STRIKE = 1
    WHIFF = 2
    FOUL = 3
    IN_PLAY = 4
    HIT_BATTER = 5
    FOUL_TIP = 6
    FOUL_BUNT = 7
    INTENTIONAL_BALL = 8
    UNKNOWN = 9
    AUTOMATIC_BALL = 10
    AUTOMATIC_STRIKE = 11
