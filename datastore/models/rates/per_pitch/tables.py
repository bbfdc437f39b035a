"""The per-pitch model's season tables."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.rates.per_pitch.tallies import (
    OPTION_NAMES,
    classified,
    league_chances,
    league_options,
    observed_and_expected,
)
from datastore.seasons.pooling import HITTER, PITCHER, lines_credited
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema

_LARGE = 20


def _count_options(log: GameLog, season: Season) -> pd.DataFrame | None:
    """How often the league took each option of the count chain, by platoon cell and then count."""
    pitches = classified(log)
    if pitches is None:
        return None
    taken = league_options(pitches["kind"].to_numpy()).reshape(-1, len(OPTION_NAMES))
    return pd.DataFrame(taken, columns=OPTION_NAMES).astype("int32")


COUNT_OPTIONS = Table("count_options", _count_options, schema(whole=OPTION_NAMES))


def _player_options(log: GameLog, season: Season) -> pd.DataFrame | None:
    """Count each player's and pool's observed and expected options by platoon cell."""
    pitches = classified(log)
    if pitches is None:
        return None
    league = league_chances(league_options(pitches["kind"].to_numpy()))
    tables = []
    for role in (HITTER, PITCHER):
        lines = lines_credited(log, season, role)
        who, players = lines["player"].cat.codes.astype(np.int32), lines["player"].cat.categories
        credited = pitches.merge(pd.DataFrame({"row": lines["row"], "who": who}))
        tallies = observed_and_expected(
            credited["who"].to_numpy(), credited["kind"].to_numpy(), len(players), league
        )
        # Whole numbers will do for large counts, and make a far smaller file.
        rounded = np.where(tallies < _LARGE, tallies.round(1), tallies.round())
        index = pd.MultiIndex.from_product(
            [[role], players, [False, True], range(tallies.shape[2])],
            names=["role", "player", "expected", "cell"],
        )
        tables.append(pd.DataFrame(rounded.reshape(len(index), -1), index, OPTION_NAMES, "float32"))
    table = pd.concat(tables)
    return table.loc[table.any(axis=1), table.any()].reset_index()


PLAYER_OPTIONS = Table(
    "player_options", _player_options, schema(text="role player", flag="expected", whole="cell")
)
