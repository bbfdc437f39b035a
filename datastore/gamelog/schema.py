"""The game log's tables and columns.

Players go by MLBAM id, as text, or by their source's id where no MLBAM id is known. Teams go by
MLB's abbreviations. Missing text is "", a missing whole number is -1, a missing measure is NaN.
Small whole numbers hold the enums of `engine.baseball`.
"""

from enum import StrEnum
from typing import Any

from engine.baseball import Position

TEXT, FLAG, SMALL, WHOLE, MEASURE, DAY = "str", "bool", "int8", "int32", "float32", "datetime64[ms]"

# The eight behind the pitcher.
FIELDERS = tuple(map(Position, range(Position.CATCHER, Position.RIGHT_FIELD + 1)))


class Round(StrEnum):
    """A round of the postseason."""

    WILD_CARD = "Wild Card"
    DIVISION_SERIES = "Division Series"
    CHAMPIONSHIP_SERIES = "Championship Series"
    WORLD_SERIES = "World Series"


# At a game's first pitch.
WEATHER = {
    "temperature": MEASURE,  # degrees Fahrenheit
    "wind_speed": MEASURE,  # mph
    "wind_direction": TEXT,  # a Direction of `engine.weather`
    "roof_closed": FLAG,
}

# One row a game, in order of date.
GAMES = {
    "game": TEXT,  # the source's id
    "game_pk": WHOLE,
    "date": DAY,
    "game_number": SMALL,  # 1, or 2 for a doubleheader's second game
    "away": TEXT,
    "home": TEXT,
    "park": TEXT,  # Retrosheet's park id, or the source's where the park has none
    "scheduled_innings": SMALL,
    "designated_hitter": FLAG,
    "away_runs": WHOLE,
    "home_runs": WHOLE,
    "innings": SMALL,
    "winning_pitcher": TEXT,
    "losing_pitcher": TEXT,
    "saving_pitcher": TEXT,
    "round": TEXT,  # a Round; "" in the regular season
    **WEATHER,
}

# The starting nine and the starting pitcher. A pitcher who is also the DH has two rows.
STARTERS = {
    "game": TEXT,
    "side": SMALL,
    "player": TEXT,
    "slot": SMALL,  # 0 to 8; -1 for a pitcher who does not bat
    "position": SMALL,
}

# Every later entry or change of position, in order.
SUBSTITUTIONS = {**STARTERS, "play": WHOLE}  # the first play after it

# One row for each plate appearance and each play of the running game, in game order. The automatic
# runner is simply on second at his half-inning's first play.
PLAYS = {
    "game": TEXT,
    "play": WHOLE,  # from 0 in each game
    "inning": SMALL,
    "half": SMALL,  # 0 top, 1 bottom
    "side": SMALL,  # who bats; differs from half where the home team batted first
    # Before the play
    "outs": SMALL,
    "bases": SMALL,
    "score": WHOLE,  # the batting side's
    "opponent_score": WHOLE,
    "first": TEXT,
    "second": TEXT,
    "third": TEXT,
    "first_pitcher": TEXT,  # who is charged if that runner scores
    "second_pitcher": TEXT,
    "third_pitcher": TEXT,
    "batter": TEXT,  # whom the scoring rules charge, rule 9.15(b)
    "pitcher": TEXT,  # likewise, rule 9.16(h)
    "on_mound": TEXT,  # who was pitching when the play happened
    "bats": SMALL,  # the side that `batter` hit from
    "throws": SMALL,  # the hand of `pitcher`
    "slot": SMALL,
    "batter_position": SMALL,  # PINCH_HITTER only in the plate appearance he entered for
    **{f"fielder_{position}": TEXT for position in FIELDERS},
    # The play
    "event": SMALL,
    "pitches": SMALL,  # thrown since the previous play
    "trajectory": SMALL,  # of any ball in play, hits and bunts included
    "bunt": FLAG,
    "fielded_by": SMALL,  # the Position that first handled the ball
    "batter_end": SMALL,  # a Base; NOBODY while his plate appearance goes on
    "first_end": SMALL,  # a runner who holds, or is stranded, ends where he was
    "second_end": SMALL,
    "third_end": SMALL,
    "outs_made": SMALL,
    "runs": SMALL,
    "rbi": SMALL,
    "unearned": SMALL,  # a mask of who scored unearned: bit 0 the batter, bits 1 to 3 the runners
    "errors": SMALL,
    "error_by": SMALL,  # the Position charged with the first error
    "stolen": SMALL,  # the runners who stole, as a mask like `bases`
    "caught": SMALL,  # likewise, those charged with being caught stealing
    "reached_on_error": FLAG,
    "sacrifice_fly": FLAG,
    "double_play": FLAG,  # of any kind
    "walk_off": FLAG,  # it ended the game by scoring the winning run
}

# One row a pitch or automatic ball or strike, in game order. Pickoff throws are not pitches.
PITCHES = {
    "game": TEXT,
    "play": WHOLE,  # the play that ended its plate appearance, or cut it short
    "batter": TEXT,
    "pitcher": TEXT,
    "balls": SMALL,  # before the pitch
    "strikes": SMALL,
    "call": SMALL,
    # Tracking, in Baseball Savant's conventions: from the catcher's view
    "pitch_type": TEXT,
    "velocity": MEASURE,  # mph
    "horizontal_break": MEASURE,  # inches
    "vertical_break": MEASURE,  # inches, without gravity
    "spin_rate": MEASURE,  # rpm
    "plate_x": MEASURE,  # feet
    "plate_z": MEASURE,
    "zone_top": MEASURE,
    "zone_bottom": MEASURE,
    "zone": SMALL,  # 1 to 9 inside, 11 to 14 outside
    # Balls in play only
    "exit_velocity": MEASURE,
    "launch_angle": MEASURE,
    "distance": MEASURE,  # feet
    "spray_angle": MEASURE,  # degrees from center field; negative toward left
}

# Everyone who appears in the other tables.
PEOPLE = {
    "player": TEXT,
    "mlbam": TEXT,
    "retrosheet": TEXT,
    "name": TEXT,  # "Fernando Tatis Jr."
    "short_name": TEXT,  # "Tatis Jr."
    "bats": TEXT,  # L, R or S
    "throws": TEXT,  # L or R
    "born": DAY,
}

TEAMS = {"team": TEXT, "retrosheet": TEXT, "city": TEXT, "nickname": TEXT, "league": TEXT}

PARKS = {"park": TEXT, "name": TEXT}

SCHEMA = {
    "games": GAMES,
    "starters": STARTERS,
    "substitutions": SUBSTITUTIONS,
    "plays": PLAYS,
    "pitches": PITCHES,
    "people": PEOPLE,
    "teams": TEAMS,
    "parks": PARKS,
}

MISSING: dict[str, Any] = {
    TEXT: "",
    FLAG: False,
    SMALL: -1,
    WHOLE: -1,
    MEASURE: float("nan"),
    DAY: None,
}
