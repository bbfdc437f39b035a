"""The columns of a box score. A player's line is a row of counts indexed by one of these."""

from enum import IntEnum


class Bat(IntEnum):
    PLATE_APPEARANCES = 0
    AT_BATS = 1
    RUNS = 2
    HITS = 3
    SINGLES = 4
    DOUBLES = 5
    TRIPLES = 6
    HOME_RUNS = 7
    RBI = 8
    WALKS = 9  # intentional ones included
    STRIKEOUTS = 10
    HIT_BY_PITCH = 11
    TOTAL_BASES = 12
    INTENTIONAL_WALKS = 13
    SACRIFICE_BUNTS = 14
    DOUBLE_PLAYS = 15
    SACRIFICE_FLIES = 16
    STOLEN_BASES = 17
    CAUGHT_STEALING = 18


class Pit(IntEnum):
    GAMES = 0
    BATTERS = 1
    HITS = 2
    RUNS = 3
    EARNED_RUNS = 4
    HOME_RUNS = 5
    WALKS = 6
    STRIKEOUTS = 7
    HIT_BATTERS = 8
    INHERITED = 9
    INHERITED_SCORED = 10
    WINS = 11
    LOSSES = 12
    SAVES = 13
    QUALITY_STARTS = 14
    COMPLETE_GAMES = 15
    OUTS = 16
    PITCHES = 17


BATTING_STATS = len(Bat)
PITCHING_STATS = len(Pit)

BATTING_LABELS = (
    *("PA", "AB", "R", "H", "1B", "2B", "3B", "HR", "RBI", "BB"),
    *("K", "HBP", "TB", "IBB", "SH", "DP", "SF", "SB", "CS"),
)
PITCHING_LABELS = (
    *("G", "BF", "H", "R", "ER", "HR", "BB", "K", "HBP"),
    *("IR", "IRS", "W", "L", "SV", "QS", "CG", "Outs", "Pitches"),
)
