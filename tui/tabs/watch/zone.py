"""The strike zone from behind the plate, with a batter's numbered pitches and their list."""

from collections.abc import Callable, Sequence
from itertools import product, zip_longest

from rich.text import Text

from datastore.record.entries import Pitch
from datastore.reports.narration.places import call_of, location_of
from engine.baseball import LEFT, Call
from engine.pitches.zone import HALF_HEIGHT, HALF_WIDTH, MIDDLE
from tui.core.themes import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.drawing import Picture

Place = tuple[int, int]  # row and column

MAX_ROWS = 15
BRIEF_NAMES = {
    "FF": "4-seam", "FA": "fast", "CU": "curve", "KC": "curve",
    "CH": "change", "FS": "split", "KN": "knuckle",
}  # fmt: skip
BRIEF_CALLS = {
    Call.CALLED_STRIKE: "Strike",
    Call.WHIFF: "Whiff",
    Call.FOUL_BUNT: "Foul",
    Call.IN_PLAY: "In play",
    Call.HIT_BATTER: "Hit him",
}
INKS = {Call.BALL: Ink.GOOD, Call.HIT_BATTER: Ink.GOOD, Call.IN_PLAY: Ink.COOL}
# Columns that the list needs for whole words, then for the place, the break and the quality.
WORDY, PLACED, MEASURED, RATED = 36, 54, 68, 81


def zone_picture(pitches: Sequence[Pitch]) -> Picture:
    def draw(width: int, height: int) -> list[Text]:
        zone = _zone(pitches, min(height, MAX_ROWS))
        room = width - zone.width - 1
        listed = pitch_list(pitches, room)[-height:]
        rows = zip_longest(zone.lines(), listed)
        return [
            Text(" ").join([left or Text(" " * zone.width), right or Text()])
            for left, right in rows
        ]

    return draw


def pitch_list(pitches: Sequence[Pitch], room: int) -> list[Text]:
    """What is unknown of every pitch takes no room."""
    kinds, digits = _kinds(pitches, is_wordy=room >= WORDY), len(str(len(pitches)))
    lines = []
    for pitch, kind in zip(pitches, kinds, strict=True):
        line = Text(style=Ink.STRONG * (pitch is pitches[-1]))
        line.append(f"{pitch.number:>{digits}}", _ink(pitch))
        if room < WORDY:
            line.append(f" {kind}")
            lines.append(line.append(BRIEF_CALLS.get(pitch.call, call_of(pitch)), _ink(pitch)))
            continue
        line.append(f" {pitch.balls}-{pitch.strikes}", Ink.MUTED)
        line.append(f" {kind}").append(f"{call_of(pitch):<15}", _ink(pitch))
        if room >= PLACED:
            line.append(f" {location_of(pitch):<18}", Ink.MUTED)
        if room >= MEASURED and pitch.horizontal_break is not None:
            line.append(
                f'{pitch.horizontal_break:+z3.0f}"↔ {pitch.vertical_break:+z3.0f}"↕', Ink.MUTED
            )
        if room >= RATED and pitch.quality is not None:
            line.append(f" quality {pitch.quality:+z.1f}", Ink.MUTED)
        lines.append(line)
    return lines


def _kinds(pitches: Sequence[Pitch], is_wordy: bool) -> list[str]:
    """Each one's speed and type, padded alike: "95 sinker "."""
    style = "5.1f" if is_wordy else ".0f"
    speeds = [f"{pitch.velocity:{style}} " if pitch.velocity else "" for pitch in pitches]
    names = [BRIEF_NAMES.get(pitch.code or "", pitch.name or "") for pitch in pitches]
    names = [name and name.ljust(8 * is_wordy) + " " for name in names]
    fastest, longest = (max(map(len, each), default=0) for each in (speeds, names))
    return [
        f"{speed:>{fastest}}{name:<{longest}}" for speed, name in zip(speeds, names, strict=True)
    ]


def _zone(pitches: Sequence[Pitch], height: int) -> Canvas:
    """Strikes fall inside the frame, and balls on it or beyond. A + is the last target."""
    middle = (height - 1) // 2
    tall = max(1, round(0.62 * middle))  # from the middle to the frame
    wide, centre = 2 * tall, 2 * tall + max(2, tall)
    canvas = Canvas(2 * centre + 1, height)
    for row in range(-tall, tall + 1):
        left, fill, right = list({-tall: "┌─┐", tall: "└─┘"}.get(row, "│ │"))
        canvas.write(middle + row, centre - wide, left + fill * (2 * wide - 1) + right, Ink.MUTED)

    def is_inside(row: int, column: int) -> bool:
        return abs(row - middle) < tall and abs(column - centre) < wide

    def place(x: float, z: float) -> Place:
        down = _cells((MIDDLE - z) / HALF_HEIGHT, tall, middle)
        return middle + down, centre + _cells(x / HALF_WIDTH, wide, centre - 1)

    if pitches:
        stance = canvas.width - 1 if pitches[0].bats == LEFT else 0
        canvas.write(middle, stance, "L" if stance else "R", Ink.MUTED)
        last = pitches[-1]
        if last.target_x is not None and last.target_z is not None:
            canvas.write(*place(last.target_x, last.target_z), "+", Ink.ACCENT)
    taken: set[Place] = set()
    for pitch in reversed(pitches):
        if pitch.x is None or pitch.z is None:
            continue
        row, column = _clear_place(*place(pitch.x, pitch.z), taken, is_inside)
        taken.add((row, column))
        ink = f"bold {_ink(pitch)}" + " reverse" * (pitch is pitches[-1])
        canvas.write(row, column, str(pitch.number % 10), ink)
    return canvas


def _clear_place(
    row: int, column: int, taken: set[Place], is_inside: Callable[[int, int], bool]
) -> Place:
    """A pitch steps aside for newer ones, lest 3 and 1 read as 31, but never across the frame."""

    def cost(place: Place) -> float:
        y, x = place
        crowding = 10 * (place in taken) + 3 * len({(y, x - 1), (y, x + 1)} & taken)
        return crowding + 2.5 * abs(y - row) + abs(x - column)

    near = product(range(max(0, row - 1), row + 2), range(max(1, column - 2), column + 3))
    return min((each for each in near if is_inside(*each) == is_inside(row, column)), key=cost)


def _cells(offset: float, frame: int, limit: int) -> int:
    """An offset of 1 is the edge of the zone."""
    cells = min(int(abs(offset) * (frame - 0.5) + 0.5), limit)
    return cells if offset > 0 else -cells


def _ink(pitch: Pitch) -> str:
    return INKS.get(pitch.call, Ink.BAD)
