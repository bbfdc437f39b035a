"""Outcomes seen and due by a starter's turn through the order and pitch count (-1 in relief)."""

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.effects.joint import joint_fit
from datastore.seasons.season import Season


def build(log: GameLog, season: Season) -> pd.DataFrame:
    return joint_fit(log).seen_and_due("fatigue")
