"""What a player's season already holds: his parks, his share of relief work and his fielders."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import by_starter, from_games, outcome_plays
from datastore.models.context.parks import NEUTRAL, park_factors
from datastore.seasons.expected import sum_by
from datastore.seasons.library import Library
from datastore.seasons.pooling import tallied_by_role
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.arrays import Floats


class Exposure(NamedTuple):
    plate_appearances: float = 0
    relief_share: float = 0
    parks: Floats = NEUTRAL  # [batter's side, outcome], averaged over where he played


def exposure(library: Library, year: int, role: str, player: str) -> Exposure:
    return library.derived(_exposures, year, role).get(player, Exposure())


def _exposures(library: Library, year: int, role: str) -> dict[str, Exposure]:
    rows = library.season(year).table(EXPOSURE)
    rows = rows[rows["role"] == role]
    (player, players), (park, parks) = pd.factorize(rows["player"]), pd.factorize(rows["park"])
    factors = np.stack([park_factors(library, year, each).ravel() for each in parks])
    totals, relief = (
        np.bincount(player, rows[name]) for name in ("plate_appearances", "in_relief")
    )
    shares = rows["plate_appearances"].to_numpy() / totals[player]
    average = sum_by(player, factors[park] * shares[:, None]).reshape(-1, *NEUTRAL.shape)
    return dict(zip(players.tolist(), map(Exposure, totals, relief / totals, average), strict=True))


def _exposure_counts(log: GameLog, season: Season) -> pd.DataFrame:
    """Count each player's and pool's plate appearances by park, and how many came in relief."""
    parks = from_games(log, log.plays, "park").astype("category")
    plays = outcome_plays(log.plays[["event"]].assign(park=parks, relief=~by_starter(log.plays)))

    def counts(lines: pd.DataFrame) -> pd.DataFrame:
        by_park = lines.groupby(["player", "park"])
        totals = by_park.agg(plate_appearances=("relief", "size"), in_relief=("relief", "sum"))
        return totals.astype("int32")

    return tallied_by_role(log, season, plays, counts)


EXPOSURE = Table(
    "exposure",
    _exposure_counts,
    schema(text="role player park", whole="plate_appearances in_relief"),
)
