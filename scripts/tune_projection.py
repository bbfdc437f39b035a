"""Tunes the projection for each season on the other three, and weighs its parts.

    python scripts/tune_projection.py

It needs the game logs of 2022 to 2025 stored. Every figure is plate-appearance log loss from
June 26 on, as `benchcoach backtest` measures it.
"""

from datetime import date
from functools import cache

import numpy as np
import pandas as pd

from datastore.analysis.backtest.past import Past
from datastore.analysis.backtest.plate_appearances import model_chances, plate_appearances_of
from datastore.analysis.backtest.trial import DEFAULT_SPLIT
from datastore.clubs.directory import Directory
from datastore.models.rates.projected import peripherals as peripherals
from datastore.models.rates.projected.fit import fit_tables
from datastore.models.rates.projected.model import AVERAGE, projections
from datastore.models.rates.projected.tables import PERIPHERAL_NOISE
from datastore.models.rates.projected.tracking import MEASURES, TRACKING_COUNTS
from datastore.models.rates.projected.tuning import Tuning, tuned_without
from datastore.seasons.library import Library, MemoryLibrary
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.season import Season
from engine.scenario import Platoon, Settings
from engine.stats.log5 import normalised

YEARS = (2022, 2023, 2024, 2025)
CHOICES = Tuning(
    decay=(0.4, 0.55, 0.7),
    overdispersion=(1, 1.25, 1.6),
    split_decay=(0.6, 0.8, 1),
    split_overdispersion=(1, 2, 4),
    trend_prior=(5_000, 15_000, 40_000),
    velocity_weight=(0, 1.5, 3),
    age_weight=(0.4, 0.7, 1),
)
MIDDLE = Tuning(*(middle for _, middle, _ in CHOICES))
NEVER = 1e9
PARTS = {
    "earlier seasons": ({"decay": 0, "split_decay": 0}, ()),
    "own platoon splits": ({"split_overdispersion": NEVER}, ()),
    "age, role and thin samples": ({"trend_prior": NEVER}, ()),
    "pitch calls": ({}, tuple(peripherals.CALLS)),
    "kinds of hit, directions": ({}, peripherals.HIT_KINDS + peripherals.DIRECTIONS),
    "tracking": ({}, (*peripherals.TRACKED, *MEASURES)),
    "changes in velocity": ({"velocity_weight": 0}, ()),
}
PER_PITCH_SHARE = 0.1


class SecondHalf:
    """One season's later plate appearances, ready to be scored under any tuning."""

    def __init__(self, year):
        stored, day = Library(), date(year, *DEFAULT_SPLIT)
        log = stored.log(year)
        self.past = Past(stored, log, day)
        later = log.games.loc[log.games["date"] >= pd.Timestamp(day), "game"]
        self.plays = plate_appearances_of(log.only(later))
        self.chances = self.under("projected")
        self.surroundings = self.chances / self.players(self.past.library)

    def under(self, model):
        return model_chances(self.past, Settings(self.past.year, model), self.plays)

    def loss(self, chances):
        return -np.log(normalised(chances)[self.plays.index, self.plays["event"]]).mean()

    def loss_with(self, tuning, without):
        past = self.past
        seasons = {
            year: lacking(past.library.season(year), without) for year in past.library.years()
        }
        library = MemoryLibrary(seasons, lambda _, library: fit_tables(library, past.year, tuning))
        return self.loss(self.surroundings * self.players(library))

    def players(self, library):
        """[play, outcome]: the batter's ratios times the pitcher's."""
        directory, product = Directory(self.past.library, self.past.year, "projected"), 1
        for role, column, known, line_of in (
            (HITTER, "batter", self.past.hitter, directory.batting_line),
            (PITCHER, "pitcher", self.past.pitcher, directory.pitching_line),
        ):
            who, players = pd.factorize(self.plays[column])
            ratios = [
                projections(library, line.season, role, Platoon.OWN).get(line.id, AVERAGE)
                for line in map(line_of, map(known, players))
            ]
            product = product * np.array(ratios)[who, self.plays["cell"]]
        return product


def lacking(season, left_out):
    """The season as if its log had not told these peripherals."""
    noise = season.table(PERIPHERAL_NOISE)
    noise = noise[~noise["mark"].isin(left_out)].drop(columns=list(left_out), errors="ignore")
    changed = {PERIPHERAL_NOISE: noise}
    if set(MEASURES) <= set(left_out):
        changed[TRACKING_COUNTS] = None
    return Season(season.summary, lambda table: changed.get(table, season.table_if_any(table)))


def main():
    halves = {year: SecondHalf(year) for year in YEARS}

    @cache
    def loss(year, tuning, without=()):
        return halves[year].loss_with(tuning, without)

    def best(name, years):
        tunings = {value: MIDDLE._replace(**{name: value}) for value in getattr(CHOICES, name)}
        return min(tunings, key=lambda value: sum(loss(year, tunings[value]) for year in years))

    for left_out in (*YEARS, None):
        years = [year for year in YEARS if year != left_out]
        print(f"without {left_out}:", Tuning(*(best(name, years) for name in Tuning._fields)))

    print(f"\nLog loss added in {YEARS}, by")
    for part, (changes, without) in PARTS.items():
        added = [
            loss(year, tuning._replace(**changes), without) - loss(year, tuning)
            for year, tuning in zip(YEARS, map(tuned_without, YEARS), strict=True)
        ]
        print(f"dropping {part}:", *(f"{each:+.4f}" for each in added))
    added = [
        half.loss(
            half.chances ** (1 - PER_PITCH_SHARE) * half.under("per-pitch") ** PER_PITCH_SHARE
        )
        - half.loss(half.chances)
        for half in halves.values()
    ]
    print("blending in per-pitch:", *(f"{each:+.4f}" for each in added))


if __name__ == "__main__":
    main()
