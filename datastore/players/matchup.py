"""Changes to who plays whom, which keep each likely lineup suited to the starter it faces."""

from dataclasses import replace

from datastore.players.directory import Directory
from datastore.players.lineups import LIKELY, game_between, team_side
from datastore.seasons.library import Library
from engine.scenario import Scenario


def with_teams(library: Library, scenario: Scenario, away: str, home: str) -> Scenario:
    """A fresh game in the home team's park, under the same settings and pitching plans."""
    settings = replace(scenario.settings, park=None)
    game = game_between(library.season(settings.season), away, home, settings)
    for index, old in enumerate(scenario.sides):
        game = game.with_side(index, game.sides[index].with_pitching(plan=old.pitching.plan))
    return replace(game, batting=scenario.batting)


def with_likely_lineups(library: Library, scenario: Scenario) -> Scenario:
    """After a change of starter. A lineup that the user chose or edited stays as it is."""
    season, directory = (
        library.season(scenario.settings.season),
        Directory.of(library, scenario.settings),
    )
    for index, side in enumerate(scenario.sides):
        if side.origin.startswith(LIKELY):
            hand = directory.person(scenario.sides[1 - index].pitching.starter).throws
            likely = team_side(season, side.team, against=hand, day=scenario.day)
            scenario = scenario.with_side(index, replace(likely, pitching=side.pitching))
    return scenario
