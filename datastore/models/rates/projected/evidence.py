"""A season's peripherals as the samples that `engine.stats.talent` weighs."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from datastore.models.context.roles import relief_factors
from datastore.models.rates.projected.peripherals import PERIPHERALS
from datastore.models.rates.projected.tables import PERIPHERAL_COUNTS, PERIPHERAL_NOISE
from datastore.seasons.library import Library
from datastore.seasons.pooling import PITCHER
from engine import pools
from engine.arrays import Floats
from engine.baseball import OUTCOMES
from engine.stats.talent import Sample

# Pitchers who bat and hitters who pitch are not drawn from the same talent as the rest.
AMATEURS = (pools.PITCHERS, pools.POSITION_PLAYERS)
_TINY = 1e-9


@dataclass(frozen=True, eq=False)
class Evidence:
    """Hitters against each hand of pitcher, or pitchers against each side of the plate."""

    players: pd.Index
    sizes: Floats  # [player, against]: plate appearances
    rates: Floats  # [player, against, peripheral]: observed ÷ expected, less the average player's
    noise: Floats  # [peripheral, peripheral]
    amateurs: Floats  # [outcome]: their ratios to what was expected

    def of(self, players: pd.Index) -> "Evidence":
        """For those players, in that order; nothing for one who didn't play."""
        rows = self.players.get_indexer(players)
        sizes = self.sizes[rows] * (rows >= 0)[:, None]
        return Evidence(players, sizes, self.rates[rows], self.noise, self.amateurs)

    def overall(self) -> Sample:
        total = self.sizes.sum(axis=1)
        rates = np.einsum("pa,pam->pm", self.sizes, self.rates) / (total[:, None] + _TINY)
        return Sample(total, rates, self.noise)

    def split(self) -> Sample:
        """Return the rates against left less those against right."""
        # The difference has the sampling noise of n₁n₂ / (n₁ + n₂) trials.
        sizes = self.sizes.prod(axis=1) / (self.sizes.sum(axis=1) + _TINY)
        return Sample(sizes, self.rates[:, 0] - self.rates[:, 1], self.noise)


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
    return Evidence(players, sizes, rates, noise.to_numpy(), amateurs[:OUTCOMES])
