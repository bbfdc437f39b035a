"""What a manager knew of a pitcher before each game, from the season's earlier games alone."""

import pandas as pd

# A gap this long stands in for the injured list, which Retrosheet lacks.
LAYOFF_DAYS = 18
LONG_AGO_DAYS = 60
BULLPEN_DAYS = 3
# Stands for the pitches in starts that a man has not made yet; no real start has so few.
NO_START = -1
# What is expected of a man, or a rotation, not yet seen this season.
FIRST_PITCHES, FIRST_BATTERS, FIRST_OUTS = 80, 21, 15
FIRST_TEAM_GAMES = 10
HALF_LIFE_OUTINGS = 3
PITCHES_PER_BATTER = 3.8  # where nobody counted


def before_each(outings: pd.DataFrame) -> pd.DataFrame:
    """The pre-game features of every row of the `outings` table."""
    day = (outings["date"] - outings["date"].min()).dt.days
    estimate = outings["batters"] * PITCHES_PER_BATTER
    pitches = estimate.where(outings["pitches"] < 0, outings["pitches"])
    outings = outings.assign(day=day, started=outings["turn"] == 0, pitches=pitches)
    parts = (_earlier_starts, _recent_outings, _rest, _team)
    return pd.concat([part(outings) for part in parts], axis=1).assign(day=day).astype("float32")


def _earlier_starts(outings: pd.DataFrame) -> pd.DataFrame:
    starts = outings[outings["started"]].groupby("player")["pitches"]
    after = pd.DataFrame(
        {
            "most_pitches_3": starts.rolling(3, 1).max(),
            "most_pitches_5": starts.rolling(5, 1).max(),
            "mean_pitches_5": starts.rolling(5, 1).mean(),
        }
    )
    after = after.droplevel(0).reindex(outings.index).groupby(outings["player"]).ffill()
    so_far = outings.groupby("player")["started"].cumsum() - outings["started"]
    return after.groupby(outings["player"]).shift().fillna(NO_START).assign(starts=so_far)


def _recent_outings(outings: pd.DataFrame) -> pd.DataFrame:
    """Describe his recent workload, with relief too, which tells an opener from a starter."""
    his = outings.groupby("player")
    fading = his[["pitches", "batters", "outs", "started"]].ewm(halflife=HALF_LIFE_OUTINGS).mean()
    after = fading.add_prefix("usual_").assign(longest_lately=his["pitches"].rolling(4, 1).max())
    after = after.droplevel(0).reindex(outings.index).assign(last_pitches=outings["pitches"])
    unseen = {"usual_batters": FIRST_BATTERS, "usual_outs": FIRST_OUTS, "usual_started": 1}
    return after.groupby(outings["player"]).shift().fillna(unseen).fillna(FIRST_PITCHES)


def _rest(outings: pd.DataFrame) -> pd.DataFrame:
    day, player = outings["day"], outings["player"]
    rest = day.groupby(player).diff().fillna(day + LAYOFF_DAYS // 2)
    returned = day.where(rest >= LAYOFF_DAYS).groupby(player).ffill()
    days = pd.DataFrame({"rest": rest, "since_layoff": (day - returned).fillna(LONG_AGO_DAYS)})
    return days.clip(upper=LONG_AGO_DAYS)


def _team(outings: pd.DataFrame) -> pd.DataFrame:
    team_day = [outings["team"], outings["day"]]
    days = range(outings["day"].max() + 1)

    def earlier(amounts: "pd.Series[int]", window: int) -> "pd.Series[float]":
        daily = amounts.astype(float).groupby(team_day).sum().unstack(0).reindex(days).fillna(0)
        sums = daily.rolling(window, 1).sum().shift(fill_value=0).unstack()
        return pd.Series(sums.reindex(pd.MultiIndex.from_arrays(team_day)).array, outings.index)

    started = outings["started"]
    outs = earlier(outings["outs"] * started, len(days)) + FIRST_TEAM_GAMES * FIRST_OUTS
    relief = outings["pitches"] * ~started
    return pd.DataFrame(
        {
            "team_starters_outs": outs / (earlier(started, len(days)) + FIRST_TEAM_GAMES),
            "bullpen_yesterday": earlier(relief, 1),
            "bullpen_lately": earlier(relief, BULLPEN_DAYS),
        }
    )
