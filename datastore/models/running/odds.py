"""What each runner, pitcher and catcher multiplies the league's odds on the bases by."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from datastore.models.running.counts import RUNNING_COUNTS
from datastore.models.shrinkage import league_seasons, recent_totals, shrunk_ratios
from datastore.seasons.library import Library
from datastore.seasons.playing_time import PEOPLE
from datastore.seasons.season import Season
from engine.arrays import Floats

SEASON_WEIGHTS = (1.0, 0.6, 0.3)
RUNNER, CATCHER = "runner", "catcher"
POOL_PRIOR = 5  # events at the league's rate, added to the pitchers'


class RunningOdds(NamedTuple):
    attempt: float = 1.0
    success: float = 1.0
    extra_base: float = 1.0  # runners only
    double_play: float = 1.0  # likewise, as the batter


def running_odds(library: Library, year: int, party: str, player: str) -> RunningOdds:
    """Return a player's odds as runner, pitcher or catcher. Pools and unknown men are average."""
    return every_running_odds(library, year).get((party, player), RunningOdds())


def pitchers_running_odds(library: Library, year: int) -> RunningOdds:
    """Return the odds of pitchers on the bases, who are there too seldom to have their own."""
    return library.kept(_pitchers_odds, year)


def every_running_odds(library: Library, year: int) -> dict[tuple[str, str], RunningOdds]:
    return library.kept(_odds, year)


def _odds(library: Library, year: int) -> dict[tuple[str, str], RunningOdds]:
    totals = recent_totals(
        library, year, RUNNING_COUNTS, ["skill", "party", "player"], SEASON_WEIGHTS
    )
    found: dict[tuple[str, str], dict[str, float]] = {}
    for (skill, party), rows in totals.groupby(["skill", "party"]):
        league = _league_rate(rows)
        ratios = shrunk_ratios(rows["seen"].to_numpy(), rows["due"].to_numpy(), 1 - league)
        name, odds = _as_odds(str(skill), league, ratios)
        for player, value in zip(rows.index.get_level_values("player"), odds.tolist(), strict=True):
            found.setdefault((str(party), player), {})[name] = value
    return {key: RunningOdds(**odds) for key, odds in found.items()}


def _pitchers_odds(library: Library, year: int) -> RunningOdds:
    def with_pitchers_marked(season: Season) -> pd.DataFrame:
        rows, people = season.table(RUNNING_COUNTS), season.table(PEOPLE)
        is_pitcher = rows["player"].isin(people.loc[~people["hits"], "player"])
        return rows.assign(is_pitcher=is_pitcher)[rows["party"] == RUNNER]

    seasons = league_seasons(library, year, RUNNING_COUNTS)
    counts, found = pd.concat(map(with_pitchers_marked, seasons)), {}
    for skill, rows in counts.groupby("skill"):
        seen, due = rows.loc[rows["is_pitcher"], ["seen", "due"]].sum() + POOL_PRIOR
        name, odds = _as_odds(str(skill), _league_rate(rows), np.array(seen / due))
        found[name] = float(odds)
    return RunningOdds(**found)


def _league_rate(rows: pd.DataFrame) -> float:
    return float(np.clip(rows["seen"].sum() / rows["chances"].sum(), 1e-3, 0.9))


def _as_odds(skill: str, league: float, ratios: Floats) -> tuple[str, Floats]:
    """Turn ratios to the league's rate into a field of RunningOdds, and its values."""
    rates = np.minimum(league * ratios, 0.95)
    odds = rates / (1 - rates) * (1 - league) / league
    return ("success", 1 / odds) if skill == "caught" else (skill, odds)
