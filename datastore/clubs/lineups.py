"""The batting orders that teams really started, and their pooled lineup spots."""

from collections import Counter
from dataclasses import replace
from enum import StrEnum

import numpy as np

from datastore.seasons.games import GAMES
from datastore.seasons.people import people_of
from datastore.seasons.playing_time import APPEARANCES
from datastore.seasons.season import Season
from engine import pools
from engine.baseball import AWAY, HOME, POSITION_NAMES, SLOTS
from engine.errors import BadInputError
from engine.scenario import Hitter

Lineup = tuple[Hitter, ...]


class Order(StrEnum):
    SPOTS = "spots"
    MOST_USED = "most-used"
    RECENT = "recent"
    LIKELY = "likely"


def spots(team: str) -> Lineup:
    return tuple(Hitter(pools.spot(team, slot)) for slot in range(SLOTS))


def starting_nine(season: Season, game: str, side: int) -> Lineup:
    """A real game's starters in order, at their positions."""
    nine = season.derived(_starting_nines).get((game, side))
    if nine is None:
        raise BadInputError(f"the starting lineups of game {game} are not known")
    return tuple(Hitter(player, position=POSITION_NAMES[place]) for player, place in nine)


def has_starting_nines(season: Season, game: str) -> bool:
    return all((game, side) in season.derived(_starting_nines) for side in (AWAY, HOME))


def most_used_order(season: Season, team: str) -> Lineup:
    """The exact order started most often; of those tied, the one used last."""
    orders = [lineup for lineup, _ in season.derived(_orders, team)]
    uses = Counter(tuple(hitter.id for hitter in lineup) for lineup in orders)
    return max(reversed(orders), key=lambda lineup: uses[tuple(hitter.id for hitter in lineup)])


def latest_order(season: Season, team: str, against: str = "") -> Lineup:
    orders = season.derived(_orders, team)
    faced = [lineup for lineup, hand in orders if against in ("", hand)]
    if not faced:
        raise BadInputError(f"{team} has not faced a starting {against}HP in {season.year}")
    return faced[-1]


def _starting_nines(season: Season) -> dict[tuple[str, int], list[tuple[str, int]]]:
    rows = season.table(APPEARANCES)
    rows = rows[rows["started"]].drop_duplicates(["game", "side", "slot"])
    nines: dict[tuple[str, int], list[tuple[str, int]]] = {}
    columns = (rows[name].tolist() for name in ("game", "side", "player", "position"))
    for game, side, player, position in zip(*columns, strict=True):
        nines.setdefault((game, side), []).append((player, position))
    return {key: nine for key, nine in nines.items() if len(nine) == SLOTS}


def _orders(season: Season, team: str) -> list[tuple[Lineup, str]]:
    """Each of a team's starting orders with the opposing starter's hand, by date."""
    games, people = season.table(GAMES), people_of(season)
    games = games[(games["away"] == team) | (games["home"] == team)]
    sides = np.where(games["away"] == team, AWAY, HOME).tolist()
    opposing = games["home_starter"].where(games["away"] == team, games["away_starter"])
    return [
        (
            # Whoever pitched that day, it is the same order.
            tuple(
                hitter if people[hitter.id].hits else replace(hitter, id=pools.PITCHERS)
                for hitter in starting_nine(season, game, side)
            ),
            people[starter].throws if starter in people else "",
        )
        for game, side, starter in zip(games["game"], sides, opposing, strict=True)
        if (game, side) in season.derived(_starting_nines)
    ]
