"""A season's peripherals as the samples that `engine.stats.talent` weighs."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from datastore.models.context.roles import relief_factors
from datastore.models.rates.projected.peripherals import PERIPHERALS
from datastore.models.rates.projected.tables import PERIPHERAL_COUNTS, PERIPHERAL_NOISE
from datastore.models.rates.projected.tracking import (
    MEASURES,
    TRACKING_COUNTS,
    TRACKING_NOISE,
    VELOCITY,
)
from datastore.seasons.expected import sum_by
from datastore.seasons.library import Library
from datastore.seasons.pooling import PITCHER
from datastore.seasons.season import Season
from engine import pools
from engine.arrays import Floats
from engine.baseball import OUTCOMES
from engine.stats.talent import Sample

# Pitchers who bat and hitters who pitch are not drawn from the same talent as the rest.
AMATEURS = (pools.PITCHERS, pools.POSITION_PLAYERS)
# What a week's velocity counts for, against the next week's.
WEEKLY_DECAY = 0.9
_TINY = 1e-9


@dataclass(frozen=True, eq=False)
class Evidence:
    """Hitters against each hand of pitcher, or pitchers against each side of the plate."""

    players: pd.Index
    sizes: Floats  # [player, against]: plate appearances
    rates: Floats  # [player, against, peripheral]: observed ÷ expected, less the average player's
    tracked: Floats  # [player, measure]: likewise, against both hands together
    noise: Floats  # a square of the peripherals and then the measures
    amateurs: Floats  # [outcome]: their ratios to what was expected
    in_relief: Floats  # [player]: plate appearances
    latest_sizes: Floats  # [player]: tracked plate appearances, the earlier ones counting for less
    latest_velocity: Floats  # [player]: in those

    def of(self, players: pd.Index) -> "Evidence":
        """For those players, in that order; nothing for one who didn't play."""
        rows = self.players.get_indexer(players)
        played = rows >= 0
        return replace(
            self,
            players=players,
            sizes=self.sizes[rows] * played[:, None],
            rates=self.rates[rows],
            tracked=self.tracked[rows],
            in_relief=self.in_relief[rows] * played,
            latest_sizes=self.latest_sizes[rows] * played,
            latest_velocity=self.latest_velocity[rows],
        )

    def overall(self) -> Sample:
        total = self.sizes.sum(axis=1)
        rates = np.einsum("pa,pam->pm", self.sizes, self.rates) / (total[:, None] + _TINY)
        return Sample(total, np.hstack([rates, self.tracked]), self.noise)

    def split(self) -> Sample:
        """Return the rates against left less those against right."""
        # The difference has the sampling noise of n₁n₂ / (n₁ + n₂) trials.
        sizes = self.sizes.prod(axis=1) / (self.sizes.sum(axis=1) + _TINY)
        noise = self.noise[: len(PERIPHERALS), : len(PERIPHERALS)]
        return Sample(sizes, self.rates[:, 0] - self.rates[:, 1], noise)


def evidence(library: Library, year: int, role: str) -> Evidence:
    return library.derived(_evidence, year, role)


def _evidence(library: Library, year: int, role: str) -> Evidence:
    season = library.season(year)
    lines = season.table(PERIPHERAL_COUNTS)
    lines = lines[lines["role"] == role]
    observed, expected = (
        np.array(
            lines.reindex(
                columns=[peripheral + suffix for peripheral in PERIPHERALS], fill_value=0
            ),
            float,
        )
        for suffix in ("", "_due")
    )
    size = observed[:, :OUTCOMES].sum(axis=1)
    if role == PITCHER:
        relieving = lines["in_relief"].to_numpy() / size - np.sum(lines["in_relief"]) / size.sum()
        expected[:, :OUTCOMES] *= relief_factors(library, year) ** relieving[:, None]

    amateur = lines["player"].isin(AMATEURS).to_numpy()
    amateurs = (observed[amateur].sum(axis=0) + 1) / (expected[amateur].sum(axis=0) + 1)
    lines = lines[~amateur]
    observed = observed[~amateur]
    expected = expected[~amateur]
    size = size[~amateur]
    above = np.where(expected > 0, observed / (expected + _TINY) - 1, 0)
    row, players = pd.factorize(lines["player"])
    sizes, rates = np.zeros((len(players), 2)), np.zeros((len(players), 2, len(PERIPHERALS)))
    sizes[row, lines["against"]] = size
    rates[row, lines["against"]] = above - np.average(above, axis=0, weights=size)
    noise = (
        season.table(PERIPHERAL_NOISE)
        .set_index("mark")
        .reindex(PERIPHERALS, columns=PERIPHERALS)
        .fillna(0)
    )
    rates *= np.diagonal(noise) > 0
    tracked, *latest = _tracked(season, role, players, sizes.sum(axis=1))
    joined = _with_tracking_noise(season, noise.to_numpy(), tracked)
    in_relief = np.bincount(row, lines["in_relief"]).astype(float) * (role == PITCHER)
    return Evidence(players, sizes, rates, tracked, joined, amateurs[:OUTCOMES], in_relief, *latest)


def _tracked(
    season: Season, role: str, players: pd.Index, sizes: Floats
) -> tuple[Floats, Floats, Floats]:
    """Return Evidence's `tracked`, `latest_sizes` and `latest_velocity`.

    A plate appearance that was not tracked counts as an average one.
    """
    if not (season.has(TRACKING_COUNTS) and season.has(TRACKING_NOISE)):
        return np.zeros((len(players), len(MEASURES))), 0 * sizes, 0 * sizes
    weeks = season.table(TRACKING_COUNTS)
    weeks = weeks[(weeks["role"] == role) & weeks["player"].isin(players)]
    row, counts = players.get_indexer(pd.Index(weeks["player"])), weeks[list(MEASURES)].to_numpy()
    size = weeks["plate_appearances"].to_numpy(float)
    average = counts.sum(axis=0) / (size.sum() + _TINY)
    above = (counts / (average + _TINY) - size[:, None]) * (average > 0)
    recency = WEEKLY_DECAY ** ((weeks["through"].max() - weeks["through"]).dt.days.to_numpy() / 7)
    latest = np.column_stack([size, above[:, MEASURES.index(VELOCITY)]]) * recency[:, None]
    latest_sizes, velocity = sum_by(row, latest, len(players)).T
    tracked = sum_by(row, above, len(players)) / sizes[:, None]
    return tracked, latest_sizes, velocity / (latest_sizes + _TINY)


def _with_tracking_noise(season: Season, noise: Floats, tracked: Floats) -> Floats:
    """Border the peripherals' noise with that of the measures which the season has."""
    joined, is_tracked = np.pad(noise, (0, len(MEASURES))), tracked.any(axis=0)
    if is_tracked.any():
        weeks, names = season.table(TRACKING_NOISE), [*PERIPHERALS, *MEASURES]
        shares = weeks["plate_appearances"] / weeks["plate_appearances"].sum() * len(MEASURES)
        weighted = weeks.reindex(columns=names, fill_value=0).mul(shares, axis=0)
        border = weighted.groupby(weeks["measure"]).sum().loc[list(MEASURES)].to_numpy()
        joined[len(noise) :], joined[:, len(noise) :] = border, border.T
    is_known = np.append(noise.diagonal() > 0, is_tracked)
    return joined * np.outer(is_known, is_known)
