"""What a player's season already holds: his parks, his share of relief work and his fielders."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from datastore.models.effects.parks import NEUTRAL, park_factors
from datastore.seasons.expected import sum_by
from datastore.seasons.library import Library
from engine.arrays import Floats


class Exposure(NamedTuple):
    plate_appearances: float = 0
    relief_share: float = 0
    parks: Floats = NEUTRAL  # [batter's side, outcome], averaged over where he played


def exposure(library: Library, year: int, role: str, player: str) -> Exposure:
    return library.derived(_exposures, year, role).get(player, Exposure())


def _exposures(library: Library, year: int, role: str) -> dict[str, Exposure]:
    rows = library.season(year).table("exposure")
    rows = rows[rows["role"] == role]
    (player, players), (park, parks) = pd.factorize(rows["player"]), pd.factorize(rows["park"])
    factors = np.stack([park_factors(library, year, each).ravel() for each in parks])
    totals, relief = (
        np.bincount(player, rows[name]) for name in ("plate_appearances", "in_relief")
    )
    shares = rows["plate_appearances"].to_numpy() / totals[player]
    average = sum_by(player, factors[park] * shares[:, None]).reshape(-1, *NEUTRAL.shape)
    return dict(zip(players.tolist(), map(Exposure, totals, relief / totals, average), strict=True))
