"""The projections' season tables. Each also has columns for whichever peripherals its log gave."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import by_starter, from_games, team_of
from datastore.models.rates.projected.peripherals import HIT_KINDS, peripherals_of
from datastore.models.shrinkage import EXPECTED, OBSERVED
from datastore.seasons.expected import sum_by
from datastore.seasons.playing_time import PEOPLE
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine import pools
from engine.arrays import Floats

ROUNDS = 3
# Each factor's keys, and the average plate appearances that hold its levels near 1.
FACTORS = {
    "cell": (["bats", "throws"], 1),
    "home": (["side"], 100),
    HITTER: ([HITTER], 150),
    PITCHER: ([PITCHER], 250),
    "park": (["park", "bats"], 1500),
    "fielders": (["fielders"], 6000),
}
FIELDED = ("1B", "2B", "3B", *HIT_KINDS)


def _peripheral_counts(log: GameLog, season: Season) -> pd.DataFrame:
    """Count each player's peripherals against each hand, and those expected of an average man.

    An expected count is a product of factors for the platoon cell, batter, pitcher, park and home
    side, fitted in turn, each against the rest; hits in play also have one for the fielding team.
    What is expected of a player is that product without his own factor.
    """
    peripherals = peripherals_of(log)
    plays = _described(log, season).loc[peripherals.index]
    expected = _expected(plays, peripherals)
    lines = []
    for role, against in ((HITTER, "throws"), (PITCHER, "bats")):
        expected_rows = pd.DataFrame(
            expected[role], peripherals.index, peripherals.columns
        ).add_suffix("_due")
        keys = [plays[role].rename("player"), plays[against].rename("against")]
        counted = (
            peripherals.assign(in_relief=plays["in_relief"]).groupby(keys).sum().astype("int32")
        )
        lines.append(counted.join(_rounded(expected_rows.groupby(keys).sum())).assign(role=role))
    return pd.concat(lines).reset_index()


def _described(log: GameLog, season: Season) -> pd.DataFrame:
    plays, people = log.plays, season.table(PEOPLE)
    hitters, pitchers = (people.loc[people[does], "player"] for does in ("hits", "pitches"))
    return plays[["bats", "throws", "side"]].assign(
        hitter=plays["batter"].where(plays["batter"].isin(hitters), pools.PITCHERS),
        pitcher=plays["pitcher"].where(plays["pitcher"].isin(pitchers), pools.POSITION_PLAYERS),
        park=from_games(log, plays, "park"),
        fielders=team_of(log, plays, opposing=True),
        in_relief=~by_starter(plays),
    )


def _expected(plays: pd.DataFrame, peripherals: pd.DataFrame) -> dict[str, Floats]:
    """Return expected counts by role, each as [play, peripheral]."""
    average = peripherals.mean().to_numpy() + 1e-9
    observed, fitted = peripherals.fillna(0).to_numpy(), peripherals.notna().to_numpy() * average
    levels = {name: plays.groupby(keys).ngroup().to_numpy() for name, (keys, _) in FACTORS.items()}
    totals = {name: sum_by(level, observed) for name, level in levels.items()}
    factors = {name: np.ones_like(total) for name, total in totals.items()}
    for _ in range(ROUNDS):
        for name, level in levels.items():
            prior = FACTORS[name][1] * average
            refitted = (totals[name] + prior) / (sum_by(level, fitted) / factors[name] + prior)
            if name == "fielders":
                refitted[:, ~peripherals.columns.isin(FIELDED)] = 1
            fitted *= (refitted / factors[name]).T.take(level, axis=1).T
            factors[name] = refitted
    return {role: fitted / factors[role][levels[role]] for role in (HITTER, PITCHER)}


def _rounded(counts: pd.DataFrame) -> pd.DataFrame:
    """To three figures or so, which is all they mean and stores in half the space."""
    return counts.astype("float16").astype("float32")


PERIPHERAL_COUNTS = Table(
    "marks",
    _peripheral_counts,
    schema(text="player role", whole=["against", "in_relief", *OBSERVED], real=EXPECTED),
    version=2,
)


def _peripheral_noise(log: GameLog, season: Season) -> pd.DataFrame:
    """Give the covariance of a plate appearance's peripherals, each over its average."""
    peripherals = peripherals_of(log).dropna()
    peripherals = peripherals.loc[:, peripherals.any()].astype(float)
    noise = np.cov(peripherals / peripherals.mean(), rowvar=False, bias=True).round(7)
    return pd.DataFrame(np.atleast_2d(noise), columns=peripherals.columns).assign(
        mark=peripherals.columns
    )


PERIPHERAL_NOISE = Table("mark_luck", _peripheral_noise, schema(text="mark"), version=2)
