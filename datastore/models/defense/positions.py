"""Which positions a man can play, judged by where he has played."""

import numpy as np

from datastore.gamelog.schema import FIELDERS
from datastore.models.defense.fielding import ALSO_PREPARES
from datastore.seasons.library import Library
from datastore.seasons.people import Person
from datastore.seasons.playing_time import APPEARANCES
from datastore.seasons.season import Season
from engine.arrays import Floats
from engine.baseball import POSITION_NAMES, Position
from engine.game.setup import POSTS, STRANGER
from engine.scenario import Hitter

FEWEST_GAMES = 2  # at a position, for a manager to send him there
PEOPLE_KEPT = 4096
LAST_SEASON = 0.5  # what a game of the season before counts for
KINDRED = 0.2  # likewise, a game at a position that prepares a man for this one


def post_of(hitter: Hitter) -> int:
    """The Position that he is listed at. A pinch hitter or runner has none."""
    position = POSITION_NAMES.index(hitter.position)
    return position if position < POSTS else Position.NONE


def games_by_position(season: Season, player: str) -> Floats:
    """The games in which he took each Position."""
    return season.kept(_games_by_position).get(player, np.zeros(len(Position)))


def unfamiliarity_of(library: Library, person: Person) -> Floats:
    """By Position, the log of how much less he plays it than his usual one; STRANGER if never.

    A pool of players is at home anywhere, and so is anyone outside the field.
    """
    return library.recent(_unfamiliarity, PEOPLE_KEPT)(person)


def _unfamiliarity(library: Library, person: Person) -> Floats:
    costs = np.zeros(POSTS)
    if person.is_pool:
        return costs
    games = games_by_position(library.season(person.season), person.id).copy()
    if person.season - 1 in library.years():
        games += LAST_SEASON * games_by_position(library.season(person.season - 1), person.id)
    listed = POSITION_NAMES.index(person.position)
    games[listed] = max(games[listed], FEWEST_GAMES)
    ready = np.array(
        [games[at] + KINDRED * games[list(ALSO_PREPARES.get(at, ()))].sum() for at in FIELDERS]
    )
    relative = np.log(max(ready.max(), 1) / np.maximum(ready, 0.01))
    costs[list(FIELDERS)] = relative + STRANGER * (ready < FEWEST_GAMES)
    return costs


def _games_by_position(season: Season) -> dict[str, Floats]:
    rows = season.table(APPEARANCES)
    codes, players = rows["player"].factorize()
    games = np.zeros((len(players), len(Position)))
    np.add.at(games, (codes, rows["position"].to_numpy()), 1)
    return dict(zip(players, games, strict=True))
