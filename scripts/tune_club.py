"""Fits the `club` effect's share for each season on the other three.

    python scripts/tune_club.py

It needs the game logs of 2022 to 2025 stored. Games from mid-May on are predicted without the
effect, as a backtest would, and what their real margins add is regressed on run differentials.
"""

import asyncio
from datetime import date, timedelta

import pandas as pd

from datastore.analysis.backtest.games import debuts_in, lineup_cards, scenarios_of
from datastore.analysis.backtest.past import Past
from datastore.analysis.game.win_chances import play_each
from datastore.clubs.real_games import real_games
from datastore.effects.club import ClubResults, run_differentials
from datastore.seasons.library import Library
from engine.scenario import Settings

YEARS = (2022, 2023, 2024, 2025)
FIRST_DAY, STEP = (5, 15), timedelta(21)


def surprises(year):
    """Each game's real margin less the predicted, and the gap between its clubs' differentials."""
    stored, day, slow = Library(), date(year, *FIRST_DAY), None
    log, season = stored.log(year), stored.season(year)
    settings = Settings(year, games=300, effects_off=frozenset([ClubResults.name]))
    while games := [each for each in real_games(season).values() if day <= each.date < day + STEP]:
        past = Past(stored, log, day, slow)
        scenarios = scenarios_of(past, lineup_cards(past, season, debuts_in(log)), games, settings)
        runs = asyncio.run(play_each(past.library, scenarios, range(len(games)), threads=1)).runs
        clubs = run_differentials(past.season)
        for game, (away, home) in zip(games, runs, strict=True):
            surprise = game.home_runs - game.away_runs - (home - away)
            yield {"year": year, "surprise": surprise, "gap": clubs[game.home] - clubs[game.away]}
        day, slow = day + STEP, past.slow


def main():
    games = pd.DataFrame([game for year in YEARS for game in surprises(year)])
    for left_out in (*YEARS, None):
        surprise, gap = games.loc[games["year"] != left_out, ["surprise", "gap"]].to_numpy().T
        share, error = gap @ surprise / (gap @ gap), surprise.std() / (gap @ gap) ** 0.5
        print(f"without {left_out}: {share:.2f} ± {error:.2f}")


if __name__ == "__main__":
    main()
