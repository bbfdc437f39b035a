"""Finds the game that a line is on, by its id or by its day and teams."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import NamedTuple, Self

from datastore.analysis.prices.lines import Line
from datastore.clubs.real_games import RealGame
from datastore.seasons.library import Library
from datastore.seasons.lookup import find_team
from datastore.sources.franchises import franchise_of
from engine.errors import BadInputError


class ListedGame(NamedTuple):
    id: str  # Retrosheet's, or else the gamePk
    game_pk: int | None
    day: date
    away: str
    home: str
    game_number: int

    @classmethod
    def of(cls, game: RealGame) -> Self:
        game_pk = game.game_pk if game.game_pk > 0 else None
        return cls(game.game, game_pk, game.date, game.away, game.home, max(game.game_number, 1))


class GameFinder:
    """Teams are compared by franchise, so that any source's or any year's names will do."""

    def __init__(self, library: Library, games: Sequence[ListedGame]) -> None:
        self._library, self._games = library, games
        self._franchise = cache(self._find_franchise)
        self._by_id = {
            str(id).upper(): index
            for index, game in enumerate(games)
            for id in filter(None, (game.id, game.game_pk))
        }
        self._by_day: dict[date, list[int]] = defaultdict(list)
        for index, game in enumerate(games):
            self._by_day[game.day].append(index)

    def find(self, line: Line) -> int:
        """The index of the one game that the line names."""
        by_id = [self._by_id[id] for id in line.ids if id in self._by_id][:1]
        if not (by_id or line.away or line.home):
            raise BadInputError(f"there is no game {line.ids[0]}" if line.ids else "it has no game")
        if not (by_id or line.day or len(self._by_day) == 1):
            raise BadInputError("it has neither a date nor a game's id")
        candidates = by_id or self._by_day.get(line.day or self._games[0].day, [])
        found = [index for index in candidates if self._fits(line, self._games[index])]
        title = f"{line.away or 'anyone'} at {line.home or 'anyone'}"
        if not found:
            where = f"as game {self._games[by_id[0]].id}" if by_id else "that day"
            raise BadInputError(f"there is no {title} {where}")
        if len(found) > 1:
            raise BadInputError(f"{title} is a doubleheader; add a game_number column")
        return found[0]

    def _fits(self, line: Line, game: ListedGame) -> bool:
        year, teams = game.day.year, ((line.away, game.away), (line.home, game.home))
        return line.game_number in (None, game.game_number) and all(
            not typed or self._franchise(typed, year) == (franchise_of(code, year) or code)
            for typed, code in teams
        )

    def _find_franchise(self, text: str, year: int) -> int | str:
        if known := franchise_of(text.upper(), year):
            return known
        season = self._library.nearest(year)
        code = find_team(season, text)
        return franchise_of(code, season.year) or code
