import numpy as np
import pytest

from datastore.clubs.league import Clubs
from datastore.clubs.pairings import game_of
from datastore.models.context.fences import fence_of
from datastore.pipeline.venues import read_fences
from datastore.simulation.pitch_level import live_game
from datastore.simulation.prepared_game import prepare
from engine.baseball import Position
from engine.errors import BadInputError
from engine.pitches.flight import FENCE_SPRAYS, STANDARD_FENCE
from engine.scenario import Settings

HEADER = "venue_id,name,leftLine,left,leftCenter,center,rightCenter,right,rightLine\n"


def test_a_fence_runs_through_its_posted_distances(tmp_path):
    path = tmp_path / "venues.csv"
    path.write_text(HEADER + "3,Yard,300,340,380,420,390,,350\n4,Unmeasured,,,,,,,\n")
    (fence,) = read_fences(path).values()
    posted = np.interp([-45, -30, -15, 0, 22.5, 45], FENCE_SPRAYS, fence)
    assert posted == pytest.approx([300, 340, 380, 420, 390, 350])
    path.write_text("venue_id,name\n3,Yard\n")
    with pytest.raises(BadInputError, match="not a table of venues"):
        read_fences(path)


def test_a_park_without_posted_distances_has_the_standard_fence():
    assert (fence_of("neutral") == STANDARD_FENCE).all()
    assert (fence_of("BOS07@1961") == fence_of("BOS07")).all()
    assert fence_of("BOS07")[-1] < STANDARD_FENCE[-1] < fence_of("CHI11")[-1]


@pytest.mark.parametrize(("home", "park"), [("BOS", "BOS07"), ("COL", "DEN02")])
def test_home_runs_clear_their_parks_fence_and_nothing_else_does(bundled, home, park):
    prepared = prepare(bundled, game_of(Clubs(bundled, Settings(2025)), "NYY", home))
    balls = [ball for n in range(6) for x in live_game(prepared, n).steps() if (ball := x.ball)]
    is_over = [x.distance > np.interp(x.spray, FENCE_SPRAYS, fence_of(park)) for x in balls]
    assert any(is_over)
    assert is_over == [ball.fielder == Position.NONE for ball in balls]
