"""How managers treated each hitter, shrunk toward how they treated those who played as much."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.manager.openings import OPENINGS, PERSONAL, Lineups
from datastore.seasons.playing_time import PEOPLE
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine import pools
from engine.baseball import PLATE_EVENTS, Event
from engine.game.setup import NOBODY

DECISIONS = {"walked": Event.INTENTIONAL_WALK, "bunts": Event.SACRIFICE_BUNT}
# Turns at his peers' rates that are added to his own.
PRIORS = {"walked": 150, "bunts": 60}
OPENINGS_PRIOR = 20  # likewise, openings to take him out
BENCH_PRIOR = 15  # and days on the bench, at the league's rates
PEER_GROUPS = 5  # from the least used hitters to the most, each with a fifth of the turns


class Treatment(NamedTuple):
    """Rates per turn; and for each PERSONAL opening, his rates as multiples of the league's."""

    walked: float
    bunts: float
    leaves: tuple[float, ...]
    enters: tuple[float, ...]


def treatment_of(season: Season, line: str) -> Treatment:
    """`line` is the player or pool whose rates he bats with."""
    known = season.derived(_treatments)
    if line in known:
        return known[line]
    # A pooled lineup spot already holds its substitutes.
    never = (0.0,) * len(PERSONAL)
    usual = known[pools.AVERAGE]
    return usual._replace(leaves=never) if pools.is_pool(line) else usual


def league_counts(season: Season, opening: str) -> tuple[int, int]:
    """How many openings of a kind were taken, and how many there were. Routs are left out."""
    counts = season.table(TACTIC_COUNTS)
    return int(counts[f"{opening}_left"].sum()), int(counts[f"{opening}_openings"].sum())


def league_rate(season: Season, opening: str) -> float:
    taken, openings = league_counts(season, opening)
    return (taken + 0.5) / (openings + 1)


def _treatments(season: Season) -> dict[str, Treatment]:
    counts = season.table(TACTIC_COUNTS).set_index("player")
    hitters = counts.drop(pools.PITCHERS, errors="ignore").sort_values("turns", kind="stable")
    league = hitters.sum()
    group = (hitters["turns"].cumsum() - 1).clip(lower=0) * PEER_GROUPS // league["turns"]
    counts.loc[pools.AVERAGE] = 0
    peers = hitters.groupby(group).transform("sum").reindex(counts.index).fillna(league)

    def shrunk(events: str, chances: str, prior: int) -> "pd.Series[float]":
        usual = (peers[events] + 0.5) / (peers[chances] + 1)
        return (counts[events] + prior * usual) / (counts[chances] + prior)

    def entering(opening: str) -> "pd.Series[float]":
        usual = (league[f"{opening}_entered"] + 1) / (league["days_on_bench"] + 1)
        entered = counts[f"{opening}_entered"] / usual
        return (entered + BENCH_PRIOR) / (counts["days_on_bench"] + BENCH_PRIOR)

    decisions = [shrunk(name, "turns", PRIORS[name]) for name in DECISIONS]
    leaves = [
        shrunk(f"{each}_left", f"{each}_openings", OPENINGS_PRIOR) / league_rate(season, each)
        for each in PERSONAL
    ]
    ratios = (zip(*each, strict=True) for each in (leaves, map(entering, PERSONAL)))
    return dict(zip(counts.index, map(Treatment, *decisions, *ratios), strict=True))


def _tactic_counts(log: GameLog, season: Season) -> pd.DataFrame:
    """Count each hitter's walks and bunts, and his exits and entries outside routs."""
    lineups, turns = Lineups(log), log.plays[log.plays["event"] < PLATE_EVENTS]
    batters = lineups.players.get_indexer(turns["batter"])
    men = {"turns": batters, "days_on_bench": lineups.benches()["reserve"].to_numpy()}
    men |= {name: batters[turns["event"] == event] for name, event in DECISIONS.items()}
    for name, find in OPENINGS.items():
        openings = find(lineups).query("not is_rout")
        taken = openings[openings["entering"] != NOBODY]
        men[f"{name}_openings"] = openings["leaving"].to_numpy()
        men[f"{name}_left"] = taken["leaving"].to_numpy()
        men[f"{name}_entered"] = taken["entering"].to_numpy()
    size, people = len(lineups.players), season.table(PEOPLE)
    counts = pd.DataFrame(
        {name: np.bincount(men[name] + 1, None, size + 1)[1:] for name in _COUNTS}
    )
    is_hitter = lineups.players.isin(people.loc[people["hits"], "player"])
    lines = lineups.players.where(is_hitter, pools.PITCHERS).rename("player")
    return counts.groupby(lines).sum().astype("int32").reset_index()


_COUNTS = [
    *("turns", *DECISIONS, "days_on_bench"),
    *(f"{name}_{count}" for name in OPENINGS for count in ("openings", "left")),
    *(f"{name}_entered" for name in PERSONAL),
]
TACTIC_COUNTS = Table("tactics", _tactic_counts, schema(text="player", whole=_COUNTS), version=2)
