import numpy as np
import pytest

from tui.tabs.game.distributions import count_histogram


@pytest.mark.parametrize(("counts", "labels"), [(5, "0 1 2 3 4"), (30, "0 5 10 15 20 25+")])
def test_a_wide_spread_gets_wider_bins_and_not_a_tower_at_its_end(counts, labels):
    *_, axis = count_histogram(np.full(counts, 1 / counts))(30, 4)
    assert axis.plain.split() == labels.split()
