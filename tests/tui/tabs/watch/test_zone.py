import pytest
from msgspec.structs import replace

from datastore.record.entries import Pitch
from engine.baseball import RIGHT, Call
from tui.tabs.watch.zone import zone_picture

DOWN_THE_MIDDLE = Pitch(
    1, 0, 0, Call.FOUL, RIGHT, in_zone=True, x=0, z=2.5, target_x=0, target_z=2.5
)


def inside_the_frame(pitches, height):
    lines = [line.plain for line in zone_picture(pitches)(40, height)]
    top = next(row for row, line in enumerate(lines) if "┌" in line)
    bottom = next(row for row, line in enumerate(lines) if "┘" in line)
    left, right = lines[top].index("┌"), lines[bottom].index("┘")
    return "".join(line[left + 1 : right] for line in lines[top + 1 : bottom]).split()


@pytest.mark.parametrize("height", [7, 11, 15])
def test_only_pitches_in_the_zone_are_inside_its_frame(height):
    places = [(0.82, 3.51), (0.84, 2.5), (0, 1.47), (-0.82, 1.49), (-3, 9)]
    pitches = [replace(DOWN_THE_MIDDLE, number=n, x=x, z=z) for n, (x, z) in enumerate(places, 1)]
    assert inside_the_frame(pitches, height) == ["1", "+", "4"]


def test_pitches_in_one_place_can_all_be_read():
    pitches = [replace(DOWN_THE_MIDDLE, number=number) for number in (1, 2, 3)]
    assert sorted(inside_the_frame(pitches, 7)) == ["1", "2", "3"]
