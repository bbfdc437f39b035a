"""The strike zone and the regions around it, in feet, for a batter of standard height.

`away` is measured from the middle of the plate, away from the batter.
"""

import numpy as np

from engine.arrays import Floats, Ints
from engine.compiled import kernel, step

# To the middle of a ball that just touches the zone.
HALF_WIDTH, HALF_HEIGHT, MIDDLE = 0.83, 1.02, 2.5
BATTERS_BOX = -1.55

# Bands are nested rectangles, by how far outside the zone they end. Each has a low and a high half.
BANDS = np.array([-0.45, -0.25, -0.1, 0.0, 0.1, 0.22, 0.45, 0.8])
IN_ZONE = 8  # the regions below this one
WIDE = 14  # from this one up, a pitch can get away from the catcher
AT_BATTER = 2 * (len(BANDS) + 1)
REGIONS = AT_BATTER + 1


@step
def region_of(away: float, height: float) -> int:
    outside = max(abs(away) - HALF_WIDTH, abs(height - MIDDLE) - HALF_HEIGHT)
    band = 0
    for edge in range(len(BANDS)):
        band += outside > BANDS[edge]
    return AT_BATTER if away < BATTERS_BOX else 2 * band + (height > MIDDLE)


def regions_of(away: Floats, height: Floats) -> Ints:
    regions = np.empty(away.shape, np.int64)
    _find_regions(away.astype(float).ravel(), height.astype(float).ravel(), regions.ravel())
    return regions


@kernel
def _find_regions(away: Floats, height: Floats, regions: Ints) -> None:
    for index in range(len(regions)):
        regions[index] = region_of(away[index], height[index])
