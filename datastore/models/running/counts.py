"""Counts of what happened on the bases."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import state_before
from datastore.models.shrinkage import shrunk_ratios
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.baseball import Base, Event

FIRST, SECOND, THIRD = 1, 2, 4  # bits of `bases`


def _running_counts(log: GameLog, season: Season) -> pd.DataFrame:
    """Count steals, extra bases and double plays, observed and expected, by runner and battery."""
    plays = log.plays[~log.plays["walk_off"]]
    plays = plays.assign(cell=state_before(plays), catcher=plays["fielder_2"])
    plays = plays.assign(pitcher=plays["on_mound"])
    chances = _steal_chances(plays)
    attempts = chances[chances["seen"]]
    battery = ("runner", "pitcher", "catcher")
    return pd.concat(
        [
            *_tally("attempt", chances, *battery),
            *_tally("caught", attempts.assign(seen=attempts["thrown_out"]), *battery),
            *_tally("extra_base", _extra_base_chances(plays), "runner"),
            *_tally("double_play", _double_play_chances(plays), "runner"),
        ]
    )


def _steal_chances(plays: pd.DataFrame) -> pd.DataFrame:
    """Plays with a man on second and third open, or else on first and second open."""
    from_second = plays["bases"] & (SECOND | THIRD) == SECOND
    from_first = plays["bases"] & (FIRST | SECOND) == FIRST
    base = np.where(from_second, SECOND, FIRST)
    return plays.assign(
        runner=plays["second"].where(from_second, plays["first"]),
        seen=(plays["stolen"] | plays["caught"]) & base > 0,
        thrown_out=plays["caught"] & base > 0,
    )[from_second | from_first]


def _extra_base_chances(plays: pd.DataFrame) -> pd.DataFrame:
    """List the lead runner's chances: from first or second on a single, or first on a double."""
    single, double = plays["event"] == Event.SINGLE, plays["event"] == Event.DOUBLE
    from_second = single & (plays["bases"] & SECOND > 0)
    from_first = (single | double) & ~from_second & (plays["bases"] & FIRST > 0)
    end = plays["second_end"].where(from_second, plays["first_end"])
    return plays.assign(
        runner=plays["second"].where(from_second, plays["first"]),
        seen=end >= np.where(single & from_first, Base.THIRD, Base.HOME),
        cell=2 * plays["cell"] + double,
    )[from_second | from_first]


def _double_play_chances(plays: pd.DataFrame) -> pd.DataFrame:
    in_order = (plays["event"] == Event.GROUND_BALL) & (plays["bases"] & FIRST > 0)
    return plays.assign(runner=plays["batter"], seen=plays["double_play"])[
        in_order & (plays["outs"] < 2)
    ]


def _tally(skill: str, chances: pd.DataFrame, *parties: str) -> list[pd.DataFrame]:
    """Count each party's observed and expected events, given the cell and earlier parties."""
    chances = chances.assign(due=chances.groupby("cell")["seen"].transform("mean"), chances=1)
    tallies = []
    for party in parties:
        totals = chances.groupby(party)[["chances", "seen", "due"]].sum().astype(float)
        tallies.append(totals.round(2).reset_index(names="player").assign(party=party, skill=skill))
        ratios = shrunk_ratios(totals["seen"].to_numpy(), totals["due"].to_numpy())
        expected = chances["due"] * chances[party].map(pd.Series(ratios, totals.index)).astype(
            float
        )
        chances = chances.assign(due=expected * chances["seen"].sum() / max(expected.sum(), 1e-9))
    return tallies


RUNNING_COUNTS = Table(
    "running", _running_counts, schema(text="player party skill", real="chances seen due")
)
