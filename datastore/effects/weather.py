"""The `weather` effect: how far the day's temperature and wind are from the park's usual.

Each outcome's log factor is linear in the two, fitted on open-air games against the others in the
same park and season. A park's usual weather is in its `park` factors already. Wind does the same
things everywhere, but more of them in some parks, by a multiple that is fitted for each.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd

from datastore.effects.base import Effect, Factors
from datastore.gamelog.log import GameLog
from datastore.models.context.climates import Climate, climate_of, felt, seasons_with_weather
from datastore.models.context.joint import joint_fit
from datastore.models.league.run_values import WOBA
from datastore.models.shrinkage import EXPECTED, OBSERVED
from datastore.seasons.counts import league_rates
from datastore.seasons.game_weather import GAME_WEATHER
from datastore.seasons.library import Library
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.arrays import Floats
from engine.baseball import OUTCOMES
from engine.scenario import split_year
from engine.stats.log5 import OVERALL
from engine.weather import USUAL_WEATHER, Weather

# A degree, or a mile an hour, is expected to move a rate by about this share of itself.
SPREAD = 0.005
MEASURES = ("temperature", "outward")
# Over a park's games: the surplus of each outcome times each departure from its mean, and the
# plate appearances times each pair of departures.
SURPLUSES = [f"{outcome}_by_{measure}" for measure in MEASURES for outcome in OBSERVED]
PRODUCTS = [f"{first}_by_{second}" for first in MEASURES for second in MEASURES]
SUMS = [*SURPLUSES, *PRODUCTS, "runs_by_outward", "runs_by_runs", "plate_appearances"]


class Slopes(NamedTuple):
    """Log factors by outcome."""

    per_degree: Floats
    per_mph: Floats  # blowing out, averaged over the league
    wind_multiples: dict[str, float]  # of that, by park; "" is a park with no record


def weather_factors(library: Library, year: int, park: str, weather: Weather) -> Floats:
    """Return factors by outcome for a park, which may have an @YEAR."""
    degrees, mph = park_climate(library, year, park).departures(weather)
    per_degree, per_mph, multiples = library.derived(_slopes, year)
    multiple = multiples.get(split_year(park)[0], multiples[""])
    return np.exp(degrees * per_degree + mph * multiple * per_mph)


def park_climate(library: Library, year: int, park: str) -> Climate:
    code, own_year = split_year(park)
    return climate_of(library, own_year or year, code)


def _slopes(library: Library, year: int) -> Slopes:
    tables = [season.table(WEATHER_COUNTS) for season in seasons_with_weather(library, year)]
    if not sum(map(len, tables)):
        return Slopes(np.zeros(OUTCOMES), np.zeros(OUTCOMES), {"": 1})
    parks, season = pd.concat(tables).groupby("park").sum(), library.season(year)
    rates, total = league_rates(season)[OVERALL], parks.sum()
    information = rates[:, None, None] * total[PRODUCTS].to_numpy().reshape(2, 2)
    surpluses = total[SURPLUSES].to_numpy().reshape(2, OUTCOMES).T[..., None]
    slopes = np.linalg.solve(information + np.eye(2) / SPREAD**2, surpluses)[..., 0].T
    # A park's multiple is measured in runs, which also hold its wind-blown errors and extra bases.
    per_degree, per_mph = (slopes * rates) @ season.table(WOBA)["run_value"].to_numpy()
    runs = parks["runs_by_outward"] - per_degree * parks["temperature_by_outward"]
    variance = max(total["runs_by_runs"], 1) / max(total["plate_appearances"], 1)
    multiples = shrunk_multiples(
        np.append(runs * per_mph / variance, 0),
        np.append(parks["outward_by_outward"] * per_mph**2 / variance, 0),
    )
    return Slopes(slopes[0], slopes[1], dict(zip([*parks.index, ""], multiples, strict=True)))


def shrunk_multiples(scores: Floats, information: Floats) -> list[float]:
    """Estimate multiples near 1, each measured as its score over its information.

    The prior is a Cauchy, with the centre and width that fit best. Under a normal one, a single
    park far from the rest would be shrunk too much, and the rest too little.
    """
    multiples = np.linspace(0, 10, 201)
    fits = np.outer(scores, multiples) - np.outer(information, multiples**2) / 2
    likelihoods = np.exp(fits - fits.max(axis=1, keepdims=True))
    centres, widths = np.meshgrid(np.linspace(0.5, 1, 11), np.geomspace(0.05, 1, 12))
    priors = 1 / (1 + ((multiples - centres.reshape(-1, 1)) / widths.reshape(-1, 1)) ** 2)
    priors /= priors.sum(axis=1, keepdims=True)
    posteriors = likelihoods * priors[np.log(likelihoods @ priors.T).sum(axis=0).argmax()]
    return list((posteriors @ multiples / posteriors.sum(axis=1)).tolist())


def _weather_counts(log: GameLog, season: Season) -> pd.DataFrame:
    """Sum what the fit needs over each park's open-air games."""
    joint, scores = joint_fit(log), log.games.set_index("game")
    games = felt(season.table(GAME_WEATHER)).set_index("game")
    games["runs"] = scores["away_runs"] + scores["home_runs"]
    games = games[games["temperature"].notna() & ~games["roof_closed"]]
    counts = joint.totals([joint.plays["game"]]).set_index("game")
    counts = counts.reindex(games.index, fill_value=0)
    measures = games[[*MEASURES, "runs"]]
    departures = (measures - measures.groupby(games["park"]).transform("mean")).fillna(0)
    surpluses, sizes = counts[OBSERVED] - counts[EXPECTED].to_numpy(), counts[OBSERVED].sum(axis=1)
    columns = [
        *(surpluses[outcome] * departures[measure] for measure in MEASURES for outcome in OBSERVED),
        *(sizes * departures[one] * departures[other] for one in MEASURES for other in MEASURES),
        *(departures["runs"] * departures["outward"], departures["runs"] ** 2, sizes),
    ]
    rows = pd.DataFrame(dict(zip(SUMS, columns, strict=True)), dtype=float)
    return rows.groupby(games["park"]).sum().round(1).reset_index()


WEATHER_COUNTS = Table(
    "weather_counts", _weather_counts, schema(text="park", real=SUMS), borrows=True
)


class GameWeather(Effect):
    name = "weather"
    meaning = "Temperature and wind, where they differ from the park's usual."
    tables = (WEATHER_COUNTS,)

    def on_weather(self, weather: Weather) -> Factors:
        if weather == USUAL_WEATHER:
            return 1
        return weather_factors(
            self.library, self.settings.season, self.settings.park or "", weather
        )
