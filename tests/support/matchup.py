"""One lineup of a bundled season against one pitcher."""

from datastore.clubs.club import Club
from datastore.clubs.directory import Directory
from datastore.clubs.lineups import Order
from engine.scenario import MLB, Pitching, Plan, Scenario, Settings, Side


def matchup(library, team=MLB, pitcher=MLB, plan=Plan.NINE, order=Order.MOST_USED, **changes):
    """`changes` are to the settings, which are otherwise 2025's under the base model."""
    settings = Settings(**{"season": 2025, "model": "observed"} | changes)
    offense = Club(library.season(settings.season), team).side(order)
    starter = Directory.of(library, settings).pitcher(pitcher)
    return Scenario(offense, Side(MLB, offense.lineup, Pitching(starter, plan)), settings)


def with_pitching(scenario, **changes):
    return scenario.with_defense(scenario.defense.with_pitching(**changes))
