"""Counts what fielders did with the balls put in play while they were on the field."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.schema import FIELDERS
from datastore.gamelog.views import has_trajectories, team_of
from datastore.models.context.joint import joint_fit
from datastore.models.shrinkage import recent_totals, shrunk_ratios
from datastore.seasons.library import Library
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.baseball import OUTCOMES, Event, Position, Trajectory

SEASON_WEIGHTS = (1.0, 0.6, 0.3)
HITS_IN_PLAY = slice(Event.SINGLE, Event.HOME_RUN)
OUTS_IN_PLAY = slice(Event.GROUND_BALL, OUTCOMES)
# Where the bands begin of the share of outs in play that a matchup makes on the ground.
GROUND_SHARES = (0.35, 0.42, 0.47, 0.52, 0.58, 0.65)
# A game counts toward fielders' range if it names who made this share of the outs in play.
NAMED_SHARE = 0.8


def balls_in_play(log: GameLog) -> pd.DataFrame:
    """List the balls in play, with the fielding team and each one's chance of being a hit.

    In a game that lacks hits' trajectories no ball keeps one, and `ground_band` tells instead how
    often that batter and pitcher put the ball on the ground.
    """
    fit = joint_fit(log)
    expected = fit.expected("pitcher")
    hits, outs = (expected[:, kinds].sum(axis=1) for kinds in (HITS_IN_PLAY, OUTS_IN_PLAY))
    on_ground = fit.fitted[Event.GROUND_BALL] / fit.fitted[OUTS_IN_PLAY].sum(axis=0)
    plays = log.plays.loc[fit.plays.index]
    is_described = has_trajectories(plays)
    plays = plays.assign(
        hits_due=hits / (hits + outs),
        trajectory=plays["trajectory"].where(is_described, Trajectory.UNKNOWN),
        ground_band=np.digitize(on_ground, GROUND_SHARES) * ~is_described,
    )
    balls = plays[(plays["event"] >= Event.SINGLE) & (plays["event"] != Event.HOME_RUN)]
    balls = balls.assign(
        hits=balls["event"] < Event.HOME_RUN, team=team_of(log, balls, opposing=True)
    )
    kind = balls.groupby("trajectory")
    balls["hits_due"] *= kind["hits"].transform("sum") / kind["hits_due"].transform("sum")
    return balls


def by_fielder(balls: pd.DataFrame) -> pd.DataFrame:
    """Count each fielder's plays and errors, and the league's on the same kinds of ball."""
    is_named = (balls["fielded_by"] > Position.NONE).astype(float).mask(balls["hits"])
    is_counted = is_named.groupby(balls["game"]).transform("mean") >= NAMED_SHARE
    kind = balls.groupby([is_counted, "trajectory", "ground_band", "bats", "throws"]).ngroup()
    converted = ~balls["hits"] & ~balls["reached_on_error"]
    lines = []
    for position in FIELDERS:
        line = pd.DataFrame(
            {
                "plays": is_counted & converted & (balls["fielded_by"] == position),
                "errors": balls["error_by"] == position,
            }
        )
        line = line.join(line.groupby(kind).transform("mean").add_suffix("_due")).assign(balls=1)
        line["luck"] = line["plays_due"] * (1 - line["plays_due"])
        totals = line.groupby([balls[f"fielder_{position}"].rename("player"), balls["team"]]).sum()
        lines.append(totals.astype(float).reset_index().assign(position=position))
    return pd.concat(lines, ignore_index=True)


def rated_fielders(library: Library, year: int) -> pd.DataFrame:
    """Total recent seasons by player and position, with extra plays and errors per ball in play."""
    lines = recent_totals(library, year, FIELDING, ["player", "position"], SEASON_WEIGHTS)
    positions = [rows for _, rows in lines.groupby("position")]
    for count in ("plays", "errors"):
        lines[f"extra_{count}"] = pd.concat(above_expected(rows, count) for rows in positions)
    return lines


def team_totals(season: Season, rates: "pd.Series[float]") -> "pd.Series[float]":
    """Sum its fielders' rates for each team, per ball in play, by the time that they played."""
    played = season.table(FIELDING).join(rates.rename("rate"), on=["player", "position"])
    totals = (played["rate"] * played["balls"]).groupby(played["team"]).sum()
    return totals / season.table(TEAM_FIELDING).set_index("team")["balls"]


def above_expected(rows: pd.DataFrame, count: str) -> "pd.Series[float]":
    """Return how far each row's count is above the expected one, shrunk, per ball in play."""
    observed, expected = rows[count].to_numpy(float), rows[f"{count}_due"].to_numpy(float)
    noise = max(rows["luck"].sum() / max(expected.sum(), 1e-9), 0.1) if count != "errors" else 1
    per_ball = expected.sum() / max(rows["balls"].sum(), 1)
    return pd.Series((shrunk_ratios(observed, expected, noise) - 1) * per_ball, rows.index)


def _fielding(log: GameLog, season: Season) -> pd.DataFrame:
    """Count each fielder's observed and expected plays and errors at each position."""
    return by_fielder(balls_in_play(log)).round(2)


FIELDING = Table(
    "fielding",
    _fielding,
    schema(
        text="player team", whole="position", real="plays errors plays_due errors_due balls luck"
    ),
    version=2,
)


def _team_fielding(log: GameLog, season: Season) -> pd.DataFrame:
    """Count each team's observed and expected hits allowed on balls in play."""
    balls = balls_in_play(log)
    balls = balls.assign(balls=1, luck=balls["hits_due"] * (1 - balls["hits_due"]))
    return balls.groupby("team")[["balls", "hits", "hits_due", "luck"]].sum().round(2).reset_index()


TEAM_FIELDING = Table(
    "team_fielding",
    _team_fielding,
    schema(text="team", whole="balls hits", real="hits_due luck"),
    version=2,
)
