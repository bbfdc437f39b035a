"""From the counts that a file gives to all eleven rates, against each hand."""

from collections.abc import Sequence

import numpy as np

from datastore.models.rates.imported.store import Projection
from engine.arrays import Bools, Floats
from engine.baseball import HAND_LETTERS, HITS, OUTCOME_NAMES, Event
from engine.stats.log5 import normalised

OUTS_IN_PLAY = slice(Event.GROUND_BALL, None)
FREE_PASSES = slice(Event.WALK, Event.SINGLE)
LEAST_RATE = 1e-9
# Every line of Steamer's and ZiPS's for 2023–2025 lies well within these.
ORDINARY = {"AVG": (0.07, 0.4), "K%": (0.015, 0.65), "BB%": (0.005, 0.35), "HR%": (0, 0.11)}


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
    """[outcome]: the line's rates, and `own` for what it lacks or has rounded away.

    `out_share` is the share of the league's ground balls that are not hits.
    """
    own = np.array([line.within_rounding(*each) for each in zip(OUTCOME_NAMES, own, strict=True)])
    own = np.maximum(own, LEAST_RATE)
    rates = np.array([line.exact_rate(name) for name in OUTCOME_NAMES])
    _fill_times_on_base(line, rates, own)
    lacking = np.flatnonzero(np.isnan(rates[: Event.GROUND_BALL]))
    room = max(1 - np.nansum(rates), 0)
    rates[lacking] = own[lacking] * min(room / (own[lacking].sum() + LEAST_RATE), 1)
    outs = max(1 - np.nansum(rates), 0)
    if "GB%" in line.counts:
        grounders = line.counts["GB%"] * (outs + rates[HITS].sum())
        rates[Event.GROUND_BALL] = min(grounders * out_share, outs)
    _share_out(rates[OUTS_IN_PLAY], own[OUTS_IN_PLAY], outs)
    return normalised(np.maximum(rates, LEAST_RATE))


def oddity(line: Projection, league: Floats) -> str:
    """Describe a line that is beyond any real player's; empty for an ordinary one."""
    rates = filled(line, league, out_share=1)
    figures = {
        "AVG": rates[HITS].sum() / max(1 - rates[FREE_PASSES].sum(), LEAST_RATE),
        "K%": rates[Event.STRIKEOUT],
        "BB%": rates[FREE_PASSES].sum(),
        "HR%": rates[Event.HOME_RUN],
    }
    return ", ".join(
        f"{name} {value:.3f}".replace(" 0.", " .") if name == "AVG" else f"{name} {100 * value:.1f}"
        for name, value in figures.items()
        if not ORDINARY[name][0] <= value <= ORDINARY[name][1]
    )


def _fill_times_on_base(line: Projection, rates: Floats, own: Floats) -> None:
    """Set the unknown walks and hits in `rates` to make the line's H, AVG, OBP and SLG."""
    counts, hits = line.counts, line.exact_rate("H")
    if "OBP" in counts:
        average = counts.get("AVG", 0)
        from_average = (counts["OBP"] - average) / max(1 - average, LEAST_RATE)
        passes = from_average if np.isnan(hits) else counts["OBP"] - hits
        _share_out(rates[FREE_PASSES], own[FREE_PASSES], passes)
    likely = np.where(np.isnan(rates), own, rates)
    at_bats = max(1 - likely[FREE_PASSES].sum(), 0)
    if "AVG" in counts:
        hits = counts["AVG"] * at_bats
    elif "H" in line.rounding:
        hits = line.within_rounding("H", likely[HITS].sum())
    if not np.isnan(hits):
        unknown = np.isnan(rates[HITS])
        _share_out(rates[HITS], own[HITS], hits)
        if "SLG" in counts:
            _fit_total_bases(rates[HITS], unknown, counts["SLG"] * at_bats)


def _fit_total_bases(hits: Floats, unknown: Bools, total_bases: float) -> None:
    """Trade singles for the `unknown` kinds of extra-base hit, until `hits` make `total_bases`."""
    extra_bases = np.arange(len(hits))
    movable = hits * unknown * (extra_bases > 0)
    if movable.any():
        growth = (total_bases - hits @ (1 + extra_bases)) / (movable @ extra_bases)
        change = movable * np.clip(growth, -1, hits[0] / movable.sum())
        hits += change
        hits[0] -= change.sum()


def _share_out(rates: Floats, own: Floats, total: float) -> None:
    """Give the unknown `rates` what the known ones leave of `total`, in his own proportions."""
    lacking = np.isnan(rates)
    rates[lacking] = np.maximum(total - np.nansum(rates), 0) * normalised(own[lacking])
