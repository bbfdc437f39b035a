"""Measures how far clubs' true strengths are from their projections, and scores the standings.

With the game logs of 2021 to 2025 stored: python -m scripts.tune_standings
Each season is projected from two days with nothing later known, and is scored with the figure that
the other seasons give.
"""

import asyncio
import gc
from datetime import date

import numpy as np
import pandas as pd

from datastore.analysis.backtest.past import Past
from datastore.analysis.backtest.standings import Finish, StandingsScore
from datastore.analysis.playoffs.odds import bracket_of
from datastore.analysis.standings.race import race_of
from datastore.analysis.standings.schedule import schedule_of
from datastore.analysis.standings.simulation import project_season
from datastore.seasons.library import Library
from engine.scenario import Settings

YEARS, DAYS = range(2022, 2026), ((4, 15), (6, 26))
TRIED = np.arange(0, 0.4, 0.005)


def project(library, year, day):
    gc.collect()
    past, schedule = Past(library, library.log(year), day), schedule_of(library.season(year))
    return asyncio.run(
        project_season(past.library, Settings(year, games=200), day, schedule=schedule)
    )


def likeliest(projections):
    """Maximum likelihood, with wins normal about their projection."""
    lines = [line for standings in projections for line in standings.teams]
    misses = np.array([line.actual_wins - line.expected_wins for line in lines])
    ahead = np.array(
        [(line.expected_wins - line.wins, line.expected_losses - line.losses) for line in lines]
    )
    # A binomial's variance is also the wins that a unit of log odds adds.
    noise = ahead.prod(axis=1) / ahead.sum(axis=1)
    variances = noise + (TRIED[:, None] * noise) ** 2
    return TRIED[(np.log(variances) + misses**2 / variances).sum(axis=1).argmin()]


def finishes(library, standings, error):
    season, schedule = library.season(standings.settings.season), standings.schedule
    is_ahead = (schedule["date"] >= pd.Timestamp(standings.start)).to_numpy()
    lines = race_of(season, schedule, is_ahead, standings.forecasts, standings.strengths, error, 1)
    return [Finish(line, line.team in bracket_of(season, schedule).teams) for line in lines]


def main():
    library = Library()
    projected = {
        (year, day): project(library, year, date(year, *day)) for year in YEARS for day in DAYS
    }
    left_out = {
        year: likeliest([each for (other, _), each in projected.items() if other != year])
        for year in YEARS
    }
    print(f"All seasons: {likeliest(projected.values()):.3f}")
    print("Each left out:", {year: round(float(error), 3) for year, error in left_out.items()})
    for name, errors in (("without it", dict.fromkeys(YEARS, 0)), ("with it", left_out)):
        scored = {key: finishes(library, each, errors[key[0]]) for key, each in projected.items()}
        for day in DAYS:
            print(
                name, day, StandingsScore.of([each for year in YEARS for each in scored[year, day]])
            )
    for key, each in scored.items():
        print(key, StandingsScore.of(each))


if __name__ == "__main__":
    main()
