"""Whose line each play counts in: the player's own, and those of the pools he belongs to."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import by_starter, team_of
from datastore.seasons.season import Season
from engine import pools
from engine.baseball import LEFT, SLOTS
from engine.scenario import MLB

HITTER, PITCHER = "hitter", "pitcher"
# Replacement level is everyone past this many hitters, or pitchers, a team, by playing time.
REGULARS_PER_TEAM = 13


def lines_credited(log: GameLog, season: Season, role: str) -> pd.DataFrame:
    """`row`, a position in `log.plays`, once for each `player` or pool id that it counts for."""
    lines = _hitters(log, season) if role == HITTER else _pitchers(log, season)
    credited = pd.concat(lines).astype("str")
    return pd.DataFrame({"row": credited.index, "player": credited.array})


def _pool(pool: str, members: "pd.Series[bool]") -> "pd.Series[str]":
    return pd.Series(pool, index=members.index[members], dtype="str")


def _replacements(people: pd.DataFrame, playing_time: str, teams: int) -> "pd.Series[str]":
    ranked = people.sort_values([playing_time, "player"], ascending=False)["player"]
    return ranked.iloc[REGULARS_PER_TEAM * teams :]


def _hitters(log: GameLog, season: Season) -> list["pd.Series[str]"]:
    plays, people = log.plays, season.table("people")
    batter, team = plays["batter"], team_of(log, plays)
    codes, teams = pd.factorize(team)
    spots = np.array([[pools.spot(name, slot) for slot in range(SLOTS)] for name in (*teams, MLB)])
    hitters = people[people["hits"]]
    fringe = _replacements(hitters, "plate_appearances", len(teams))
    return [
        batter,
        pd.Series(spots[codes, plays["slot"]]),
        pd.Series(spots[-1, plays["slot"]]),
        _pool(pools.AVERAGE, batter.notna()),
        _pool(pools.PITCHERS, ~batter.isin(hitters["player"])),
        _pool(pools.REPLACEMENT, batter.isin(fringe)),
    ]


def _pitchers(log: GameLog, season: Season) -> list["pd.Series[str]"]:
    plays, people, outings = log.plays, season.table("people"), season.table("outings")
    pitcher, team = plays["pitcher"], team_of(log, plays, opposing=True)
    relief = pd.Series(~by_starter(plays))
    followers = outings[outings["follower"]]
    following = (plays["game"] + pitcher).isin(followers["game"] + followers["player"])
    pitchers = people[people["pitches"]]
    fringe = _replacements(pitchers, "batters_faced", team.nunique())
    return [
        pitcher,
        team[relief].map({name: pools.bullpen(name) for name in team.unique()}),
        _pool(pools.bullpen(MLB), relief),
        _pool(pools.AVERAGE, pitcher.notna()),
        _pool(pools.AVERAGE_LHP, plays["throws"] == LEFT),
        _pool(pools.AVERAGE_RHP, plays["throws"] != LEFT),
        _pool(pools.BULK_RELIEF, following),
        _pool(pools.POSITION_PLAYERS, ~pitcher.isin(pitchers["player"])),
        _pool(pools.REPLACEMENT, pitcher.isin(fringe)),
    ]
