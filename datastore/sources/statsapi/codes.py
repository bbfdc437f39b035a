"""The Stats API's codes, in the game log's vocabulary."""

from engine.baseball import Base, Call, Event, Position, Trajectory


def _each(**groups: str) -> dict[str, str]:
    return {code: name for name, codes in groups.items() for code in codes.split()}


CALLS = {
    code: Call[name]
    for code, name in _each(
        BALL="B *B P",
        CALLED_STRIKE="C",
        WHIFF="S W M Q",
        FOUL="F R",
        IN_PLAY="X D E Y J Z",
        HIT_BATTER="H",
        FOUL_TIP="T O",
        FOUL_BUNT="L",
        INTENTIONAL_BALL="I",
        UNKNOWN="K",
        AUTOMATIC_BALL="V VB VC VP VS",
        AUTOMATIC_STRIKE="A AB AC",
    ).items()
}
AUTOMATIC = (Call.AUTOMATIC_BALL, Call.AUTOMATIC_STRIKE)
NOT_PITCHES = frozenset(("N", "PSO", ".", "1", "2", "3", "+1", "+2", "+3"))

PLATE_RESULTS = {
    code: Event[name]
    for code, name in _each(
        STRIKEOUT="strikeout strike_out strikeout_double_play strikeout_triple_play",
        WALK="walk",
        HIT_BY_PITCH="hit_by_pitch",
        SINGLE="single",
        DOUBLE="double",
        TRIPLE="triple",
        HOME_RUN="home_run",
        INTENTIONAL_WALK="intent_walk",
        SACRIFICE_BUNT="sac_bunt sac_bunt_double_play",
        INTERFERENCE="catcher_interf",
    ).items()
}

# These go by the ball's trajectory.
FIELDED = frozenset(
    (
        *("field_out", "force_out", "fielders_choice", "fielders_choice_out", "field_error"),
        *("double_play", "grounded_into_double_play", "triple_play", "grounded_into_triple_play"),
        *("sac_fly", "sac_fly_double_play"),
    )
)
# So do these, but they are plate appearances only if the batter is out or safe.
INTERFERENCES = frozenset(f"{who}_interference" for who in ("batter", "fan", "fielder", "runner"))

# By the start of the code. Where one play has several, the earliest here names it.
RUNNING_PLAYS = {
    "stolen_base": Event.STOLEN_BASE,
    "caught_stealing": Event.CAUGHT_STEALING,
    "cs_double_play": Event.CAUGHT_STEALING,
    "pickoff_caught_stealing": Event.CAUGHT_STEALING,
    "pickoff": Event.PICKOFF,
    "wild_pitch": Event.WILD_PITCH,
    "passed_ball": Event.PASSED_BALL,
    "balk": Event.BALK,
    "forced_balk": Event.BALK,
    "defensive_indiff": Event.INDIFFERENCE,
    "error": Event.OTHER_ADVANCE,
    "other_advance": Event.OTHER_ADVANCE,
    "other_out": Event.OTHER_ADVANCE,
    "runner_double_play": Event.OTHER_ADVANCE,
    "os_ruling_pending_prior": Event.OTHER_ADVANCE,
    **dict.fromkeys(sorted(INTERFERENCES), Event.OTHER_ADVANCE),
}

TRAJECTORIES = {
    code: Trajectory[name]
    for code, name in _each(
        GROUND_BALL="ground_ball bunt_grounder",
        LINE_DRIVE="line_drive bunt_line_drive",
        FLY_BALL="fly_ball",
        POPUP="popup bunt_popup",
    ).items()
}

BASES = {"1B": Base.FIRST, "2B": Base.SECOND, "3B": Base.THIRD, "4B": Base.HOME, "score": Base.HOME}

# "Y" is a two-way player.
POSITIONS = {str(position.value): position for position in Position} | {
    "Y": Position.DESIGNATED_HITTER
}

SUBSTITUTIONS = frozenset(
    (
        "pitching_substitution",
        "offensive_substitution",
        "defensive_substitution",
        "defensive_switch",
    )
)
ERROR_CREDITS = ("error", "c_catcher_interf", "f_interference")
