"""Teams of any year, written NYY@1961, and the era whose rules and run environment they play in."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from datastore.seasons.library import Library
from datastore.seasons.lookup import find_park, find_team, home_park, park_names
from engine.scenario import Player, RosterMove, Scenario, Side, split_year, with_year

Anyone = TypeVar("Anyone", bound=Player)


def typed_year(text: str) -> tuple[str, int | None]:
    """Take the year out of "yankees@1961", "Yankees 1961" or "1961 Yankees"."""
    if found := re.fullmatch(r"(.*?)[\s@]+([0-9]{4})", text.strip()):
        return found[1], int(found[2])
    if found := re.fullmatch(r"([0-9]{4})\s+(.*)", text.strip()):
        return found[2], int(found[1])
    return text, None


def find_club(library: Library, text: str, era: int) -> str:
    """The abbreviation of a team as typed, with @YEAR if it is of another season than `era`."""
    name, year = typed_year(text)
    return with_year(find_team(library.season(year or era), name), None if year == era else year)


def find_clubs(
    library: Library, texts: Sequence[str], year: int, era: int | None = None
) -> tuple[list[str], int]:
    """Teams that are to meet, and their era: by default the year of the last, the home team.

    A team typed without a year is `year`'s. If any is not of the era, all are written with theirs.
    """
    found = [split_year(find_club(library, text, year)) for text in texts]
    era = era or found[-1][1] or year
    return _labels([(code, own or year) for code, own in found], era), era


def written_club(library: Library, text: str, era: int) -> str:
    """Like `find_club`, but a year that was typed is kept, since it labels the side."""
    return with_year(split_year(find_club(library, text, era))[0], typed_year(text)[1])


def find_park_of(library: Library, text: str, era: int) -> str:
    """The id of a park as typed, with @YEAR if it is to play as it did in another season."""
    name, year = typed_year(text)
    return with_year(find_park(library.season(year or era), name), None if year == era else year)


def park_of(library: Library, scenario: Scenario) -> str:
    """Where a game is played: in the chosen park, or else the home team's as it was in its year."""
    (code, year), era = split_year(scenario.home.team), scenario.settings.season
    usual = home_park(library.season(year or era), code)
    return scenario.settings.park or with_year(usual, None if year == era else year)


def park_name(library: Library, park: str, era: int) -> str | None:
    """None if its season has no such park."""
    code, year = split_year(park)
    return park_names(library.season(year or era)).get(code)


def in_era(scenario: Scenario, era: int) -> Scenario:
    """The same teams and players, each of the year that it was, under another season's rules."""
    old = scenario.settings.season
    if era == old:
        return scenario

    def carried(player: Anyone) -> Anyone:
        year = player.season or old
        return replace(player, season=None if year == era else year)

    def dated(name: str) -> str:
        code, year = split_year(name)
        return with_year(code, None if (year or old) == era else year or old)

    teams = [split_year(side.team) for side in scenario.sides]
    labels = _labels([(code, year or old) for code, year in teams], era)
    away, home = (
        replace(with_players(side, carried), team=label).with_pitching(
            bullpen=side.pitching.bullpen and dated(side.pitching.bullpen)
        )
        for side, label in zip(scenario.sides, labels, strict=True)
    )
    park = scenario.settings.park
    return replace(
        scenario,
        away=away,
        home=home,
        settings=replace(scenario.settings, season=era, park=park and dated(park)),
        moves=tuple(
            RosterMove(carried(m.player), m.team and dated(m.team)) for m in scenario.moves
        ),
        real_game=None,
    )


def with_players(side: Side, change: Callable[[Any], Any]) -> Side:
    """Apply a change to every player that a side names."""
    pitching = side.pitching
    lineup, bench = tuple(map(change, side.lineup)), tuple(map(change, side.bench))
    return replace(side, lineup=lineup, bench=bench).with_pitching(
        starter=change(pitching.starter),
        follower=pitching.follower and change(pitching.follower),
        relievers=tuple(map(change, pitching.relievers)),
    )


def _labels(teams: Sequence[tuple[str, int]], era: int) -> list[str]:
    is_mixed = any(year != era for _, year in teams)
    return [with_year(code, year if is_mixed else None) for code, year in teams]
