"""Every moment of a season at which a starter could have been taken out, and whether he was."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import by_starter
from datastore.models.hook.features import features_of
from datastore.models.hook.pregame import before_each
from engine.baseball import PLATE_EVENTS
from engine.hook.outing import LoggedPlay, facts_before


def decisions_of(log: GameLog, outings: pd.DataFrame) -> pd.DataFrame:
    """List a decision before each batter after a starter's first, where pitches were counted.

    The columns are the features, `pulled`, and `after_batter`, which is false where the inning had
    ended on the bases.
    """
    starts = outings[(outings["turn"] == 0) & (outings["pitches"] >= 0)]
    pregame = before_each(outings).loc[starts.index]
    plays = _against(starts, log.plays)
    ends_turn = (plays["event"] < PLATE_EVENTS) | (plays["outs"] + plays["outs_made"] >= 3)
    begins_turn = ends_turn.shift(fill_value=False) & plays["start"].duplicated()
    turn = (begins_turn | ~plays["start"].duplicated()).cumsum()
    stayed = plays["by_starter"].groupby(turn).transform("last")
    open_question = (begins_turn & plays["by_starter"].shift(fill_value=False)).to_numpy()
    logged = plays[list(LoggedPlay.names)].to_numpy(np.int32)
    facts = facts_before(LoggedPlay.view(np.ascontiguousarray(logged).ravel()))[open_question]
    before = pregame.iloc[plays["start"].to_numpy()[open_question]]
    features = features_of(facts, {name: before[name].to_numpy() for name in before.columns})
    return pd.DataFrame({name: values for name, (_, values) in features.items()}).assign(
        pulled=~stayed.to_numpy(bool)[open_question],
        after_batter=(plays["event"].shift() < PLATE_EVENTS).to_numpy()[open_question],
    )


def _against(starts: pd.DataFrame, plays: pd.DataFrame) -> pd.DataFrame:
    """The opponents' plays in each start's game, a start at a time."""
    faced = pd.MultiIndex.from_arrays([starts["game"], 1 - starts["side"]])
    plays = plays.assign(
        start=faced.get_indexer(pd.MultiIndex.from_frame(plays[["game", "side"]])),
        lead=plays["opponent_score"] - plays["score"],
        by_starter=by_starter(plays, "on_mound"),
    )
    columns = [*(LoggedPlay.names), "by_starter"]
    return plays.loc[plays["start"] >= 0, columns].sort_values("start", kind="stable")
