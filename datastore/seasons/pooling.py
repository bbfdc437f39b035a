"""Whose line each play counts in: the player's own, and those of the pools he belongs to."""

from collections.abc import Callable

import numpy as np
import pandas as pd
from pandas.api.types import union_categoricals

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import by_starter, team_of
from datastore.seasons.outings import OUTINGS
from datastore.seasons.playing_time import PEOPLE
from datastore.seasons.season import Season
from engine import pools
from engine.arrays import Ints
from engine.baseball import LEFT, SLOTS
from engine.scenario import MLB

HITTER, PITCHER = "hitter", "pitcher"
# Replacement level is everyone past this many hitters, or pitchers, a team, by playing time.
REGULARS_PER_TEAM = 13


def lines_credited(log: GameLog, season: Season, role: str) -> pd.DataFrame:
    """Pair each `row` of `log.plays` with each `player` or pool id whose line it counts in.

    There are some two million such rows, so `player` is categorical, with its ids in order.
    """
    return season.derived(_lines_credited, log, role)


def tallied_by_role(
    log: GameLog, season: Season, plays: pd.DataFrame, tally: Callable[[pd.DataFrame], pd.DataFrame]
) -> pd.DataFrame:
    """Apply `tally` to those plays as credited to hitters and to pitchers, and stack the two."""
    return stacked_by_role(
        {
            role: tally(lines_credited(log, season, role).join(plays, on="row", how="inner"))
            for role in (HITTER, PITCHER)
        }
    )


def stacked_by_role(tallies: dict[str, pd.DataFrame]) -> pd.DataFrame:
    """One table with a `role` column, and with each tally's keys as plain columns."""
    table = pd.concat(tallies, names=["role"]).reset_index()
    return table.astype(dict.fromkeys(table.select_dtypes("category"), "str"))


def _lines_credited(season: Season, log: GameLog, role: str) -> pd.DataFrame:
    lines = _hitters(log, season) if role == HITTER else _pitchers(log, season)
    players = union_categoricals([line.astype("category") for line in lines], sort_categories=True)
    rows = np.concatenate([line.index for line in lines], dtype=np.int32)
    return pd.DataFrame({"row": rows, "player": players.remove_unused_categories()})


def _pool(pool: str, members: "pd.Series[bool]") -> "pd.Series[str]":
    return _pools([pool], np.zeros(len(members), int))[members]


def _pools(ids: list[str], codes: Ints) -> "pd.Series[str]":
    """The pool that each play counts in, from its place in `ids`."""
    return pd.Series(pd.Categorical.from_codes(codes, pd.Index(ids, dtype="str")))


def _spots(*teams: str) -> list[str]:
    return [pools.spot(team, slot) for team in teams for slot in range(SLOTS)]


def _replacements(people: pd.DataFrame, playing_time: str, teams: int) -> "pd.Series[str]":
    ranked = people.sort_values([playing_time, "player"], ascending=False)["player"]
    return ranked.iloc[REGULARS_PER_TEAM * teams :]


def _hitters(log: GameLog, season: Season) -> list["pd.Series[str]"]:
    plays, people = log.plays, season.table(PEOPLE)
    batter, slots = plays["batter"], plays["slot"].to_numpy()
    team, teams = pd.factorize(team_of(log, plays))
    hitters = people[people["hits"]]
    fringe = _replacements(hitters, "plate_appearances", len(teams))
    return [
        batter,
        _pools(_spots(*teams), team * SLOTS + slots),
        _pools(_spots(MLB), slots),
        _pool(pools.AVERAGE, batter.notna()),
        _pool(pools.PITCHERS, ~batter.isin(hitters["player"])),
        _pool(pools.REPLACEMENT, batter.isin(fringe)),
    ]


def _pitchers(log: GameLog, season: Season) -> list["pd.Series[str]"]:
    plays, people, outings = log.plays, season.table(PEOPLE), season.table(OUTINGS)
    pitcher, relief = plays["pitcher"], pd.Series(~by_starter(plays))
    team, teams = pd.factorize(team_of(log, plays, opposing=True))
    followers = outings[outings["follower"]]
    following = (plays["game"] + pitcher).isin(followers["game"] + followers["player"])
    pitchers = people[people["pitches"]]
    fringe = _replacements(pitchers, "batters_faced", len(teams))
    return [
        pitcher,
        _pools([pools.bullpen(name) for name in teams], team)[relief],
        _pool(pools.bullpen(MLB), relief),
        _pool(pools.AVERAGE, pitcher.notna()),
        _pool(pools.AVERAGE_LHP, plays["throws"] == LEFT),
        _pool(pools.AVERAGE_RHP, plays["throws"] != LEFT),
        _pool(pools.BULK_RELIEF, following),
        _pool(pools.POSITION_PLAYERS, ~pitcher.isin(pitchers["player"])),
        _pool(pools.REPLACEMENT, pitcher.isin(fringe)),
    ]
