"""Retrosheet's notation for one play, such as `64(1)3/GDP/G6.3-H(UR)`.

A play is written as what happened, then `/` modifiers, then `.` and the runners' advances. What it
says does not depend on the game, so each spelling is read once. Men are numbered by where they
start: 0 for the batter and 1 to 3 for the runners.
"""

import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from datastore.sources.rules import OUT_BY_TRAJECTORY
from engine.baseball import OUTCOMES, PLATE_EVENTS, Base, Event, Position, Trajectory


class UnreadableError(ValueError):
    """A record that can't be read, or that contradicts the game so far."""


_MEN = {"B": 0, "1": 1, "2": 2, "3": 3}
_BASES = {"1": Base.FIRST, "2": Base.SECOND, "3": Base.THIRD, "H": Base.HOME}

_BATTER_EVENTS = {
    "K": (Event.STRIKEOUT, Base.OUT),
    "W": (Event.WALK, Base.FIRST),
    "I": (Event.INTENTIONAL_WALK, Base.FIRST),
    "IW": (Event.INTENTIONAL_WALK, Base.FIRST),
    "HP": (Event.HIT_BY_PITCH, Base.FIRST),
    "C": (Event.INTERFERENCE, Base.FIRST),
    "S": (Event.SINGLE, Base.FIRST),
    "D": (Event.DOUBLE, Base.SECOND),
    "DGR": (Event.DOUBLE, Base.SECOND),
    "T": (Event.TRIPLE, Base.THIRD),
    "H": (Event.HOME_RUN, Base.HOME),
    "HR": (Event.HOME_RUN, Base.HOME),
    "FC": (Event.GROUND_BALL, Base.FIRST),
}
_RUNNING_EVENTS = {
    "SB": Event.STOLEN_BASE,
    "CS": Event.CAUGHT_STEALING,
    "POCS": Event.CAUGHT_STEALING,
    "PO": Event.PICKOFF,
    "WP": Event.WILD_PITCH,
    "PB": Event.PASSED_BALL,
    "BK": Event.BALK,
    "DI": Event.INDIFFERENCE,
    "OA": Event.OTHER_ADVANCE,
    "FLE": Event.FOUL_ERROR,
    "E": Event.OTHER_ADVANCE,
}
_TRAJECTORIES = {
    "G": Trajectory.GROUND_BALL,
    "L": Trajectory.LINE_DRIVE,
    "F": Trajectory.FLY_BALL,
    "P": Trajectory.POPUP,
}
_UNKNOWN_FIELDERS = "99"

_REMARKS = str.maketrans("", "", "#!? ")
_NOTES = r"((?:\([^()]*\))*)"
_SLASH_OUTSIDE_NOTES = re.compile(r"/(?![^(]*\))")
# Retrosheet has closed some notes twice, as in `PO2(E2)/TH)`.
_CLOSED_EARLY = re.compile(r"\)(?=(/[^().;]*)?\))")
_BATTER_EVENT = re.compile(rf"({'|'.join(_BATTER_EVENTS)})((?:E?[0-9])*)")
_FIELDED = re.compile(r"(?:E?[0-9](?:\([B123]\))?)+")
_PUTOUT = re.compile(r"([0-9E]+)(?:\(([B123])\))?")
_RUNNING_EVENT = re.compile(rf"(SB|CS|POCS)([23H]){_NOTES}|(PO)([123]){_NOTES}")
_PLAIN_RUNNING_EVENT = re.compile(r"(WP|PB|BK|DI|OA)|(FLE|E)[1-9]")
_ADVANCE = re.compile(rf"([B123])([-X])([123H]){_NOTES}")
_FLIGHT = re.compile(r"(B?)([GLFP])(?:DP|TP|[0-9]\w*)?")
_ERROR = re.compile(r"E([0-9])")


@dataclass
class Notation:
    """What the notation says of a play. Sets of men are masks, with the batter as bit 0."""

    event: Event = Event.OTHER_ADVANCE
    ends: dict[int, Base] = field(default_factory=dict)  # only the men it mentions or implies
    trajectory: Trajectory = Trajectory.UNKNOWN
    bunt: bool = False
    fielded_by: int = Position.NONE
    errors: list[int] = field(default_factory=list)  # the positions charged
    stolen: int = 0
    caught: int = 0
    unearned: int = 0
    rbi_given: int = 0
    rbi_denied: int = 0
    reached_on_error: bool = False
    sacrifice_fly: bool = False
    double_play: bool = False
    grounded_into_double_play: bool = False
    fielders_choice_outs: int = 0  # the runners put out in place of the batter

    @cached_property
    def ends_plate_appearance(self) -> bool:
        return self.event < PLATE_EVENTS

    @cached_property
    def runs(self) -> int:
        return sum(end == Base.HOME for end in self.ends.values())

    def runs_batted_in(self, outs: int, bases: int) -> int:
        """The play's RBI: as the scorer marked each run, or else by rule 9.04."""
        third, everyone = 0b1000, 0b1111
        if self.reached_on_error:
            usual = third if outs < 2 else 0
        elif Event.SINGLE <= self.event < OUTCOMES or self.event == Event.SACRIFICE_BUNT:
            usual = 0 if self.grounded_into_double_play else everyone
        elif self.ends_plate_appearance and self.event != Event.STRIKEOUT:
            usual = third if bases == 0b111 else 0
        else:
            usual = 0
        scorers = sum(1 << man for man, end in self.ends.items() if end == Base.HOME)
        return (scorers & (usual & ~self.rbi_denied | self.rbi_given)).bit_count()


@lru_cache(maxsize=50_000)
def read_play(text: str) -> Notation:
    """Read a play. The result is shared between callers, who must not change it."""
    plain = _CLOSED_EARLY.sub("", text.upper().translate(_REMARKS))
    description, _, advances = plain.partition(".")
    basic, *modifiers = (part.rstrip("+-") for part in _SLASH_OUTSIDE_NOTES.split(description))
    main, *extras = re.split("[+;]", basic)
    play = Notation()
    try:
        if not _read_batter(play, main):
            play.event = _read_running(play, main)
        for extra in extras:
            _read_running(play, extra)
        _read_modifiers(play, modifiers)
        for advance in filter(None, advances.split(";")):
            _read_advance(play, advance)
    except UnreadableError:
        raise UnreadableError(f"can't read the play {text[:60]!r}") from None
    if main.startswith("FC"):
        play.fielders_choice_outs = sum(
            1 << man for man, end in play.ends.items() if man and end == Base.OUT
        )
    return play


def _read_batter(play: Notation, text: str) -> bool:
    """Read the end of a plate appearance, if that is what the text is."""
    if named := _BATTER_EVENT.fullmatch(text):
        play.event, play.ends[0] = _BATTER_EVENTS[named[1]]
        fielders = named[2]
    elif _FIELDED.fullmatch(text):
        _read_putouts(play, text)
        fielders = text
    else:
        return False
    play.errors += _errors_in(fielders)
    if fielders and play.event != Event.STRIKEOUT and not fielders.startswith(_UNKNOWN_FIELDERS):
        play.fielded_by = int(fielders.lstrip("E")[0])
    return True


def _read_putouts(play: Notation, text: str) -> None:
    """Each run of fielders retires the man in brackets after it, or else the batter."""
    play.event, play.ends[0] = Event.GROUND_BALL, Base.FIRST
    putouts = _PUTOUT.findall(text)
    for fielders, named in putouts:
        man = _MEN[named or "B"]
        play.ends[man] = Base(man + 1) if "E" in fielders else Base.OUT
        if man and play.ends[man] == Base.OUT:
            play.fielders_choice_outs |= 1 << man
    fielders, named = putouts[0]
    play.reached_on_error = "E" in fielders and not named
    play.trajectory = _likely_trajectory(fielders, forced=named not in ("", "B"))


def _likely_trajectory(fielders: str, forced: bool) -> Trajectory:
    """Infer a trajectory from who made the out, since old accounts seldom give one."""
    if fielders == _UNKNOWN_FIELDERS:
        return Trajectory.UNKNOWN
    if int(fielders.lstrip("E")[0]) >= Position.LEFT_FIELD:
        return Trajectory.FLY_BALL
    return Trajectory.GROUND_BALL if forced or len(fielders) > 1 else Trajectory.POPUP


def _read_running(play: Notation, text: str) -> Event:
    play.errors += _errors_in(text)
    if plain := _PLAIN_RUNNING_EVENT.fullmatch(text):
        return _RUNNING_EVENTS[plain[1] or plain[2]]
    found = _RUNNING_EVENT.fullmatch(text)
    if not found:
        raise UnreadableError
    kind, letter, notes = (group for group in found.groups() if group is not None)
    base = _BASES[letter]
    man = base if kind == "PO" else base - 1
    play.ends[man] = base if kind == "SB" or _saved_by_error(notes) else Base.OUT
    if kind == "SB":
        play.stolen |= 1 << man
    elif kind != "PO":
        play.caught |= 1 << man
    _read_scoring_notes(play, man, notes)
    return _RUNNING_EVENTS[kind]


def _read_modifiers(play: Notation, modifiers: list[str]) -> None:
    in_play = Event.SINGLE <= play.event < OUTCOMES
    play.sacrifice_fly = in_play and "SF" in modifiers
    play.grounded_into_double_play = "GDP" in modifiers or "BGDP" in modifiers
    if play.sacrifice_fly:
        play.trajectory = Trajectory.FLY_BALL
    for modifier in modifiers:
        if _ERROR.fullmatch(modifier):
            play.errors += _errors_in(modifier)
        play.double_play |= modifier.endswith("DP") and modifier != "NDP"
        play.bunt |= in_play and modifier in ("B", "SH")
        if in_play and (flight := _FLIGHT.fullmatch(modifier)):
            play.bunt |= bool(flight[1])
            play.trajectory = _TRAJECTORIES[flight[2]]
    if play.event == Event.GROUND_BALL:
        play.event = (
            Event.SACRIFICE_BUNT if "SH" in modifiers else OUT_BY_TRAJECTORY[play.trajectory]
        )


def _read_advance(play: Notation, text: str) -> None:
    found = _ADVANCE.fullmatch(text)
    if not found or (found[1] == "B" and not play.ends_plate_appearance):
        raise UnreadableError
    man, notes = _MEN[found[1]], found[4]
    safe = found[2] == "-" or _saved_by_error(notes)
    play.ends[man] = _BASES[found[3]] if safe else Base.OUT
    play.errors += _errors_in(notes)
    if "(SB" in notes:
        play.stolen |= 1 << man
    _read_scoring_notes(play, man, notes)


def _read_scoring_notes(play: Notation, man: int, notes: str) -> None:
    # (TUR) is unearned for the team alone, rule 9.16(i): the pitcher is still charged.
    if "(UR)" in notes:
        play.unearned |= 1 << man
    if "(RBI)" in notes:
        play.rbi_given |= 1 << man
    elif re.search(r"\((NR|NORBI|WP|PB)\)", notes) or _ERROR.search(notes):
        play.rbi_denied |= 1 << man


def _saved_by_error(notes: str) -> bool:
    """Whether an error undoes an out: so in `1X3(5E6)`, but `1X3(E1)(35)` has a putout too."""
    return bool(_ERROR.search(notes)) and not re.search(r"\([0-9]+[/)]", notes)


def _errors_in(text: str) -> list[int]:
    return [int(position) for position in _ERROR.findall(text)]
