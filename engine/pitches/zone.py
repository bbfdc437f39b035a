"""The strike zone and the regions around it, in feet, for a batter of standard height.

`away` is measured from the middle of the plate, away from the batter.
"""

import numpy as np

from engine.arrays import Floats, Ints, Record, Records
from engine.jit.decorators import kernel, step
from engine.jit.records import layout
from engine.jit.simd import LANES, count_up_to
from engine.pitches.quantile_tables import CARDS, MISSES

# To the middle of a ball that just touches the zone.
HALF_WIDTH, HALF_HEIGHT, MIDDLE = 0.83, 1.02, 2.5
BATTERS_BOX = -1.55

# Bands are nested rectangles, by how far outside the zone they end. Each has a low and a high half.
BANDS = (-0.45, -0.25, -0.1, 0.0, 0.1, 0.22, 0.45, 0.8)
IN_ZONE = 8  # the regions below this one
WIDE = 14  # from this one up, a pitch can get away from the catcher
AT_BATTER = 2 * (len(BANDS) + 1)
REGIONS = AT_BATTER + 1

# The catcher sets up at the middle, plus or minus the offset.
AIM = layout(
    ("away", np.float32),
    ("height", np.float32),
    ("offset_away", np.float32),
    ("offset_height", np.float32),
    ("miss", np.float32),  # the standard deviation about the target, either way
)


def in_lanes(limits: Floats | tuple[float, ...]) -> Floats:
    """[..., LANES], for `count_up_to`."""
    unreached = np.full((*np.shape(limits)[:-1], LANES - np.shape(limits)[-1]), np.inf)
    return np.concatenate([limits, unreached], axis=-1, dtype=np.float32)


_BANDS = in_lanes(BANDS)


def off_the_edge() -> Floats:
    """[region]: how far it is from the zone's edge. Over the plate counts twice."""
    middles = np.convolve([-HALF_WIDTH, *BANDS, -BATTERS_BOX], [0.5, 0.5], "valid")
    return np.maximum(middles, -2 * middles).repeat(2)[np.minimum(range(REGIONS), AT_BATTER - 1)]


def regions_of(away: Floats, height: Floats) -> Ints:
    regions = np.empty(len(away), np.int64)
    _find_regions(away.astype(np.float32), height.astype(np.float32), regions)
    return regions


def landing_chances(aims: Records, scatter: float = 1.0) -> Floats:
    """[..., region]: where pitches end up, counted over both targets and every miss."""
    counts = np.zeros((aims.size, REGIONS))
    _count_landings(aims.flatten().view(AIM), np.float32(scatter), counts)
    return counts.reshape(*aims.shape, REGIONS) / (2 * CARDS)


@step
def target_of(aim: Record, toward: np.float32) -> tuple[np.float32, np.float32]:
    return aim.away + toward * aim.offset_away, aim.height + toward * aim.offset_height


@step
def region_of(away: np.float32, height: np.float32) -> int:
    above = height - np.float32(MIDDLE)
    outside = max(abs(away) - np.float32(HALF_WIDTH), abs(above) - np.float32(HALF_HEIGHT))
    region = 2 * count_up_to(_BANDS, outside) + int(above > 0)
    return AT_BATTER if away < BATTERS_BOX else region


@kernel
def _find_regions(away: Floats, height: Floats, regions: Ints) -> None:
    for index in range(len(regions)):
        regions[index] = region_of(away[index], height[index])


@kernel
def _count_landings(aims: Records, scatter: np.float32, counts: Floats) -> None:
    for index in range(len(aims)):
        miss = aims[index].miss * scatter
        for toward in (-1, 1):
            away, height = target_of(aims[index], np.float32(toward))
            for each in range(CARDS):
                region = region_of(away + miss * MISSES[each, 0], height + miss * MISSES[each, 1])
                counts[index, region] += 1
