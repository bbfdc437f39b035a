"""Tests whether plate umpires and catchers foretell the next season's strikeouts and walks.

Usage: python -m scripts.umpires_and_framing RETROSHEET_ZIPS PEOPLE_FILES
"""

import sys
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pandas as pd

from datastore.gamelog.views import one_hot
from datastore.models.context.joint import joint_fit
from datastore.pipeline.source_files import read_sources
from datastore.sources.retrosheet.accounts import split_games
from engine.baseball import Event
from engine.stats.log5 import normalised

EARLIER_SEASONS = 3
SPREADS = (0.02, 0.04)  # the priors tried, as a share of the rate
PLATE_APPEARANCES = 75  # a game

paths = list(map(Path, sys.argv[1:]))
sources = read_sources(paths, report=print)
umpires = {
    account.game: account.info.get("umphome", "")
    for archive in (ZipFile(path) for path in paths if path.suffix == ".zip")
    for name in archive.namelist()
    for account in split_games(name, archive.read(name).decode("latin-1"))
}
seasons, chances = [], []
for year in sources.years:
    log = sources.log(year)
    joint = joint_fit(log)
    seasons.append(joint.plays.assign(year=year, catcher=log.plays["fielder_2"]))
    chances.append(normalised(joint.expected()))
plays, expected = pd.concat(seasons, ignore_index=True), np.vstack(chances)
plays["umpire"] = plays["game"].map(umpires)
observed, years = one_hot(plays["event"]), plays["year"].to_numpy()
# A pitcher's own season holds his catchers and umpires, so each is measured against his others.
pitcher = plays.groupby(["year", "pitcher", "relief"]).ngroup().to_numpy()
pitchers_year = plays["year"].groupby(pitcher).first().to_numpy()


def gains(man, spread, year):
    """The log likelihood that each play of that year gains from the seasons before."""
    met = np.zeros((pitcher.max() + 1, man.max() + 1))
    np.add.at(met, (pitcher, man), 1)
    shares, known = (
        normalised(met),
        (pitchers_year < year) & (pitchers_year >= year - EARLIER_SEASONS),
    )
    design = np.diag(met[known].sum(axis=0)) - met[known].T @ shares[known]
    before, now = known[pitcher], years == year
    moved = expected[now].copy()
    for outcome in (Event.STRIKEOUT, Event.WALK):
        surprises = pd.Series(observed[:, outcome] - expected[:, outcome])
        surprises -= surprises.groupby(pitcher).transform("mean")
        rate = observed[:, outcome].mean()
        information = design * rate * (1 - rate) + np.eye(len(design)) / spread**2
        scores = np.bincount(man[before], surprises[before], len(design))
        effects = np.linalg.solve(information, scores)
        moved[:, outcome] *= np.exp(effects[man[now]] - (shares @ effects)[pitcher[now]])
    moved, happened = normalised(moved), observed[now] == 1
    walks = PLATE_APPEARANCES * (moved - expected[now])[:, Event.WALK]
    return np.log(moved[happened] / expected[now][happened]), walks


for role in ("umpire", "catcher"):
    for spread in SPREADS:
        by_year = [gains(plays[role].factorize()[0], spread, year) for year in sources.years[1:]]
        gain, walks = map(np.concatenate, zip(*by_year, strict=True))
        print(
            f"{role}, prior {spread}: log loss falls by {gain.mean():.6f} ± "
            f"{gain.std() / np.sqrt(len(gain)):.6f}; predictions' spread {walks.std():.2f} walks"
        )
