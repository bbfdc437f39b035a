"""Savant's rows, matched to the pitches of a game log.

Games are matched by date and teams, plate appearances by their order in the game, and pitches by
their count, which holds where the two scorers differ over an automatic ball.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.schema import PITCHES
from datastore.gamelog.tracking import TRACKING
from datastore.sources.franchises import franchise_of
from engine.baseball import PLATE_EVENTS, Call

_CONTACT = TRACKING[TRACKING.index("exit_velocity") :]
_PITCH = ["game", "play", "balls", "strikes", "foul", "nth"]
# A game is not the same one unless this share of its plate appearances agree.
_LEAST_AGREEMENT = 0.5
_REASONS = (
    "in games that the season lacks, by date and teams",
    "in games whose players or innings differ from the season's",
    "in plate appearances that the season has otherwise, or left out",
    "with no pitch at that count in the season's account",
)


class Joined(NamedTuple):
    log: GameLog
    matched: int
    unmatched: dict[str, int]  # Savant's pitches, by the reason that they found no pitch in the log


def with_tracking(log: GameLog, rows: pd.DataFrame) -> Joined:
    """Put those rows' tracking in the log, in place of any that their pitches had."""
    rows = rows[rows["call"] < Call.AUTOMATIC_BALL].sort_values(["at_bat", "pitch_number"])
    candidates = _candidate_games(log, rows)
    appearances = rows.drop_duplicates(["game_pk", "at_bat"]).merge(candidates, on="game_pk")
    matches = _matching_appearances(log, appearances)
    tracked = _keyed(rows.merge(matches, on=["game_pk", "at_bat"]))
    thrown = log.pitches.loc[log.pitches["call"] < Call.AUTOMATIC_BALL, [*_PITCH[:4], "call"]]
    found = _keyed(thrown).reset_index(names="row").merge(tracked[_PITCH + TRACKING], on=_PITCH)

    pitches = log.pitches.copy()
    for column in TRACKING:
        pitches.loc[found["row"], column] = found[column].to_numpy()
    pitches.loc[pitches["call"] != Call.IN_PLAY, _CONTACT] = np.nan
    game_pks = matches.drop_duplicates("game").set_index("game")["game_pk"]
    game_pk = log.games["game"].map(game_pks).fillna(log.games["game_pk"])
    games = log.games.assign(game_pk=game_pk.astype(log.games["game_pk"].dtype))
    # How many rows are still in the running after each step.
    dated, in_games = (
        rows["game_pk"].isin(each["game_pk"]).sum() for each in (candidates, matches)
    )
    lost = -np.diff([len(rows), dated, in_games, len(tracked), len(found)])
    unmatched = {reason: int(count) for reason, count in zip(_REASONS, lost, strict=True) if count}
    return Joined(replace(log, games=games, pitches=pitches), len(found), unmatched)


def _keyed(pitches: pd.DataFrame) -> pd.DataFrame:
    """Add the columns that tell two-strike fouls apart, the only pitches that share a count."""
    keyed = pitches.assign(foul=(pitches["call"] == Call.FOUL) & (pitches["strikes"] == 2))
    return keyed.assign(nth=keyed.groupby(_PITCH[:-1], sort=False).cumcount())


def _matching_appearances(log: GameLog, theirs: pd.DataFrame) -> pd.DataFrame:
    """The log's `game` and `play` for each `game_pk` and `at_bat` that it agrees with."""
    pairs = theirs.merge(_appearances(log), "left", on=["game", "at_bat"], suffixes=("", "_ours"))
    same = {name: pairs[name] == pairs[f"{name}_ours"] for name in ("batter", "pitcher")}
    # Players whose MLBAM ids are not known can't be compared.
    unknown = ~pairs["batter_ours"].fillna("").str.isdigit()
    pairs["agrees"] = (
        (pairs["inning"] == pairs["inning_ours"])
        & (pairs["half"] == pairs["half_ours"])
        & (same["batter"] | same["pitcher"] | unknown)
    )
    # The fit tells the games of a doubleheader apart, which Savant does not number.
    pairs["fit"] = pairs["agrees"] * (1 + same["batter"].astype(int) + same["pitcher"].astype(int))
    games = pairs.groupby(["game_pk", "game"], as_index=False)[["agrees", "fit"]].mean()
    games = games[games["agrees"] >= _LEAST_AGREEMENT]
    games = games.sort_values("fit", ascending=False, kind="stable")
    paired: dict[int, str] = {}
    for game_pk, game in zip(games["game_pk"], games["game"], strict=True):
        if game not in paired.values():
            paired.setdefault(game_pk, game)
    agreed = pairs[pairs["agrees"] & (pairs["game"] == pairs["game_pk"].map(paired))]
    return agreed[["game_pk", "at_bat", "game", "play"]].astype({"play": PITCHES["play"]})


def _candidate_games(log: GameLog, theirs: pd.DataFrame) -> pd.DataFrame:
    def by_franchise(games: pd.DataFrame) -> pd.DataFrame:
        teams = {*games["away"], *games["home"]}
        franchises = {team: str(franchise_of(team, log.season) or team) for team in teams}
        # Where a game was moved, the sources may disagree on which team was at home.
        sides = np.sort(games[["away", "home"]].map(franchises.get).to_numpy(str), axis=1)
        return games.assign(one=sides[:, 0], other=sides[:, 1])

    ours = by_franchise(log.games[["game", "date", "away", "home"]])
    theirs = by_franchise(theirs.drop_duplicates("game_pk")[["game_pk", "date", "away", "home"]])
    return theirs.merge(ours, on=["date", "one", "other"])[["game_pk", "game"]]


def _appearances(log: GameLog) -> pd.DataFrame:
    """The log's plate appearances, numbered as Savant does: with any cut short on the bases."""
    plays = log.plays
    closing = (
        (plays["event"] < PLATE_EVENTS)
        | (plays["outs"] + plays["outs_made"] == 3)
        | (plays["game"] != plays["game"].shift(-1))
    )
    ours = plays.loc[closing, ["game", "play", "inning", "half", "batter", "pitcher"]]
    return ours.assign(at_bat=ours.groupby("game").cumcount() + 1)
