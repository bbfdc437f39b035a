"""A pool's ratios from its members', and the cell that ignores hands from the other four."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import outcome_plays
from datastore.seasons.counts import counts_of, league_rates
from datastore.seasons.expected import sum_by
from datastore.seasons.pooling import HITTER, PITCHER, lines_credited, stacked_by_role
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.arrays import Floats
from engine.stats.log5 import OVERALL

_TINY = 1e-9


def pool_means(
    season: Season, role: str, players: Mapping[str, Floats], amateurs: Floats
) -> dict[str, Floats]:
    """[platoon cell, outcome] by pool. A member who isn't among `players` is an amateur."""
    members = season.table(POOL_MEMBERS)
    members = members[members["role"] == role]
    pool, names = pd.factorize(members["pool"])
    cell, size = (members[name].to_numpy(int) for name in ("cell", "plate_appearances"))
    row = pd.Index(players).get_indexer(pd.Index(members["player"]))
    ratios = np.stack([*players.values(), amateurs])[row, cell]
    weighted = np.column_stack([ratios * size[:, None], size])
    totals = sum_by(pool * OVERALL + cell, weighted, len(names) * OVERALL)
    totals = totals.reshape(len(names), OVERALL, -1)
    totals += _TINY * totals.sum(axis=1, keepdims=True)  # for a cell that a pool never met
    return dict(zip(names.tolist(), totals[..., :-1] / totals[..., -1:], strict=True))


def with_overall(season: Season, role: str, players: Mapping[str, Floats]) -> dict[str, Floats]:
    """Add the cell that ignores hands: each one's rates in the mix of matchups that he has had."""
    counts, league = counts_of(season, role), league_rates(season)
    ratios = np.stack(list(players.values()))
    faced = np.array([counts[player] for player in players]).sum(axis=-1).reshape(-1, OVERALL)
    mixed = np.einsum("pc,pco,co->po", faced, ratios, league[:OVERALL])
    overall = mixed / faced.sum(axis=1, keepdims=True) / league[OVERALL]
    return dict(zip(players, np.concatenate([ratios, overall[:, None]], axis=1), strict=True))


def _pool_members(log: GameLog, season: Season) -> pd.DataFrame:
    """Who makes up each pool: his plate appearances in it, by platoon cell."""
    plays = outcome_plays(log.plays[["event", "batter", "pitcher", "bats", "throws"]])
    cell = plays["bats"] * 2 + plays["throws"]
    members = {}
    for role, column in ((HITTER, "batter"), (PITCHER, "pitcher")):
        lines = lines_credited(log, season, role).rename(columns={"player": "pool"})
        who = pd.DataFrame({"player": plays[column].astype("category"), "cell": cell})
        sizes = lines.join(who, on="row", how="inner").groupby(["player", "pool", "cell"]).size()
        members[role] = sizes.astype("int16").to_frame("plate_appearances")
    return stacked_by_role(members).query("pool != player")


POOL_MEMBERS = Table(
    "pool_members", _pool_members, schema(text="role player pool", whole="cell plate_appearances")
)
