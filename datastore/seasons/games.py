"""A season's games, parks and teams."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.schema import WEATHER
from datastore.gamelog.views import team_of
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.baseball import AWAY, HOME, INNINGS, PLATE_EVENT_NAMES, Position


def games_with_starters(log: GameLog) -> pd.DataFrame:
    """List each game's date, park, score and starting pitchers."""
    pitchers = log.starters[log.starters["position"] == Position.PITCHER]
    games = log.games.drop(columns=["round", *WEATHER])
    for side, column in ((AWAY, "away_starter"), (HOME, "home_starter")):
        starters = pitchers[pitchers["side"] == side].groupby("game")["player"].first()
        games[column] = games["game"].map(starters).fillna("").astype("str")
    return games


GAMES = Table(
    "games",
    lambda log, _: games_with_starters(log),
    schema(
        text="game away home park away_starter home_starter winning_pitcher losing_pitcher "
        "saving_pitcher",
        whole="game_pk game_number scheduled_innings away_runs home_runs innings",
        flag="designated_hitter",
        day="date",
    ),
)


def _parks(log: GameLog, season: Season) -> pd.DataFrame:
    """The season's ballparks, with the team that played most in each."""
    parks = log.games.groupby("park", as_index=False).agg(
        team=("home", lambda teams: teams.mode().iloc[0]), games=("game", "size")
    )
    names = log.parks.drop_duplicates("park").set_index("park")["name"]
    parks["name"] = parks["park"].map(names).replace("", None).fillna(parks["park"]).astype("str")
    return parks.sort_values(["games", "park"], ascending=[False, True])


PARKS = Table("parks", _parks, schema(text="park team name", whole="games"))


def _teams(log: GameLog, season: Season) -> pd.DataFrame:
    """Each team's names, home park and record, and its actual batting in innings 1–9."""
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


TEAMS = Table(
    "teams",
    _teams,
    schema(
        text="team retrosheet city nickname league park",
        whole=[
            "games",
            "wins",
            "losses",
            "season_runs",
            "designated_hitter_games",
            *PLATE_EVENT_NAMES,
            "SF",
            "runs",
            "outs",
        ],
    ),
)


def teams_of(season: Season) -> tuple[str, ...]:
    return season.derived(_team_codes)


def _team_codes(season: Season) -> tuple[str, ...]:
    return tuple(season.table(TEAMS)["team"])
