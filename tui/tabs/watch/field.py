"""The field from above, with where the ball went."""

from functools import lru_cache

import numpy as np
from rich.text import Text

from datastore.models.context.fences import fence_of
from datastore.record.entries import BattedBall
from datastore.record.scorebook import Turn
from datastore.reports.narration.places import is_in_infield, measures_of
from engine.arrays import Floats
from engine.baseball import POSITION_NAMES, Event, Trajectory
from engine.pitches.flight import FENCE_SPRAYS, FOUL_LINE
from tui.core.themes import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.drawing import Picture

# In feet: what the picture takes in, and how far a ground ball gets before it is fielded.
ACROSS, DEPTH = 510, 435
BASELINE, ROLLS_TO_OUTFIELD = 90, 240
ROLLS_TO_INFIELDER = (0, 55, 15, 110, 140, 110, 140)  # by Position
CLEARANCE = 5


def field_picture(turn: Turn, park: str | None) -> Picture:
    def draw(width: int, height: int) -> list[Text]:
        canvas = Canvas(width, height)
        for x, y in _park(park, width, height):
            canvas.dot(x, y, Ink.MUTED)
        if turn.ball and turn.ending is not None:
            _draw_ball(canvas, turn.ball, turn.ending, fence_of(park))
        return canvas.lines()

    return draw


def field_labels(ball: BattedBall | None) -> tuple[str, str]:
    """A title and a note."""
    if ball is None:
        return "Field", ""
    kind = "Bunt" if ball.bunt else ball.trajectory.name.replace("_", " ").capitalize()
    angle = "" if ball.launch_angle is None else f" {ball.launch_angle:z.0f}°"
    return kind + angle, measures_of(ball)


def _draw_ball(canvas: Canvas, ball: BattedBall, ending: Event, fence: Floats) -> None:
    if ball.spray is None or ball.distance is None:
        return
    reach, is_rolling = ball.distance, ball.trajectory == Trajectory.GROUND_BALL
    if is_rolling and not ball.bunt:
        reach = ROLLS_TO_INFIELDER[ball.fielder] if is_in_infield(ball) else ROLLS_TO_OUTFIELD
    # A real ball is drawn on the side of the fence that the play says: the outline is only rough.
    wall = float(np.interp(ball.spray, FENCE_SPRAYS, fence))
    is_over = ending == Event.HOME_RUN and not ball.fielder and not is_rolling
    reach = max(reach, wall + CLEARANCE) if is_over else min(reach, wall - CLEARANCE)
    is_hit = Event.SINGLE <= ending <= Event.HOME_RUN
    ink = Ink.ACCENT if is_hit else Ink.COOL
    path = _dots(canvas.width, canvas.height, np.linspace(0, reach, 80), np.full(80, ball.spray))
    for x, y in path:
        canvas.dot(x, y, ink)
    row = min(max(round(path[-1][1]) // 4, 0), canvas.height - 1)
    column = min(max(round(path[-1][0]) // 2, 0), canvas.width - 1)
    mark = "★" if ending == Event.HOME_RUN else "●" if is_hit else "○"
    label = POSITION_NAMES[ball.fielder] or "HR"
    canvas.write(row, column, mark, f"bold {ink}")
    is_to_left = column >= len(label) and (ball.spray < 0 or column + len(label) >= canvas.width)
    canvas.write(row, column - len(label) if is_to_left else column + 1, label, Ink.STRONG)


@lru_cache(4)
def _park(park: str | None, width: int, height: int) -> list[list[float]]:
    """The dots of the fence, the foul lines and the base paths."""
    along, sprays = np.linspace(0, 1, 200), np.linspace(-FOUL_LINE, FOUL_LINE, 200)
    fence = np.interp(sprays, FENCE_SPRAYS, fence_of(park))
    base_paths = BASELINE / np.cos(np.radians(FOUL_LINE - np.abs(sprays)))
    lines = [(along * fence[end], np.full_like(along, sprays[end])) for end in (0, -1)]
    curves = [(fence, sprays), (base_paths, sprays), *lines]
    return [dot for curve in curves for dot in _dots(width, height, *curve)]


def _dots(width: int, height: int, distances: Floats, sprays: Floats) -> list[list[float]]:
    scale = min(2 * width / ACROSS, 4 * height / DEPTH)
    plate = width - 0.5, (4 * height + scale * DEPTH) / 2 - 1
    reach, angle = scale * distances, np.radians(sprays)
    places = np.column_stack([plate[0] + reach * np.sin(angle), plate[1] - reach * np.cos(angle)])
    return list(places.tolist())
