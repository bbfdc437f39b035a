"""Each team's names, home park and record, and its actual batting in innings 1–9."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import team_of
from datastore.seasons.season import Season
from engine.baseball import INNINGS, PLATE_EVENT_NAMES


def build(log: GameLog, season: Season) -> pd.DataFrame:
    names = log.teams.drop_duplicates("team").set_index("team")
    parks = log.games.groupby("home")["park"].agg(lambda parks: parks.mode().iloc[0])
    teams = _records(log.games).join(_batting(log)).fillna(0).astype("int32")
    return teams.join(names).join(parks).fillna("").rename_axis("team").reset_index()


def _records(games: pd.DataFrame) -> pd.DataFrame:
    results = pd.concat(
        pd.DataFrame(
            {
                "team": games[side],
                "games": 1,
                "wins": games[f"{side}_runs"] > games[f"{other}_runs"],
                "losses": games[f"{side}_runs"] < games[f"{other}_runs"],
                "season_runs": games[f"{side}_runs"],
                "designated_hitter_games": games["designated_hitter"],
            }
        )
        for side, other in (("away", "home"), ("home", "away"))
    )
    return results.groupby("team").sum()


def _batting(log: GameLog) -> pd.DataFrame:
    plays = log.plays[log.plays["inning"] <= INNINGS]
    batting = pd.DataFrame(
        {name: plays["event"] == event for event, name in enumerate(PLATE_EVENT_NAMES)}
    ).assign(SF=plays["sacrifice_fly"], runs=plays["runs"], outs=plays["outs_made"])
    return batting.astype("int32").groupby(team_of(log, plays)).sum()
