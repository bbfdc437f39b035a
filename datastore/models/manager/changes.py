"""Each chance that a manager had to change pitchers, and whether he took it."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import team_of
from datastore.models.manager.pitching_rules import minimum_batters
from datastore.models.manager.spots import bats_of, spots_of
from datastore.seasons.playing_time import PEOPLE
from datastore.seasons.season import Season
from engine.baseball import PLATE_EVENTS, Base, Position
from engine.game.habits import EDGES

_SLOT = ["game", "side", "slot"]


def chances_to_change(log: GameLog, season: Season) -> pd.DataFrame:
    """A row before each batter but a side's first. `pitcher` is the man who was in until then."""
    plays, people = log.plays, season.table(PEOPLE).set_index("player")
    side = plays.groupby(["game", "side"]).ngroup()
    outing = (plays["on_mound"] != plays["on_mound"].groupby(side).shift()).cumsum()
    done = pd.DataFrame(
        {
            "pitcher": plays["on_mound"],
            "is_starter": outing == outing.groupby(side).transform("first"),
            "batters": (plays["event"] < PLATE_EVENTS).groupby(outing).cumsum(),
            "damage": _own_runs(plays).groupby(outing).cumsum(),
            "last_inning": plays["inning"],
            "last_event": plays["event"],
        }
    )
    rows = done.groupby(side).shift().join(spots_of(log))
    rows = rows.assign(
        game=plays["game"],
        team=team_of(log, plays, opposing=True),
        next_pitcher=plays["on_mound"],
        changed=plays["on_mound"] != rows["pitcher"],
        between=plays["inning"] != rows["last_inning"],
        bats=bats_of(log, plays["batter"]),
    )
    is_free = rows["between"] | (rows["batters"] >= minimum_batters(log.season))
    is_new_batter = rows["between"] | (rows["last_event"] < PLATE_EVENTS)
    rows = rows[rows["pitcher"].notna() & is_free & (rows["changed"] | is_new_batter)]
    is_right = rows["pitcher"].map(people["throws"]) != "L"
    entries = _replacements(log)
    pinch = entries[entries["position"].isin([Position.PINCH_HITTER, Position.PINCH_RUNNER])]
    lifted = pd.MultiIndex.from_frame(pinch[["game", "replaced"]])
    return rows.assign(
        batted_for=rows["changed"]
        & pd.MultiIndex.from_frame(rows[["game", "pitcher"]]).isin(lifted),
        edge=EDGES[rows["bats"], is_right.astype(int)],
        mopping_up=~rows["pitcher"].map(people["pitches"]).astype(bool),
        to_mop_up=~rows["next_pitcher"].map(people["pitches"]).astype(bool),
    ).astype({"is_starter": bool, "batters": int, "damage": int})


def _replacements(log: GameLog) -> pd.DataFrame:
    """Each man's entry into a batting order, with whom he `replaced` in that slot."""
    entries = pd.concat([log.starters, log.substitutions])[[*_SLOT, "player", "position"]]
    entries = entries.drop_duplicates([*_SLOT, "player"])
    return entries.assign(replaced=entries.groupby(_SLOT)["player"].shift())


def _own_runs(plays: pd.DataFrame) -> "pd.Series[int]":
    runs = (plays["batter_end"] == Base.HOME).astype(int)
    for base in ("first", "second", "third"):
        runs += (plays[f"{base}_end"] == Base.HOME) & (
            plays[f"{base}_pitcher"] == plays["on_mound"]
        )
    return runs
