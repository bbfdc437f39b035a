"""Puts a player's edited card into a Scenario."""

from dataclasses import replace
from typing import TypeVar

from datastore.seasons.library import Library
from datastore.simulation.matchups import Matchups
from datastore.simulation.squads import bullpen
from engine.errors import BadInputError
from engine.scenario import Hitter, Pitcher, Player, Scenario

Someone = TypeVar("Someone", bound=Player)
Ratings = tuple[tuple[str, float], ...]


def with_ratings(
    library: Library, scenario: Scenario, index: int, player: Hitter | Pitcher, ratings: Ratings
) -> Scenario:
    """Rate a player wherever he is on a side. Rating a reliever fixes the bullpen's names."""

    def rated(each: Someone) -> Someone:
        is_him = (each.id, each.season, each.ratings) == (player.id, player.season, player.ratings)
        return replace(each, ratings=ratings) if is_him else each

    if ratings == player.ratings:
        return scenario
    side = scenario.sides[index]
    if isinstance(player, Hitter):
        edited = replace(
            side, lineup=tuple(map(rated, side.lineup)), bench=tuple(map(rated, side.bench))
        )
    else:
        pitching = side.pitching
        arms = bullpen(Matchups.of(library, scenario.settings), scenario, side)
        relievers = tuple(map(rated, arms))
        edited = side.with_pitching(
            starter=rated(pitching.starter),
            follower=pitching.follower and rated(pitching.follower),
            relievers=pitching.relievers if relievers == arms else relievers,
        )
    if edited == side:
        raise BadInputError(
            f"he is not one of {side.team}'s players in the scenario; add him first"
        )
    return scenario.with_side(index, edited)
