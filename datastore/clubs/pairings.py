"""Pairs two clubs in a Scenario, each with its likely lineup against the other's starter."""

from dataclasses import replace

from datastore.clubs.club import LIKELY, Club, club_of
from datastore.clubs.directory import Directory
from datastore.seasons.games import TEAMS
from datastore.seasons.library import Library
from datastore.seasons.people import people_of
from datastore.seasons.season import Season
from engine.baseball import AWAY, HOME
from engine.scenario import Scenario, Settings, Side


def game_between(season: Season, away: str, home: str, settings: Settings) -> Scenario:
    """Each team's busiest starter, and its likely lineup against the other's."""
    clubs = Club(season, away), Club(season, home)
    hands = [people_of(season)[club.starter.id].throws for club in clubs]
    return Scenario(
        clubs[AWAY].side(against=hands[HOME]), clubs[HOME].side(against=hands[AWAY]), settings
    )


def opening_scenario(library: Library, settings: Settings | None = None) -> Scenario:
    """The season's highest-scoring team visits the team of the pitcher who got the most outs."""
    settings = settings or Settings(library.default_year())
    season = library.season(settings.season)
    workhorse = max(people_of(season).values(), key=lambda person: person.outs)
    by_runs = season.table(TEAMS).sort_values("season_runs")["team"].tolist()
    visitors = [team for team in by_runs if team != workhorse.team][-1]
    return game_between(season, visitors, workhorse.team, settings)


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
    directory = Directory.of(library, after.settings)
    for index, side in enumerate(after.sides):
        old_hand, hand = (
            directory.person(each.sides[1 - index].pitching.starter).throws
            for each in (before, after)
        )
        if hand != old_hand and _is_untouched(side):
            likely = club_of(library, after, side.team).side(against=hand)
            after = after.with_side(index, replace(likely, pitching=side.pitching))
    return after


def _is_untouched(side: Side) -> bool:
    hitters = (*side.lineup, *side.bench)
    return side.origin.startswith(LIKELY) and not any(h.locked or h.ratings for h in hitters)
