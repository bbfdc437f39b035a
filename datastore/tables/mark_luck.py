"""The covariance of one plate appearance's marks, each as a multiple of its average."""

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.rates.projected.peripherals import marks_of
from datastore.seasons.season import Season


def build(log: GameLog, season: Season) -> pd.DataFrame:
    marks = marks_of(log).dropna()
    marks = marks.loc[:, marks.any()].astype(float)
    luck = np.cov(marks / marks.mean(), rowvar=False, bias=True).round(7)
    return pd.DataFrame(np.atleast_2d(luck), columns=marks.columns).assign(mark=marks.columns)
