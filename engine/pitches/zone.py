"""The strike zone and the regions around it, in feet, for a batter of standard height.

`away` is measured from the middle of the plate, away from the batter.
"""

from typing import Any

import numpy as np

from engine.arrays import Floats, Ints
from engine.jit.decorators import kernel, step
from engine.jit.simd import SIMD_WIDTH, count_up_to
from engine.pitches.quantile_tables import MISSES, QUANTILES
from engine.records import Float32, Record, Records

# To the middle of a ball that just touches the zone.
HALF_WIDTH, HALF_HEIGHT, MIDDLE = 0.83, 1.02, 2.5
BATTERS_BOX = -1.55

# Bands are nested rectangles, by how far outside the zone they end. Each has a low and a high half.
BANDS = (-0.45, -0.25, -0.1, 0.0, 0.1, 0.22, 0.45, 0.8)
IN_ZONE = 8  # the regions below this one
WIDE = 14  # from this one up, a pitch can get away from the catcher
AT_BATTER = 2 * (len(BANDS) + 1)
REGIONS = AT_BATTER + 1


class Aim(Record):
    """A target: the catcher sets up at this spot, plus or minus the offset."""

    away: Float32
    height: Float32
    offset_away: Float32
    offset_height: Float32
    miss: Float32  # the standard deviation about the target, either way


def simd_padded(limits: Floats | tuple[float, ...]) -> Floats:
    """Pad the last axis with infinities to the width that `count_up_to` takes."""
    unreached = np.full((*np.shape(limits)[:-1], SIMD_WIDTH - np.shape(limits)[-1]), np.inf)
    return np.concatenate([limits, unreached], axis=-1, dtype=np.float32)


_BANDS = simd_padded(BANDS)


def off_the_edge() -> Floats:
    """Each region's distance from the zone's edge. Distance over the plate counts twice."""
    middles = np.convolve([-HALF_WIDTH, *BANDS, -BATTERS_BOX], [0.5, 0.5], "valid")
    return np.maximum(middles, -2 * middles).repeat(2)[np.minimum(range(REGIONS), AT_BATTER - 1)]


def regions_of(away: Floats, height: Floats) -> Ints:
    regions = np.empty(len(away), np.int64)
    _find_regions(away.astype(np.float32), height.astype(np.float32), regions)
    return regions


def landing_chances(aims: Records[Aim], scatter: float = 1.0) -> Floats:
    """Each aim's chance of each region, counted over both targets and every miss."""
    counts = np.zeros((aims.size, REGIONS))
    _count_landings(Aim.view(aims.flatten()), np.float32(scatter), counts)
    return counts.reshape(*aims.shape, REGIONS) / (2 * QUANTILES)


@step
def target_of(aim: Aim, toward: Any) -> tuple[float, float]:
    """The spot that the catcher sets up at; `toward` is a float32 of -1 or 1."""
    return aim.away + toward * aim.offset_away, aim.height + toward * aim.offset_height


@step
def region_of(away: float, height: float) -> int:
    above = height - np.float32(MIDDLE)
    outside = max(abs(away) - np.float32(HALF_WIDTH), abs(above) - np.float32(HALF_HEIGHT))
    region = 2 * count_up_to(_BANDS, outside) + int(above > 0)
    return AT_BATTER if away < BATTERS_BOX else region


@kernel
def _find_regions(away: Floats, height: Floats, regions: Ints) -> None:
    for index in range(len(regions)):
        regions[index] = region_of(away[index], height[index])


@kernel
def _count_landings(aims: Records[Aim], scatter: np.float32, counts: Floats) -> None:
    for index in range(len(aims)):
        miss = aims[index].miss * scatter
        for toward in (-1, 1):
            away, height = target_of(aims[index], np.float32(toward))
            for each in range(QUANTILES):
                region = region_of(away + miss * MISSES[each, 0], height + miss * MISSES[each, 1])
                counts[index, region] += 1
