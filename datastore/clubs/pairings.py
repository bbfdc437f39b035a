"""Pairs two clubs in a Scenario, each with its likely lineup against the other's starter."""

from dataclasses import replace

from datastore.clubs.club import LIKELY, Club
from datastore.clubs.league import Clubs, clubs_of
from datastore.clubs.team_years import find_club, find_clubs, in_era
from datastore.seasons.games import TEAMS
from datastore.seasons.library import Library
from datastore.seasons.people import people_of
from engine.baseball import HOME
from engine.scenario import Scenario, Settings, Side, split_year


def has_dh(settings: Settings, hosts: Club) -> bool:
    """Whether a game has designated hitters: as chosen, or else by the home club's rule."""
    return hosts.has_dh if settings.designated_hitter is None else settings.designated_hitter


def game_of(clubs: Clubs, away: str, home: str) -> Scenario:
    """Each club's default starter, and its likely lineup against the other's."""
    visitors, hosts = clubs[away], clubs[home]
    dh = has_dh(clubs.settings, hosts)
    return Scenario(
        visitors.side(against=clubs.throws(hosts.starter), dh=dh),
        hosts.side(against=clubs.throws(visitors.starter), dh=dh),
        clubs.settings,
        day=clubs.day,
        moves=clubs.moves,
    )


def opening_scenario(library: Library, settings: Settings | None = None) -> Scenario:
    """The season's highest-scoring team visits the team of the pitcher who got the most outs."""
    settings = settings or Settings(library.default_year())
    season = library.season(settings.season)
    workhorse = max(people_of(season).values(), key=lambda person: person.outs)
    by_runs = season.table(TEAMS).sort_values("season_runs")["team"].tolist()
    visitors = [team for team in by_runs if team != workhorse.team][-1]
    return game_of(Clubs(library, settings), visitors, workhorse.team)


def favourites_game(library: Library, name: str, last: Scenario | None) -> Scenario | None:
    """That club batting, under the `last` scenario's model; None if it plays in that scenario."""
    year = library.default_year()
    team = find_club(library, name, year)
    if last and split_year(team)[0] in (split_year(side.team)[0] for side in last.sides):
        return None
    settings = replace(last.settings, season=year, park=None, club_seasons=()) if last else None
    usual = opening_scenario(library, settings)
    if team == usual.home.team:
        return replace(usual, batting=HOME)
    return with_teams(library, usual, team, usual.home.team)


def with_teams(
    library: Library, scenario: Scenario, away: str, home: str, era: int | None = None
) -> Scenario:
    """A fresh game in the home team's park, under the same settings, moves and pitching plans.

    The teams are as typed, and the era is by default the home team's.
    """
    teams, era = find_clubs(library, (away, home), scenario.settings.season, era)
    base = in_era(scenario, era)
    game = game_of(Clubs(library, replace(base.settings, park=None), None, base.moves), *teams)
    for index, old in enumerate(scenario.sides):
        game = game.with_side(index, game.sides[index].with_pitching(plan=old.pitching.plan))
    return replace(game, batting=scenario.batting)


def with_era(library: Library, scenario: Scenario, era: int) -> Scenario:
    """The same clubs in another era, whose rule on designated hitters likely lineups follow."""
    scenario = in_era(scenario, era)
    clubs = clubs_of(library, scenario)
    dh = has_dh(scenario.settings, clubs[scenario.home.team])
    for index, side in enumerate(scenario.sides):
        if is_untouched(side) and bats_dh(side) != dh:
            hand = clubs.throws(scenario.sides[1 - index].pitching.starter)
            likely = clubs[side.team].side(against=hand, dh=dh)
            scenario = scenario.with_side(index, replace(likely, pitching=side.pitching))
    return scenario


def with_likely_lineups(library: Library, before: Scenario, after: Scenario) -> Scenario:
    """`after`, with a new likely lineup for a team that now faces a starter of the other hand.

    A lineup that the user chose, edited or locked stays as it is.
    """
    clubs = clubs_of(library, after)
    for index, side in enumerate(after.sides):
        old_hand, hand = (
            clubs.throws(each.sides[1 - index].pitching.starter) for each in (before, after)
        )
        if hand != old_hand and is_untouched(side):
            likely = clubs[side.team].side(against=hand, dh=bats_dh(side))
            after = after.with_side(index, replace(likely, pitching=side.pitching))
    return after


def bats_dh(side: Side) -> bool:
    """Whether a side's lineup leaves its pitcher out."""
    return all(hitter.position != "P" for hitter in side.lineup)


def is_untouched(side: Side) -> bool:
    """Whether a side has its likely lineup, with nobody locked or rated by hand."""
    hitters = (*side.lineup, *side.bench)
    return side.origin.startswith(LIKELY) and not any(h.locked or h.ratings for h in hitters)
