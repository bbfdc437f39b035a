"""Prints the figures in docs/model.md and docs/effects.md, from the bundled tables."""

import numpy as np

from datastore.analysis.lineup.results import exact_results
from datastore.clubs.club import Club
from datastore.effects.catalogue import effects_off
from datastore.effects.club import LEFT_OUT, SHARE, run_differentials
from datastore.effects.fatigue import fatigue_factors
from datastore.effects.home import home_factors, stage_factors
from datastore.files.folders import BUNDLED
from datastore.models.context.parks import park_factors
from datastore.models.context.roles import relief_factors
from datastore.models.defense.fielding import Fielding
from datastore.models.defense.fit import DEFENSE_FIT
from datastore.models.league.arrays import league_of
from datastore.models.running.odds import RunningOdds, every_running_odds
from datastore.seasons.counts import league_rates
from datastore.seasons.games import teams_of
from datastore.seasons.library import Library
from datastore.seasons.lookup import home_park
from datastore.seasons.people import people_of
from engine.baseball import POSITION_NAMES
from engine.scenario import MLB, Plan, Scenario, Settings
from engine.stats.log5 import OVERALL, normalised

YEAR, REGULAR = 2025, 400
library = Library(BUNDLED)
season = library.season(YEAR)


def points(factors):
    """The wOBA points that these factors add to an average plate appearance."""
    league = league_rates(season)[OVERALL]
    return (1000 * (normalised(factors * league) - league) @ league_of(season).woba_weights).round()


for year in range(2022, YEAR + 1):
    side = Club(library.season(year), MLB).side(plan=Plan.NINE)
    none, situation = (
        exact_results(
            library,
            Scenario(side, side, Settings(year, "observed", effects_off=effects_off(effects))),
        )
        for effects in ("none", "situation")
    )
    runs = none.line.runs, situation.line.runs, none.mlb_actual.runs
    print(year, "none, situation, actual:", np.round(runs, 3))
print("wOBA weights", league_of(season).woba_weights.round(3))

parks = {
    team: points(park_factors(library, YEAR, home_park(season, team)).mean(axis=0)).item()
    for team in teams_of(season)
}
print("parks", sorted(parks.items(), key=lambda park: park[1]))
margins = run_differentials(season) * LEFT_OUT.get(YEAR, SHARE)
print("clubs' runs a game", margins.sort_values().round(2).iloc[[0, -1]].to_dict())
print("away, home", points(home_factors(library, YEAR)))
print(
    "by inning, then relief",
    points(stage_factors(library, YEAR) * home_factors(library, YEAR)[:, None]),
)
print("turns 1-3", points(fatigue_factors(library, YEAR)[[0, 1, 2], [1, 5, 8]]))
print("relief", points(relief_factors(library, YEAR)))

people = people_of(season).values()
regulars = [each for each in people if not each.is_pool and each.plate_appearances >= REGULAR]
odds = [every_running_odds(library, YEAR)["runner", each.id] for each in regulars]
print(
    RunningOdds._fields, "5th and 95th percentiles", np.percentile(odds, [5, 95], axis=0).round(2)
)

fielding = Fielding.of(library, YEAR)


def season_runs(player, position):
    return round(162 * fielding.runs_saved(fielding.glove(player, POSITION_NAMES.index(position))))


saved = [season_runs(each.id, each.position) for each in regulars]
print("regular fielders, runs per 162", min(saved), max(saved))
print("strangers", {position: season_runs("nobody", position) for position in POSITION_NAMES[2:10]})
teams = [points(fielding.usual_factors(team)) for team in teams_of(season)]
print("teams", min(teams), max(teams), library.fitted(DEFENSE_FIT))
