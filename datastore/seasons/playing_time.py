"""Who played in a season, where and how much."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import outcome_plays, team_of
from datastore.seasons.outings import OUTINGS
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.baseball import Position

# A pitcher with this many games in the field or at DH also hits like a hitter.
TWO_WAY_GAMES = 20


def _appearances(log: GameLog, season: Season) -> pd.DataFrame:
    """A line for each man who was in a batting order in each game, at each position he took."""
    columns = ["game", "side", "player", "slot", "position"]
    entries = pd.concat(
        [
            log.starters[columns].assign(started=True),
            log.substitutions[columns].assign(started=False),
        ]
    )
    entries = entries[entries["slot"] >= 0].drop_duplicates(["game", "side", "player", "position"])
    entries = entries.merge(log.games[["game", "date"]]).sort_values(
        ["date", "game", "side", "slot"], kind="stable"
    )
    return entries.assign(team=team_of(log, entries))


APPEARANCES = Table(
    "appearances",
    _appearances,
    schema(text="game player team", whole="side slot position", flag="started", day="date"),
)


def _people(log: GameLog, season: Season) -> pd.DataFrame:
    """Everyone who played: names, hands, last team, usual position and playing time."""
    outings, appearances = season.table(OUTINGS), season.table(APPEARANCES)
    fielded = appearances[
        appearances["position"].between(Position.CATCHER, Position.DESIGNATED_HITTER)
    ]
    starts, plays = outings[outings["turn"] == 0], outcome_plays(log.plays)
    usual = fielded.groupby(["player", "position"]).size().sort_values(kind="stable").reset_index()
    figures = {
        "plate_appearances": plays["batter"].value_counts(),
        "batters_faced": plays["pitcher"].value_counts(),
        "games_fielded": fielded.groupby("player")["game"].nunique(),
        "games_pitched": outings["player"].value_counts(),
        "starts": starts["player"].value_counts(),
        "outs": outings["outs"].astype("int32").groupby(outings["player"]).sum(),
        "outs_starting": starts["outs"].astype("int32").groupby(starts["player"]).sum(),
        "position": usual.groupby("player")["position"].last(),
    }
    seen = pd.concat([appearances, outings])[["date", "player", "team"]]
    last_team = seen.sort_values("date", kind="stable").groupby("player")["team"].last()
    people = log.people.drop_duplicates("player").set_index("player").join(last_team, how="inner")
    people = people.join(pd.DataFrame(figures).reindex(people.index).fillna(0).astype("int32"))

    mostly_pitches = people["games_pitched"] > people["games_fielded"]
    people["pitches"] = mostly_pitches | (people["starts"] > 0)
    people["hits"] = ~mostly_pitches | (people["games_fielded"] >= TWO_WAY_GAMES)
    people.loc[~people["hits"], "position"] = int(Position.PITCHER)
    return people.sort_index().rename_axis("player").reset_index()


PEOPLE = Table(
    "people",
    _people,
    schema(
        text="player mlbam retrosheet name short_name bats throws team",
        whole="plate_appearances batters_faced games_fielded games_pitched starts outs "
        "outs_starting position",
        flag="pitches hits",
        day="born",
    ),
)
