"""A file's steals and ground balls, measured against a season's league."""

from datastore.models.rates.imported.store import Projection
from datastore.models.rates.projected.tables import PERIPHERAL_COUNTS
from datastore.models.running.counts import RUNNING_COUNTS
from datastore.models.running.odds import RUNNER, RunningOdds
from datastore.seasons.counts import counts_of
from datastore.seasons.pooling import HITTER
from datastore.seasons.season import Season
from engine import pools
from engine.arrays import Floats
from engine.baseball import Event

TO_FIRST = [Event.WALK, Event.HIT_BY_PITCH, Event.SINGLE]
# Attempts of league-average success added to a line's, whose counts may be tiny.
USUAL_ATTEMPTS = 2
SELDOM_ON_FIRST = 0.01  # per plate appearance; it keeps an absurd line's attempts finite


def stealing(season: Season, line: Projection, rates: Floats, own: RunningOdds) -> RunningOdds:
    """His odds with the line's SB and CS, per time that his `rates` put him on first."""
    if "SB" not in line.counts or "SB" in line.rounding:
        return own
    league_attempts, league_caught = season.derived(_steals)
    stolen = line.counts["SB"]
    caught = line.counts.get("CS", stolen * league_caught / (1 - league_caught))
    attempts = (stolen + caught) / (
        line.plate_appearances * max(rates[TO_FIRST].sum(), SELDOM_ON_FIRST)
    )
    success = (stolen / (1 - league_caught) + USUAL_ATTEMPTS) / (
        caught / league_caught + USUAL_ATTEMPTS
    )
    return own._replace(attempt=float(attempts / league_attempts), success=success)


def ground_out_share(season: Season) -> float:
    """The share of ground balls that are not hits; without trajectories, as if half the singles."""
    totals = season.table(PERIPHERAL_COUNTS).sum(numeric_only=True)
    return float(totals["GB"] / (totals["GB"] + totals.get("ground_hits", totals["1B"] / 2) + 1))


def _steals(season: Season) -> tuple[float, float]:
    """Attempts per time on first, and the share of them caught."""
    running = season.table(RUNNING_COUNTS)
    observed = running[running["party"] == RUNNER].groupby("skill")["seen"].sum()
    attempts, caught = observed.get("attempt", 0) + 2, observed.get("caught", 0) + 1
    on_first = counts_of(season, HITTER)[pools.AVERAGE][..., TO_FIRST].sum() + 2
    return float(attempts / on_first), float(caught / attempts)
