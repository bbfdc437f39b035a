"""The season tables behind a starter's exit: run support, pitch counts and usual workloads."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import by_starter, regulation_plays
from datastore.models.hook.pregame import LONG_AGO_DAYS, before_each
from datastore.seasons.outings import OUTINGS
from datastore.seasons.pooling import PITCHER, lines_credited
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.arrays import Ints
from engine.baseball import PLATE_EVENT_NAMES, PLATE_EVENTS
from engine.hook.simulation import QUANTILES

FEWEST_BATTERS = 10_000
FEWEST_FOLLOWERS = 10
NORMAL_REST_DAYS = 6  # at most


def quantiles(counts: "pd.Series[int]") -> Ints:
    """Reduce counts to equally likely values, carrying roundings on to keep the mean."""
    slices = np.sort(counts.to_numpy()).repeat(QUANTILES).reshape(QUANTILES, -1).mean(axis=1)
    return np.sort(np.diff(slices.cumsum().round(), prepend=0)).astype(np.uint8)


def _inning_runs(log: GameLog, season: Season) -> pd.DataFrame:
    """Quantiles of a team's runs in an inning."""
    innings = regulation_plays(log).groupby(["game", "side", "inning"])["runs"].sum()
    return pd.DataFrame({"runs": quantiles(innings)})


INNING_RUNS = Table("inning_runs", _inning_runs, schema(whole="runs"))


def _pitch_counts(log: GameLog, season: Season) -> pd.DataFrame | None:
    """Quantiles of the pitches that a starter's plate appearance takes, by how it ends.

    Pitches to a batter whose turn ended on the bases go to the next batter, so that none are lost.
    """
    plays = log.plays[by_starter(log.plays, "on_mound")]
    plays = plays[plays.groupby(["game", "side"])["pitches"].transform("min") >= 0]
    so_far = plays.astype({"pitches": int}).groupby(["game", "side"])["pitches"].cumsum()
    batters = plays[plays["event"] < PLATE_EVENTS].assign(so_far=so_far)
    if len(batters) < FEWEST_BATTERS:
        return None
    thrown = batters["so_far"] - batters.groupby(["game", "side"])["so_far"].shift(fill_value=0)
    by_event = [thrown[batters["event"] == event] for event in range(PLATE_EVENTS)]
    columns = [quantiles(counts if len(counts) else thrown) for counts in by_event]
    return pd.DataFrame(np.transpose(columns), columns=list(PLATE_EVENT_NAMES))


PITCH_COUNTS = Table("pitch_counts", _pitch_counts, schema(whole=PLATE_EVENT_NAMES), borrows=True)


def _typical_outings(log: GameLog, season: Season) -> pd.DataFrame | None:
    """Give the outs that the median opener and the median follower record, as one row."""
    outings = season.table(OUTINGS)
    if outings["follower"].sum() < FEWEST_FOLLOWERS:
        return None
    return pd.DataFrame(
        {
            "opener": [outings.loc[outings["opener"], "outs"].median()],
            "follower": [outings.loc[outings["follower"], "outs"].median()],
        }
    )


TYPICAL_OUTINGS = Table(
    "typical_outings", _typical_outings, schema(real="opener follower"), borrows=True
)


def _typical_starts(log: GameLog, season: Season) -> pd.DataFrame:
    """Give each pitcher's and pool's typical pre-game features, which the hook takes.

    These are medians over his starts or, for a man who never started, over his relief outings.
    """
    outings = season.table(OUTINGS)
    # An outing's plays all count for the same pools, unless he changes hands.
    firsts = log.plays[["game", "pitcher", "throws"]].drop_duplicates()
    lines = lines_credited(log, season, PITCHER).join(firsts, on="row", how="inner")
    numbered = outings[["game", "player", "turn"]].rename(columns={"player": "pitcher"})
    lines = lines.drop_duplicates(["game", "pitcher", "player"]).astype({"player": "str"})
    lines = lines.merge(numbered.reset_index())
    started = lines["turn"] == 0
    lines = lines[started | ~started.groupby(lines["player"]).transform("any")]
    typical = before_each(outings).loc[lines["index"]].groupby(lines["player"].array).median()
    typical["rest"] = typical["rest"].clip(upper=NORMAL_REST_DAYS)
    typical["since_layoff"] = LONG_AGO_DAYS
    return typical.round(1).astype("float32").rename_axis("player").reset_index()


TYPICAL_STARTS = Table(
    "typical_starts",
    _typical_starts,
    schema(
        text="player",
        real="most_pitches_3 most_pitches_5 mean_pitches_5 starts usual_pitches usual_batters "
        "usual_outs usual_started longest_lately last_pitches rest since_layoff "
        "team_starters_outs bullpen_yesterday bullpen_lately day",
    ),
)
