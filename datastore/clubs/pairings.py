"""Changes to who plays whom, which keep each likely lineup suited to the starter it faces."""

from dataclasses import replace

from datastore.clubs.directory import Directory
from datastore.clubs.lineups import LIKELY, game_between, team_side
from datastore.seasons.library import Library
from engine.scenario import Scenario, Side


def with_teams(library: Library, scenario: Scenario, away: str, home: str) -> Scenario:
    """A fresh game in the home team's park, under the same settings and pitching plans."""
    settings = replace(scenario.settings, park=None)
    game = game_between(library.season(settings.season), away, home, settings)
    for index, old in enumerate(scenario.sides):
        game = game.with_side(index, game.sides[index].with_pitching(plan=old.pitching.plan))
    return replace(game, batting=scenario.batting)


def with_likely_lineups(library: Library, before: Scenario, after: Scenario) -> Scenario:
    """`after`, with a new likely lineup for a team that now faces a starter of the other hand.

    A lineup that the user chose, edited or locked stays as it is.
    """
    season, directory = library.season(after.settings.season), Directory.of(library, after.settings)
    for index, side in enumerate(after.sides):
        old_hand, hand = (
            directory.person(each.sides[1 - index].pitching.starter).throws
            for each in (before, after)
        )
        if hand != old_hand and _is_untouched(side):
            likely = team_side(season, side.team, against=hand, day=after.day)
            after = after.with_side(index, replace(likely, pitching=side.pitching))
    return after


def _is_untouched(side: Side) -> bool:
    hitters = (*side.lineup, *side.bench)
    return side.origin.startswith(LIKELY) and not any(h.locked or h.ratings for h in hitters)
