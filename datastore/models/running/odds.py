"""What each runner, pitcher and catcher multiplies the league's odds on the bases by."""

from typing import NamedTuple

import numpy as np

from datastore.models.running.counts import RUNNING_COUNTS
from datastore.models.shrinkage import recent_totals, shrunk_ratios
from datastore.seasons.library import Library

SEASON_WEIGHTS = (1.0, 0.6, 0.3)
RUNNER, CATCHER = "runner", "catcher"


class RunningOdds(NamedTuple):
    attempt: float = 1.0
    success: float = 1.0
    extra_base: float = 1.0  # runners only
    double_play: float = 1.0  # likewise, as the batter


def running_odds(library: Library, year: int, party: str, player: str) -> RunningOdds:
    """Return a player's odds as runner, pitcher or catcher. Pools and unknown men are average."""
    return every_running_odds(library, year).get((party, player), RunningOdds())


def every_running_odds(library: Library, year: int) -> dict[tuple[str, str], RunningOdds]:
    return library.kept(_odds, year)


def _odds(library: Library, year: int) -> dict[tuple[str, str], RunningOdds]:
    totals = recent_totals(
        library, year, RUNNING_COUNTS, ["skill", "party", "player"], SEASON_WEIGHTS
    )
    found: dict[tuple[str, str], dict[str, float]] = {}
    for (skill, party), rows in totals.groupby(["skill", "party"]):
        league = float(np.clip(rows["seen"].sum() / rows["chances"].sum(), 1e-3, 0.9))
        ratios = shrunk_ratios(rows["seen"].to_numpy(), rows["due"].to_numpy(), 1 - league)
        rates = np.minimum(league * ratios, 0.95)
        odds = rates / (1 - rates) * (1 - league) / league
        name, odds = ("success", 1 / odds) if skill == "caught" else (str(skill), odds)
        for player, value in zip(rows.index.get_level_values("player"), odds.tolist(), strict=True):
            found.setdefault((str(party), player), {})[name] = value
    return {key: RunningOdds(**odds) for key, odds in found.items()}
