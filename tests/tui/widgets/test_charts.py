import math

import pytest

from tui.widgets.charts import Bar, bar_chart, big_figure, heat_map, histogram, slider
from tui.widgets.line_chart import line_chart

PICTURES = {
    "bars": bar_chart([Bar("a", 1, "1"), Bar("b", 3, "3", marked=True)], floor=2),
    "equal bars": bar_chart([Bar("a", 0, "0")]),
    "histogram": histogram([0, 0.7, 0.3], "012", [0.2, 0.2, 0.6], str),
    "empty histogram": histogram([0, 0], "01"),
    "line": line_chart([1, 3, 2], str, ticks={0: "a", 2: "b"}, limits=(1, 3), rule=2, marked=1),
    "one point": line_chart([1], str, ticks={}, limits=(1, 1), rule=1, points=10),
    "heat": heat_map([[1, math.nan]], "r", "xy", str, marked=[(0, 0)]),
}


def drawn(picture, width, height):
    return [line.plain.rstrip() for line in picture(width, height)]


@pytest.mark.parametrize("picture", PICTURES.values(), ids=PICTURES)
def test_a_chart_draws_at_any_size_and_fits_a_fair_one(picture):
    for width, height in [(1, 1), (3, 0), (2, 30)]:
        assert picture(width, height)
    lines = drawn(picture, 30, 8)
    assert len(lines) <= 8
    assert max(map(len, lines)) <= 30


def test_bars_run_left_and_right_of_the_floor():
    assert drawn(PICTURES["bars"], 12, 2) == [" a ━━━│    1", "▸b    │━━━ 3"]


def test_a_short_bar_chart_keeps_the_marked_bar_in_view():
    bars = [Bar(str(number), number, "", marked=number == 20) for number in range(30)]
    assert [line[:3] for line in drawn(bar_chart(bars), 20, 3)] == [" 19", "▸20", " 21"]


def test_a_histograms_columns_are_in_proportion():
    assert drawn(histogram([1, 4, 2], "abc"), 6, 3) == ["  █", "▄ █ █", "a b c"]


def test_a_line_leaves_room_for_the_points_to_come():
    chart = line_chart([3, 3], str, ticks={0: "a"}, limits=(1, 3), rule=2, marked=0, points=4)
    assert drawn(chart, 7, 4) == ["3┤●⠉", "2┤┈┈┈┈┈", "1┤", "  a"]


def test_a_heat_map_gives_its_figures_and_marks_without_colour():
    assert drawn(PICTURES["heat"], 12, 2)[1].split() == ["r", "▸1.0"]


def test_a_slider_shows_its_knob_and_its_zero():
    assert slider(2, -3, 3, ("a", "b"), 11).plain == "a ───┼━●─ b"


def test_a_big_figure_is_three_lines_tall():
    assert [line.plain for line in big_figure("4.0")] == ["▄ ▄   ▄▄▄", "█▄█   █ █", "  █ ▄ █▄█"]
