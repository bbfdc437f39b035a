import pytest

from engine.errors import BadInputError
from engine.scenario import Hitter, Pitcher, Pitching, Settings, Side

SIDE = Side("NYY", tuple(Hitter(name) for name in "abcdefghi"), Pitching(Pitcher("p")))


@pytest.mark.parametrize(("slot", "to", "order"), [(5, 0, "fabcdeghi"), (0, 2, "bcadefghi")])
def test_moving_a_hitter_shifts_the_rest(slot, to, order):
    assert "".join(hitter.id for hitter in SIDE.with_hitter_moved(slot, to).lineup) == order


def test_a_lineup_needs_nine():
    with pytest.raises(BadInputError, match="needs 9 hitters, not 8"):
        SIDE.with_lineup(SIDE.lineup[1:])


@pytest.mark.parametrize("bad", [{"games": 0}, {"prior_pa": float("nan")}, {"seed": -1}])
def test_settings_out_of_range_are_refused(bad):
    with pytest.raises(BadInputError, match="must be from"):
        Settings(2025, **bad)
