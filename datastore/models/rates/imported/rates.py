"""From the counts that a file gives to all eleven rates, against each hand."""

from collections.abc import Sequence

import numpy as np

from datastore.models.rates.imported.store import Projection
from engine.arrays import Floats
from engine.baseball import HAND_LETTERS, HITS, OUTCOME_NAMES, Event
from engine.stats.log5 import normalised

OUTS_IN_PLAY = slice(Event.GROUND_BALL, None)
LEAST_RATE = 1e-9


def rates_by_hand(
    lines: Sequence[Projection], own: Floats, faced: Floats, out_share: float
) -> Floats:
    """[against, outcome]. `own` is his own projection, and `faced` how often he meets each hand.

    A hand with no line of its own keeps his platoon split, moved as the overall line (or failing
    that, the other hand's) moves him.
    """
    owns = {"": faced @ own} | dict(zip(HAND_LETTERS, own, strict=True))
    given: dict[str, Floats] = {
        line.against: filled(line, owns[line.against], out_share) for line in lines
    }
    moved = given[min(given)] / owns[min(given)]
    return np.stack([given.get(hand, normalised(owns[hand] * moved)) for hand in HAND_LETTERS])


def filled(line: Projection, own: Floats, out_share: float) -> Floats:
    """[outcome]: the line's rates, and `own` for what it lacks.

    `out_share` is the share of the league's ground balls that are not hits.
    """
    rates = np.array([line.counts.get(name, np.nan) for name in OUTCOME_NAMES])
    rates /= line.plate_appearances
    if "H" in line.counts:
        _share_out(rates[HITS], own[HITS], line.counts["H"] / line.plate_appearances)
    lacking = np.flatnonzero(np.isnan(rates[: Event.GROUND_BALL]))
    room = max(1 - np.nansum(rates), 0)
    rates[lacking] = own[lacking] * min(room / (own[lacking].sum() + LEAST_RATE), 1)
    outs = max(1 - np.nansum(rates), 0)
    if "GB%" in line.counts:
        grounders = line.counts["GB%"] * (outs + rates[HITS].sum())
        rates[Event.GROUND_BALL] = min(grounders * out_share, outs)
    _share_out(rates[OUTS_IN_PLAY], own[OUTS_IN_PLAY], outs)
    return normalised(np.maximum(rates, LEAST_RATE))


def _share_out(rates: Floats, own: Floats, total: float) -> None:
    """Give the unknown `rates` what the known ones leave of `total`, in his own proportions."""
    lacking = np.isnan(rates)
    rates[lacking] = np.maximum(total - np.nansum(rates), 0) * normalised(own[lacking])
