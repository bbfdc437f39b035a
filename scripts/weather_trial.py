"""Prints the weather's figures in docs/effects.md, from the bundled tables."""

from dataclasses import replace

import numpy as np
import pandas as pd

from datastore.clubs.league import Clubs
from datastore.clubs.pairings import game_of
from datastore.clubs.weather_text import with_typed
from datastore.effects.weather import weather_factors
from datastore.files.folders import BUNDLED
from datastore.models.league.run_values import WOBA
from datastore.seasons.counts import league_rates
from datastore.seasons.game_totals import GAME_TOTALS
from datastore.seasons.game_weather import weather_in
from datastore.seasons.games import GAMES
from datastore.seasons.library import Library, MemoryLibrary
from datastore.simulation.prepared_game import prepare
from engine.scenario import MLB, Settings
from engine.stats.log5 import OVERALL, normalised
from engine.weather import USUAL_WEATHER

YEAR, SIMULATED = 2025, 100_000
library = Library(BUNDLED)
average = game_of(Clubs(library, Settings(YEAR)), MLB, MLB)


def runs(park, temperature, wind):
    weather = with_typed(USUAL_WEATHER, temperature, wind)
    game = prepare(library, replace(average.with_park(park), weather=weather))
    return game.play(range(SIMULATED), box_scores=False).scores.runs.sum() / SIMULATED


def foretold(year):
    """Each game's runs, and what its weather adds by a fit on the seasons before it."""
    earlier = {each: library.season(each) for each in library.years() if each < year}
    past, last = MemoryLibrary(earlier, lambda fit, library: {}), earlier[year - 1]
    season, rates = library.season(year), league_rates(last)[OVERALL]
    games = season.table(GAMES)
    factors = [
        weather_factors(past, last.year, park, weather_in(season, game))
        for park, game in zip(games["park"], games["game"], strict=True)
    ]
    size = last.table(GAME_TOTALS)["plate_appearances"].item() / last.summary.games
    added = size * (normalised(rates * factors) - rates) @ last.table(WOBA)["run_value"].to_numpy()
    both = pd.DataFrame({"runs": games["away_runs"] + games["home_runs"], "added": added})
    return both - both.groupby(games["park"]).transform("mean")


for park in ("neutral", "CHI11"):
    calm = runs(park, "70", "calm")
    days = ("80", "calm"), ("70", "10:out"), ("70", "10:in")
    print(park, "10 °F, 10 mph out, in:", np.round([runs(park, *day) - calm for day in days], 2))

real, added = pd.concat(map(foretold, library.years()[1:])).to_numpy().T
gains = real**2 - (real - added) ** 2
print(f"{len(real):,} games; weather's spread {added.std():.2f} runs")
print(f"slope {real @ added / (added @ added):.2f} ± {real.std() / np.sqrt(added @ added):.2f}")
error = gains.std() / np.sqrt(len(gains))
print(f"squared error {real.var():.2f}, less {gains.mean():.2f} ± {error:.2f}")
